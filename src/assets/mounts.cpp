#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include <tethys/assets/mounts.hpp>
#include <tethys/core/error.hpp>

#include "assets/files.hpp"
#include "core/text.hpp"

namespace tethys {
namespace {

namespace fs = std::filesystem;
using detail::to_path;
using detail::to_text;

fs::path or_here(const fs::path& folder) { return folder.empty() ? "." : folder; }

fs::file_status status_of(const fs::path& path) {
    std::error_code unreadable;
    return fs::status(path, unreadable);
}

/// The entry of `folder` that is called `name` in any letter case.
std::optional<fs::path> find_entry(const fs::path& folder, const fs::path& name) {
    if (fs::exists(status_of(folder / name))) {
        return folder / name;
    }
    const std::string wanted = detail::to_lower(to_text(name));
    std::vector<std::string> matches;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(or_here(folder), unreadable)) {
        if (std::string candidate = to_text(entry.path().filename()); detail::to_lower(candidate) == wanted) {
            matches.push_back(std::move(candidate));
        }
    }
    if (matches.size() > 1) {
        std::ranges::sort(matches);
        throw Error(ErrorCode::ambiguous, {to_text(folder / name)},
                    fmt::format("could mean \"{}\", which differ only in letter case; spell one exactly",
                                fmt::join(matches, "\" or \"")));
    }
    return matches.empty() ? std::nullopt : std::optional(folder / to_path(matches.front()));
}

std::optional<std::string> find_on_disk(const fs::path& path, fs::file_type type) {
    if (status_of(path).type() == type) {
        return to_text(path);
    }
    fs::path found = path.root_path();
    for (const fs::path& name : path.relative_path()) {
        const auto entry = find_entry(found, name);
        if (!entry) {
            return std::nullopt;
        }
        found = *entry;
    }
    return status_of(found).type() == type ? std::optional(to_text(found)) : std::nullopt;
}

}  // namespace

void Mounts::mount(std::string_view folder, int priority) {
    if (!fs::is_directory(status_of(to_path(folder)))) {
        throw Error(ErrorCode::not_found, {std::string(folder)}, "cannot be mounted: it is not a folder");
    }
    const auto place =
        std::ranges::find_if(mounts_, [&](const Mount& other) { return other.priority <= priority; });
    mounts_.insert(place, {std::string(folder), priority});
}

std::optional<std::string> Mounts::find(std::string_view path) const {
    for (const std::string& candidate : candidates(path)) {
        if (auto file = find_on_disk(to_path(candidate), fs::file_type::regular)) {
            return file;
        }
    }
    return std::nullopt;
}

std::string Mounts::locate(std::string_view path) const {
    if (auto file = find(path)) {
        return std::move(*file);
    }
    throw Error(ErrorCode::not_found, {std::string(path)},
                fmt::format("there is no such file (looked in {})", searched_folders(path)));
}

std::string Mounts::read(std::string_view path) const { return detail::read_file(locate(path)); }

std::vector<std::string> Mounts::list(std::string_view folder) const {
    std::set<std::string> names;
    for (const std::string& candidate : candidates(folder)) {
        std::error_code unreadable;
        const std::string found = find_on_disk(to_path(candidate), fs::file_type::directory).value_or("");
        for (const auto& entry : fs::directory_iterator(to_path(found), unreadable)) {
            if (fs::is_regular_file(status_of(entry.path()))) {
                names.insert(to_text(entry.path().filename()));
            }
        }
    }
    return {names.begin(), names.end()};
}

std::string Mounts::searched_folders(std::string_view path) const {
    std::vector<std::string> folders;
    for (const std::string& candidate : candidates(path)) {
        const fs::path folder = to_path(candidate).parent_path();
        folders.push_back(folder.empty() ? "the working folder" : to_text(folder));
    }
    return folders.empty() ? "no folder, as none is mounted" : fmt::to_string(fmt::join(folders, ", "));
}

std::vector<std::string> Mounts::candidates(std::string_view path) const {
    const fs::path wanted = to_path(path);
    if (wanted.is_absolute()) {
        return {to_text(wanted.lexically_normal())};
    }
    std::vector<std::string> files;
    files.reserve(mounts_.size());
    for (const Mount& mount : mounts_) {
        files.push_back(to_text((to_path(mount.folder) / wanted).lexically_normal()));
    }
    return files;
}

}  // namespace tethys
