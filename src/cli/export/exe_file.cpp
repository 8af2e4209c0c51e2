#include "cli/export/exe_file.hpp"

#include <tethys/core/error.hpp>

#include "cli/export/little_endian.hpp"

namespace tethys::cli {
namespace {

/// Where each field is, from the signature.
namespace in_header {
constexpr std::size_t section_count = 6;
constexpr std::size_t optional_size = 20;
constexpr std::size_t optional = 24;
constexpr std::size_t section_alignment = optional + 32;
constexpr std::size_t file_alignment = optional + 36;
constexpr std::size_t image_size = optional + 56;
constexpr std::size_t headers_size = optional + 60;
constexpr std::size_t checksum = optional + 64;
constexpr std::size_t resources = optional + 128;
constexpr std::size_t certificates = optional + 144;
}  // namespace in_header

namespace in_section {
constexpr std::size_t address = 12;
constexpr std::size_t file_size = 16;
constexpr std::size_t file_offset = 20;
constexpr std::size_t end = 40;
}  // namespace in_section

/// In an entry of a directory, this marks a key as a name, and a value as another directory.
constexpr std::size_t high_bit = 0x8000'0000;
constexpr std::size_t directory_size = 16;

/// Lays out a tree of resources for a section at that address.
class ResourceWriter {
public:
    explicit ResourceWriter(std::size_t address) : address_(address) {}

    /// These two give what the entry that leads to it holds.
    std::size_t add(const std::string& data) {
        const std::size_t start = append(as_bytes(4, {address_ + bytes.size() + 16, data.size(), 0, 0}));
        append(data);
        return start;
    }

    template <class Value>
    std::size_t add(const std::map<ResourceKey, Value>& directory) {
        const std::size_t named = std::distance(directory.begin(), directory.lower_bound(0U));
        const std::size_t start =
            append(as_bytes(4, {0, 0, 0}) + as_bytes(2, {named, directory.size() - named}) +
                   std::string(8 * directory.size(), '\0'));
        for (std::size_t entry = start + directory_size; const auto& [key, value] : directory) {
            const std::string both = as_bytes(4, {add_key(key), add(value)});
            bytes.replace(std::exchange(entry, entry + 8), 8, both);
        }
        return start | high_bit;
    }

    std::string bytes;

private:
    std::size_t add_key(const ResourceKey& key) {
        const auto* const name = std::get_if<std::u16string>(&key);
        if (!name) {
            return std::get<std::uint32_t>(key);
        }
        std::string counted = as_bytes(2, {name->size()});
        for (const char16_t unit : *name) {
            counted += as_bytes(2, {unit});
        }
        return append(counted) | high_bit;
    }

    std::size_t append(const std::string& part) {
        const std::size_t start = bytes.size();
        bytes += padded(part, 8);
        return start;
    }

    std::size_t address_;
};

/// That of a program whose field for it is zero.
std::size_t checksum_of(std::string_view program) {
    std::size_t sum = 0;
    for (std::size_t offset = 0; offset < program.size(); offset += 2) {
        sum += number_at(program, offset, 2);
        sum = (sum & 0xFFFFU) + (sum >> 16U);
    }
    return sum + program.size();
}

}  // namespace

ExeFile::ExeFile(std::string bytes, std::string file)
    : bytes_(std::move(bytes)), file_(std::move(file)), header_(number(0x3C)) {
    constexpr std::size_t signature = 0x4550;
    constexpr std::size_t of_64_bits = 0x20B;
    require(number(header_) == signature && number(header_ + in_header::optional, 2) == of_64_bits);
    require(number(header_ + in_header::file_alignment) - 1 < 65536 &&
            number(header_ + in_header::section_alignment) > 0);
    for (std::size_t index = 0; index < number(header_ + in_header::section_count, 2); ++index) {
        require(number(section(index) + in_section::file_offset) +
                    number(section(index) + in_section::file_size) <=
                bytes_.size());
    }
}

void ExeFile::require(bool condition) const {
    if (!condition) {
        throw Error(ErrorCode::malformed, {file_}, "is cut short, or is no 64-bit program for Windows");
    }
}

std::size_t ExeFile::number(std::size_t offset, std::size_t width) const {
    require(offset + width <= bytes_.size());
    return number_at(bytes_, offset, width);
}

std::size_t ExeFile::section(std::size_t index) const {
    return header_ + in_header::optional + number(header_ + in_header::optional_size, 2) +
           index * in_section::end;
}

std::size_t ExeFile::offset_of(std::size_t address, std::size_t size) const {
    for (std::size_t index = 0;; ++index) {
        require(index < number(header_ + in_header::section_count, 2));
        if (const std::size_t start = number(section(index) + in_section::address);
            address >= start && address + size <= start + number(section(index) + in_section::file_size)) {
            return number(section(index) + in_section::file_offset) + address - start;
        }
    }
}

void ExeFile::read_directory(std::size_t root, std::size_t entry, std::string& into) const {
    const std::size_t size = number(root + entry + 4);
    require((bytes_read_ += size) <= bytes_.size());
    into = bytes_.substr(offset_of(number(root + entry), size), size);
}

template <class Value>
void ExeFile::read_directory(std::size_t root, std::size_t entry, std::map<ResourceKey, Value>& into) const {
    require(entry >= high_bit);
    const std::size_t start = root + entry - high_bit;
    for (std::size_t index = 0; index < number(start + 12, 2) + number(start + 14, 2); ++index) {
        const std::size_t key = number(start + directory_size + 8 * index);
        std::u16string name(key >= high_bit ? number(root + key - high_bit, 2) : 0, u'\0');
        require((bytes_read_ += 8 + name.size()) <= bytes_.size());
        for (std::size_t at = root + key - high_bit; char16_t& unit : name) {
            unit = static_cast<char16_t>(number(at += 2, 2));
        }
        read_directory(
            root, number(start + directory_size + 8 * index + 4),
            into[key >= high_bit ? ResourceKey(name) : ResourceKey(static_cast<std::uint32_t>(key))]);
    }
}

Resources ExeFile::resources() const {
    Resources all;
    bytes_read_ = 0;
    if (const std::size_t address = number(header_ + in_header::resources); address != 0) {
        read_directory(offset_of(address, directory_size), high_bit, all);
    }
    return all;
}

std::string ExeFile::with(const Resources& resources) const {
    const std::size_t count = number(header_ + in_header::section_count, 2);
    if (section(count + 1) > std::min(number(header_ + in_header::headers_size), bytes_.size())) {
        throw Error(ErrorCode::unsupported, {file_}, "has no room for another section: strip it first");
    }
    const std::size_t in_memory = number(header_ + in_header::section_alignment);
    const std::size_t in_file = number(header_ + in_header::file_alignment);
    const std::size_t address = rounded_up(number(header_ + in_header::image_size), in_memory);
    ResourceWriter tree(address);
    tree.add(resources);

    std::string program = padded(bytes_, in_file);
    const auto put = [&](std::size_t offset, const std::string& field) {
        program.replace(offset, field.size(), field);
    };
    const std::string name = padded(".rsrc", 8);
    for (std::size_t index = 0; index < count; ++index) {
        // Some tools find the resources by that name.
        if (program.compare(section(index), name.size(), name) == 0) {
            put(section(index), ".unused");
        }
    }
    constexpr std::size_t readable_data = 0x4000'0040;
    put(section(count),
        name + as_bytes(4, {tree.bytes.size(), address, rounded_up(tree.bytes.size(), in_file),
                            program.size(), 0, 0, 0, readable_data}));
    put(header_ + in_header::section_count, as_bytes(2, {count + 1}));
    put(header_ + in_header::image_size, as_bytes(4, {rounded_up(address + tree.bytes.size(), in_memory)}));
    put(header_ + in_header::resources, as_bytes(4, {address, tree.bytes.size()}));
    // No signature fits the changed program.
    put(header_ + in_header::certificates, as_bytes(4, {0, 0}));
    put(header_ + in_header::checksum, as_bytes(4, {0}));
    program = padded(program + padded(tree.bytes, in_file), 2);
    put(header_ + in_header::checksum, as_bytes(4, {checksum_of(program)}));
    return program;
}

}  // namespace tethys::cli
