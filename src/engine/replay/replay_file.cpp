#include "engine/replay/replay_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "assets/files.hpp"
#include "core/codec.hpp"

namespace tethys::detail {
namespace {

constexpr std::string_view replay_signature = "Tethys replay\r\n\x1A";
constexpr std::uint32_t replay_version = 1;
constexpr std::size_t replay_header_size = replay_signature.size() + 4;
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
    std::string start(replay_signature.size(), '\0');
    std::error_code absent;
    const OpenFile stream =
        std::filesystem::is_regular_file(to_path(file), absent) ? open_file(file, "rb") : nullptr;
    if (stream && std::fread(start.data(), 1, start.size(), stream.get()) > 0 && start != replay_signature) {
        throw Error(ErrorCode::io, {file}, "is there already and is not a replay, so it was left alone");
    }
}

}  // namespace

ReplayFileWriter::ReplayFileWriter(std::string file) : file_(std::move(file)) {
    require_replay_or_nothing(file_);
    stream_ = open_file(file_, "wb");
    if (stream_) {
        put_bytes(stream_, std::string(replay_signature) + four_bytes(replay_version));
    }
    require_written();
}

void ReplayFileWriter::append(std::string_view entries) {
    while (!entries.empty()) {
        const std::string_view part = entries.substr(0, replay_block_size - filled_);
        entries.remove_prefix(part.size());
        put_bytes(stream_, part);
        checksum_ = extend_checksum(checksum_, part);
        filled_ = (filled_ + part.size()) % replay_block_size;
        if (filled_ == 0) {
            put_bytes(stream_, four_bytes(checksum_));
        }
    }
}

void ReplayFileWriter::close() {
    append(std::string(replay_block_size - filled_, static_cast<char>(Topic::end)));
    require_written();
}

void ReplayFileWriter::require_written() {
    if (!stream_ || std::fflush(stream_.get()) != 0 || std::ferror(stream_.get()) != 0) {
        throw write_error(file_);
    }
}

ReplayEntries read_replay_file(const std::string& file) {
    const std::string bytes = read_file(file);
    if (!bytes.starts_with(replay_signature) || bytes.size() < replay_header_size) {
        throw Error(ErrorCode::malformed, {file},
                    bytes.starts_with("Tethys replay")
                        ? "is cut off in its header, or its line ends were converted as if it were text"
                        : "is not a replay");
    }
    ByteReader reader(std::string_view(bytes).substr(replay_signature.size()));
    if (const std::uint32_t version = reader.word(); version != replay_version) {
        throw Error(ErrorCode::unsupported, {file},
                    fmt::format("is a replay of format {}, and this Tethys reads format {}", version,
                                replay_version));
    }

    std::string entries;
    for (std::uint32_t checksum = 0; reader.rest().size() >= replay_block_size + 4;) {
        const std::size_t offset = bytes.size() - reader.rest().size();
        const std::string_view block = reader.take(replay_block_size);
        checksum = extend_checksum(checksum, block);
        if (checksum != reader.word()) {
            // After a power cut, a file may have its length and only zeros where its end should be.
            if (bytes.find_last_not_of('\0') < offset + replay_block_size) {
                const std::string_view tail = block.substr(0, block.find_last_not_of('\0') + 1);
                return {entries.append(tail), tail.size()};
            }
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is damaged in the block at byte {}", offset));
        }
        entries += block;
    }
    const std::string_view tail = reader.rest().substr(0, replay_block_size);
    return {entries.append(tail), tail.size()};
}

}  // namespace tethys::detail
