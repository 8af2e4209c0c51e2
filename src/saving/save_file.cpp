#include "saving/save_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <tethys/assets/mounts.hpp>

#include "core/codec.hpp"
#include "saving/legacy.hpp"

namespace tethys::detail {

namespace {

constexpr std::string_view save_signature = "Tethys save\r\n\x1A";
constexpr std::uint32_t save_version = 3;
constexpr std::size_t largest_save = Mounts::max_file_bytes - (std::size_t{1} << 20U);

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }
uLong zlib_size(std::string_view bytes) { return static_cast<uLong>(bytes.size()); }

std::uint32_t save_checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, zlib_bytes(bytes), bytes.size()));
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(zlib_size(bytes));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, zlib_bytes(bytes), zlib_size(bytes),
                  Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    return packed.erase(size);
}

/// It is compressed only if that is smaller.
void add_section(std::string& bytes, std::string_view plain, bool compressed) {
    const std::string packed = compressed ? deflated(plain) : std::string();
    const bool smaller = compressed && packed.size() < plain.size();
    ByteWriter writer(bytes);
    writer.word(smaller ? static_cast<std::uint32_t>(plain.size()) : 0);
    writer.word(static_cast<std::uint32_t>(smaller ? packed.size() : plain.size()));
    bytes += smaller ? packed : plain;
}

}  // namespace

void serialize(auto& codec, SaveHead& head) {
    codec(head.map, head.data, head.has_data, head.whole, head.version, head.marks, head.date, head.played);
}

std::string SaveFile::Section::inflated() const {
    if (inflated_size == 0) {
        return std::string(bytes);
    }
    // No stream of zlib's grows more.
    constexpr std::uint64_t greatest_ratio = 1032;
    ByteReader::require(inflated_size <=
                        std::min<std::uint64_t>(Mounts::max_file_bytes, greatest_ratio * bytes.size()));
    std::string plain(inflated_size, '\0');
    uLongf size = inflated_size;
    ByteReader::require(uncompress(reinterpret_cast<Bytef*>(plain.data()), &size, zlib_bytes(bytes),
                                   zlib_size(bytes)) == Z_OK);
    return plain.erase(size);
}

SaveFile::SaveFile(std::string_view bytes, std::string file) {
    if (!bytes.starts_with(save_signature)) {
        throw Error(ErrorCode::malformed, {std::move(file)}, "is not a save, or is damaged at its start");
    }
    try {
        ByteReader all(bytes.substr(save_signature.size()));
        version_ = all.word();
        ByteReader reader(all.take(all.rest().size() - 4));
        if (all.word() != save_checksum(bytes.substr(0, bytes.size() - 4))) {
            throw Error(ErrorCode::malformed, {file}, "is damaged or cut off: its checksum is wrong");
        }
        if (version_ < 1 || version_ > save_version) {
            throw Error(ErrorCode::unsupported, {file},
                        fmt::format("is a save of format {}, and this Tethys reads up to {}", version_,
                                    save_version));
        }
        if (version_ < 3) {
            body_ = {reader.word(), reader.rest()};
            return;
        }
        head_ = {reader.word(), reader.take(reader.word())};
        body_ = {reader.word(), reader.take(reader.word())};
    } catch (const ByteReader::Failure& failure) {
        throw Error(ErrorCode::malformed, {std::move(file)}, fmt::format("is damaged: {}", failure.what()));
    }
}

SaveHead SaveFile::head() const {
    if (version_ < 3) {
        return head_of_legacy_save(body(), version_);
    }
    const std::string bytes = head_.inflated();
    ByteReader reader(bytes);
    auto head = reader.read<SaveHead>();
    const auto size = reader.read<Size>();
    ByteReader::require(std::min(size.width, size.height) >= 0 && std::max(size.width, size.height) <= 1024 &&
                        head.played >= Seconds() && head.played.count() < 1e10);
    head.picture = Bitmap(size);
    for (int row = 0; row < size.height; ++row) {
        std::ranges::generate(head.picture.row(row), [&] { return reader.word(); });
    }
    return head;
}

std::string SaveFile::body() const { return body_.inflated(); }

std::string encode_save(const SaveHead& head, std::string_view body, bool compressed) {
    std::string first;
    ByteWriter writer(first);
    writer(head, head.picture.size());
    for (int row = 0; row < head.picture.size().height; ++row) {
        std::ranges::for_each(head.picture.row(row), [&](Pixel pixel) { writer.word(pixel); });
    }
    std::string bytes(save_signature);
    ByteWriter(bytes).word(save_version);
    add_section(bytes, first, compressed);
    add_section(bytes, body, compressed);
    ByteWriter(bytes).word(save_checksum(bytes));
    return bytes;
}

void check_save_size(std::size_t size, const std::string& file) {
    if (size > largest_save) {
        throw Error(ErrorCode::limit_exceeded, {file}, "would be larger than 255 MiB, which is the limit");
    }
}

}  // namespace tethys::detail
