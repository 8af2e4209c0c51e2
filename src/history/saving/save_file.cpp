#include "history/saving/save_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <tethys/assets/mounts.hpp>

namespace tethys::detail {

void serialize(auto& codec, CameraRecord& it) { codec(it.position, it.zoom); }
void serialize(auto& codec, GainRecord& it) { codec(it.group, it.gain); }
void serialize(auto& codec, SaveRecord& it) {
    codec(it.map, it.data, it.random, it.cameras, it.gains, it.scene);
}

namespace {

constexpr std::string_view save_signature = "Tethys save\r\n\x1A";
constexpr std::uint32_t save_version = 2;
constexpr std::size_t largest_save = Mounts::max_file_bytes - 1024;

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }
uLong zlib_size(std::string_view bytes) { return static_cast<uLong>(bytes.size()); }

std::uint32_t save_checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, zlib_bytes(bytes), bytes.size()));
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(zlib_size(bytes));
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, zlib_bytes(bytes), zlib_size(bytes)) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    return packed.erase(size);
}

std::string inflated(std::string_view packed, uLongf size) {
    ByteReader::require(size <= largest_save);
    std::string bytes(size, '\0');
    ByteReader::require(uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, zlib_bytes(packed),
                                   zlib_size(packed)) == Z_OK);
    return bytes.erase(size);
}

}  // namespace

std::string encode_save(const SaveRecord& record, bool compressed, const std::string& file) {
    std::string body;
    ByteWriter{body}(record);
    if (body.size() > largest_save) {
        throw Error(ErrorCode::limit_exceeded, {file}, "would be larger than 256 MiB, which is the limit");
    }
    const std::string packed = compressed ? deflated(body) : std::string();
    const bool smaller = compressed && packed.size() < body.size();
    std::string bytes(save_signature);
    ByteWriter writer(bytes);
    writer.word(save_version);
    writer.word(smaller ? static_cast<std::uint32_t>(body.size()) : 0);
    bytes += smaller ? packed : body;
    writer.word(save_checksum(bytes));
    return bytes;
}

SaveRecord decode_save(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(save_signature)) {
        throw Error(ErrorCode::malformed, {file}, "is not a save, or is damaged at its start");
    }
    try {
        ByteReader reader(bytes.substr(save_signature.size()));
        const std::uint32_t version = reader.word();
        const std::uint32_t inflated_size = reader.word();
        const std::string_view body = reader.take(reader.rest().size() - 4);
        if (reader.word() != save_checksum(bytes.substr(0, bytes.size() - 4))) {
            throw Error(ErrorCode::malformed, {file}, "is damaged or cut off: its checksum is wrong");
        }
        if (version < 1 || version > save_version) {
            throw Error(
                ErrorCode::unsupported, {file},
                fmt::format("is a save of format {}, and this Tethys reads up to {}", version, save_version));
        }
        const std::string plain = inflated_size == 0 ? std::string() : inflated(body, inflated_size);
        ByteReader contents(inflated_size == 0 ? body : plain);
        contents.version = version;
        return contents.read<SaveRecord>();
    } catch (const ByteReader::Failure& failure) {
        throw Error(ErrorCode::malformed, {file}, fmt::format("is damaged: {}", failure.what()));
    }
}

}  // namespace tethys::detail
