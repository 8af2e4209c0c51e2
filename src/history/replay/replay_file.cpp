#include "history/replay/replay_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "assets/files.hpp"
#include "core/codec.hpp"
#include "history/release.hpp"

namespace tethys::detail {
namespace {

constexpr std::string_view replay_signature = "Tethys replay\r\n\x1A";
constexpr std::uint32_t replay_version = 2;
constexpr std::size_t replay_header_size = replay_signature.size() + 4;
/// From version 2 on, the release follows the header, filled up with zeros.
constexpr std::size_t release_size = 16;
constexpr std::string_view release_of_version_1 = "0.1.0";
/// Without its checksum.
constexpr std::size_t replay_block_size = 252;

std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string four_bytes(std::uint32_t value) {
    std::string bytes;
    ByteWriter(bytes).word(value);
    return bytes;
}

/// So that a slip of the hand does not overwrite a level.
void require_replay_or_nothing(const std::string& file) {
    if (const std::string start = read_start(file, replay_signature.size());
        !start.empty() && start != replay_signature) {
        throw Error(ErrorCode::io, {file}, "is there already and is not a replay, so it was left alone");
    }
}

/// Gives the bytes that name the release, of which version 1 has none.
std::string_view read_header(ByteReader& reader, const std::string& file) {
    const auto require_bytes = [&](std::size_t count) {
        if (reader.rest().size() < count) {
            throw Error(ErrorCode::malformed, {file}, "is cut off in its header");
        }
    };
    if (!reader.rest().starts_with(replay_signature)) {
        throw Error(ErrorCode::malformed, {file},
                    reader.rest().starts_with("Tethys replay")
                        ? "is cut off in its header, or its line ends were converted as if it were text"
                        : "is not a replay");
    }
    require_bytes(replay_header_size);
    reader.take(replay_signature.size());
    const std::uint32_t version = reader.word();
    if (version < 1 || version > replay_version) {
        throw Error(
            ErrorCode::unsupported, {file},
            fmt::format("is a replay of format {}, and this Tethys reads up to {}", version, replay_version));
    }
    const std::size_t size = version == 1 ? 0 : release_size;
    require_bytes(size);
    return reader.take(size);
}

}  // namespace

ReplayFileWriter::ReplayFileWriter(std::string file) : file_(std::move(file)) {
    require_replay_or_nothing(file_);
    stream_ = open_file(file_, "wb");
    if (stream_) {
        write_header();
    }
    require_written();
}

ReplayFileWriter::ReplayFileWriter(std::function<void(std::string_view)> keep) : keep_(std::move(keep)) {
    write_header();
}

void ReplayFileWriter::write_header() {
    std::string header = std::string(replay_signature) + four_bytes(replay_version) + std::string(release());
    header.resize(replay_header_size + release_size);
    put(header);
    checksum_ = extend_checksum(0, header.substr(replay_header_size));
}

void ReplayFileWriter::put(std::string_view bytes) { keep_ ? keep_(bytes) : void(put_bytes(stream_, bytes)); }

void ReplayFileWriter::flush() {
    if (stream_) {
        std::fflush(stream_.get());
    }
}

void ReplayFileWriter::append(std::string_view entries) {
    while (!entries.empty()) {
        const std::string_view part = entries.substr(0, replay_block_size - filled_);
        entries.remove_prefix(part.size());
        put(part);
        checksum_ = extend_checksum(checksum_, part);
        filled_ = (filled_ + part.size()) % replay_block_size;
        if (filled_ == 0) {
            put(four_bytes(checksum_));
        }
    }
}

void ReplayFileWriter::close() {
    append(std::string(replay_block_size - filled_, static_cast<char>(Topic::end)));
    require_written();
}

void ReplayFileWriter::require_written() {
    if (!keep_ && (!stream_ || std::fflush(stream_.get()) != 0 || std::ferror(stream_.get()) != 0)) {
        throw write_error(file_);
    }
}

ReplayEntries read_replay_file(const std::string& file) {
    const std::string bytes = read_file(file);
    ByteReader reader(bytes);
    const std::string_view stored_release = read_header(reader, file);
    const std::string_view maker =
        stored_release.empty() ? release_of_version_1 : stored_release.substr(0, stored_release.find('\0'));
    const std::string other_release(maker == release() ? "" : maker);

    std::string entries;
    for (std::uint32_t checksum = extend_checksum(0, stored_release);
         reader.rest().size() >= replay_block_size + 4;) {
        const std::size_t offset = bytes.size() - reader.rest().size();
        const std::string_view block = reader.take(replay_block_size);
        checksum = extend_checksum(checksum, block);
        if (checksum != reader.word()) {
            // After a power cut, a file may have its length and only zeros where its end should be.
            if (bytes.find_last_not_of('\0') < offset + replay_block_size) {
                const std::string_view tail = block.substr(0, block.find_last_not_of('\0') + 1);
                return {entries.append(tail), tail.size(), other_release};
            }
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is damaged in the block at byte {}", offset));
        }
        entries += block;
    }
    const std::string_view tail = reader.rest().substr(0, replay_block_size);
    return {entries.append(tail), tail.size(), other_release};
}

}  // namespace tethys::detail
