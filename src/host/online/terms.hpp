#pragma once

#include <tethys/host/launch_options.hpp>

#include "core/codec.hpp"

namespace tethys::detail {

/// A game's files by which two machines tell that it is the same.
class GameFiles {
public:
    /// Digests of a file's path and of what it holds.
    struct Entry {
        std::uint32_t path = 0;
        std::uint32_t contents = 0;
    };

    explicit GameFiles(const HostOptions& game);

    const std::vector<Entry>& entries() const { return entries_; }

    /// The path of one that `others` has with other contents. A file that only one has does not count, as a
    /// pack leaves out what its game does not need.
    std::optional<std::string> first_difference(const std::vector<Entry>& others) const;

private:
    void add(const std::string& path, const std::function<std::string()>& read);

    std::vector<Entry> entries_;
    std::vector<std::string> paths_;
};

/// Of the file and the priority of each.
std::vector<std::uint32_t> digests_of_packs(const std::vector<std::pair<std::string, int>>& packs);

/// All that the host chooses for the shared game. The order of the members is part of the protocol.
struct Terms {
    static constexpr std::size_t max_save_bytes = std::size_t{4} << 20U;

    int players = 2;
    std::uint64_t seed = 0;
    /// In seconds since 1970.
    std::int64_t date = 0;
    std::vector<std::string> arguments{};
    Properties flags{};
    std::vector<std::string> locales{};
    /// Empty if there is none.
    std::string save_name{};
    std::string save{};
    std::vector<GameFiles::Entry> files{};
    std::vector<std::uint32_t> packs{};

    std::string encode() const;
    /// Throws `ByteReader::Failure`.
    static Terms decode(std::string_view bytes);
};

}  // namespace tethys::detail
