// The resources of a 64-bit program for Windows, as Microsoft's "PE Format" describes them.

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace tethys::cli {

/// A name or a number. The format wants them in the order that this type has.
using ResourceKey = std::variant<std::u16string, std::uint32_t>;

/// The bytes of each, by its kind, its name and its language.
using Resources = std::map<ResourceKey, std::map<ResourceKey, std::map<ResourceKey, std::string>>>;

class ExeFile {
public:
    /// Throws an error that names `file`, unless `bytes` are such a program, and whole.
    ExeFile(std::string bytes, std::string file);

    Resources resources() const;

    /// The same program, with these in place of its own. They get a section after the last, so nothing moves.
    std::string with(const Resources& resources) const;

private:
    std::size_t number(std::size_t offset, std::size_t width = 4) const;
    std::size_t section(std::size_t index) const;
    /// Where in the file that many bytes at that address are.
    std::size_t offset_of(std::size_t address, std::size_t size) const;
    void read_directory(std::size_t root, std::size_t entry, std::string& into) const;
    template <class Value>
    void read_directory(std::size_t root, std::size_t entry, std::map<ResourceKey, Value>& into) const;
    void require(bool condition) const;

    std::string bytes_;
    std::string file_;
    /// Where its signature is, from which the fields of its headers are counted.
    std::size_t header_ = 0;
    /// A damaged tree may have loops, and these would multiply its entries.
    mutable std::size_t bytes_read_ = 0;
};

}  // namespace tethys::cli
