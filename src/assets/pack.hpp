#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tethys::detail {

struct MemoryFile {
    std::string bytes;
    std::uint64_t position = 0;
};

/// A zip of a game's files with a manifest, open for reading. Any thread may use it.
class Pack {
public:
    static constexpr int version = 1;
    static constexpr std::string_view manifest = "tethys-pack.json";
    static constexpr std::size_t max_files = 65'000;
    static constexpr std::size_t max_name_bytes = 1024;
    /// Of all its files together, inflated.
    static constexpr std::uint64_t max_bytes = std::uint64_t{4} << 30U;

    /// Throws unless it is a whole pack within the limits, with no name that leads out of it.
    explicit Pack(std::string file);
    /// The same for one that lies in another pack. `file` names it in errors.
    Pack(std::string file, std::string bytes);

    /// The name that it has for `path`, whose letter case may be wrong. Throws if several then fit.
    std::optional<std::string> find(const std::string& path) const;
    std::string read(const std::string& name) const;

    /// In the order of their bytes.
    std::vector<std::string> names() const;

private:
    struct Entry {
        std::uint64_t place;
        std::uint64_t number;
        std::uint64_t bytes;
    };

    void open();
    void read_directory();
    void add_current_entry(std::uint64_t& total);
    void check_version() const;

    std::string file_;
    mutable std::mutex mutex_;
    /// Of one that is read from memory.
    MemoryFile memory_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::map<std::string, Entry> entries_;
    std::multimap<std::string, std::string> by_lower_case_;
};

/// Of any zip, up to as many as a pack may have. None if it is no zip.
std::vector<std::string> names_in_zip(const std::string& file);

/// The same files give the same bytes, and a failure leaves `file` as it was.
void write_zip(const std::string& file, const std::vector<std::string>& names,
               const std::function<std::string(const std::string&)>& bytes_of, std::string_view program = {});

/// Likewise, a pack of those files of `folder`, and of the `added` ones, which are given by their bytes.
void write_pack(const std::string& file, const std::string& folder, const std::vector<std::string>& names,
                std::map<std::string, std::string> added = {},
                const std::function<void(std::size_t done)>& progress = {});

}  // namespace tethys::detail
