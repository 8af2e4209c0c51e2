#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tethys {

/// The folders in which a game's files are looked for.
///
/// Paths are UTF-8. They may use backslashes, and a letter case other than the file's own (A to Z
/// only), so that what works on Windows works everywhere. An absolute path bypasses the mounts.
class Mounts {
public:
    /// No larger file is read.
    static constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

    /// Adds a folder. Higher priorities are searched first, and among equals the one added last.
    void mount(std::string_view folder, int priority = 0);

    /// Where the file at `path` is on disk, if anywhere. Throws if only its letter case is wrong and
    /// several files then fit.
    std::optional<std::string> find(std::string_view path) const;

    /// Like `find`, but throws an error that lists the folders in which it looked.
    std::string locate(std::string_view path) const;

    /// The bytes of the file at `path`.
    std::string read(std::string_view path) const;

    /// The names of the files in `folder`, from all mounts, sorted.
    std::vector<std::string> list(std::string_view folder) const;

    /// The folders on disk in which `find` looks for `path`, as a list for a message.
    std::string searched_folders(std::string_view path) const;

private:
    struct Mount {
        std::string folder;
        int priority;
    };

    std::vector<std::string> candidates(std::string_view path) const;

    std::vector<Mount> mounts_;
};

}  // namespace tethys
