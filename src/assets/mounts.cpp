#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include <tethys/assets/mounts.hpp>
#include <tethys/core/error.hpp>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "assets/read_log.hpp"
#include "core/sorting.hpp"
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
        detail::sort_compactly(matches);
        throw Error(ErrorCode::ambiguous, {to_text(folder / name)},
                    fmt::format("could mean \"{}\", which differ only in letter case; spell one exactly",
                                fmt::join(matches, "\" or \"")));
    }
    return matches.empty() ? std::nullopt : std::optional(folder / to_path(matches.front()));
}

std::optional<std::string> find_on_disk(const fs::path& path, fs::file_type type) {
    if (status_of(path).type() == type) {
        return to_text(detail::as_spelt(path));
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

void list_in_pack(const detail::Pack& pack, const std::string& folder, std::set<std::string>& names) {
    const auto folder_of = [](const fs::path& file) {
        return detail::to_lower(to_text(file.lexically_normal().parent_path()));
    };
    const std::string wanted = folder_of(to_path(folder) / "file");
    for (const std::string& name : pack.names()) {
        if (folder_of(to_path(name)) == wanted && name != detail::Pack::manifest) {
            names.insert(to_text(to_path(name).filename()));
        }
    }
}

}  // namespace

void Mounts::mount(std::string_view folder_or_pack, int priority) {
    Mount added{std::string(folder_or_pack), priority};
    if (const fs::file_status status = status_of(to_path(folder_or_pack)); fs::is_regular_file(status)) {
        added.pack = std::make_shared<const detail::Pack>(to_text(to_path(folder_or_pack)));
        confine();
    } else if (!fs::is_directory(status)) {
        added.pack = open_inner_pack(added.folder);
    }
    unmount(added.folder);
    const auto place =
        std::ranges::find_if(mounts_, [&](const Mount& other) { return other.priority <= priority; });
    mounts_.insert(place, std::move(added));
}

std::shared_ptr<const detail::Pack> Mounts::open_inner_pack(const std::string& file) const {
    for (const Mount& outer : mounts_) {
        const std::string start = to_text(to_path(outer.folder).lexically_normal()) + "/";
        if (const auto name = outer.pack
                                  ? outer.pack->find(file.substr(file.starts_with(start) ? start.size() : 0))
                                  : std::nullopt) {
            return std::make_shared<const detail::Pack>(start + *name, outer.pack->read(*name));
        }
    }
    throw Error(ErrorCode::not_found, {file}, "there is no such folder or pack");
}

void Mounts::unmount(std::string_view folder_or_pack) {
    std::erase_if(mounts_, [&](const Mount& mount) { return mount.folder == folder_or_pack; });
}

std::optional<Mounts::Candidate> Mounts::search(std::string_view path) const {
    for (Candidate& candidate : candidates(path)) {
        if (candidate.pack == nullptr) {
            if (auto file = find_on_disk(to_path(candidate.file), fs::file_type::regular)) {
                return Candidate{std::move(*file)};
            }
            if (read_log) {
                // A game that misses a file waits for it to be made.
                read_log->note(candidate.file, path);
            }
        } else if (auto name = candidate.pack->find(candidate.name_in_pack)) {
            candidate.file.replace(candidate.file.size() - name->size(), name->size(), *name);
            return Candidate{std::move(candidate.file), candidate.pack, std::move(*name)};
        }
    }
    return std::nullopt;
}

std::optional<std::string> Mounts::find(std::string_view path) const {
    std::optional<Candidate> found = search(path);
    return found ? std::optional(std::move(found->file)) : std::nullopt;
}

std::string Mounts::locate(std::string_view path) const {
    if (auto file = find(path)) {
        return std::move(*file);
    }
    throw Error(ErrorCode::not_found, {std::string(path)},
                fmt::format("there is no such file (looked in {})", searched_folders(path)));
}

std::string Mounts::read(std::string_view path) const {
    const std::optional<Candidate> found = search(path);
    if (found && found->pack != nullptr) {
        return found->pack->read(found->name_in_pack);
    }
    const std::string file = found ? found->file : locate(path);
    if (read_log) {
        read_log->note(file, path);
    }
    return detail::read_file(file);
}

std::vector<std::string> Mounts::list(std::string_view folder) const {
    std::set<std::string> names;
    for (const Candidate& candidate : candidates(folder)) {
        if (candidate.pack) {
            list_in_pack(*candidate.pack, candidate.name_in_pack, names);
            continue;
        }
        std::error_code unreadable;
        const std::string found =
            find_on_disk(to_path(candidate.file), fs::file_type::directory).value_or("");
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
    for (const Candidate& candidate : candidates(path)) {
        const fs::path folder = to_path(candidate.file).parent_path();
        folders.push_back(folder.empty() ? "the working folder" : to_text(folder));
    }
    return folders.empty() ? "no folder, as none is mounted" : fmt::to_string(fmt::join(folders, ", "));
}

std::vector<Mounts::Candidate> Mounts::candidates(std::string_view path) const {
    const fs::path wanted = to_path(path).lexically_normal();
    if (confined_ && (detail::leaves_its_folder(wanted) || path.find('\0') != std::string_view::npos)) {
        throw Error(ErrorCode::not_found, {std::string(path)},
                    "leads out of the game's folder or pack: move the file in");
    }
    if (wanted.has_root_directory()) {
        return {{to_text(wanted)}};
    }
    std::vector<Candidate> files;
    files.reserve(mounts_.size());
    for (const Mount& mount : mounts_) {
        files.push_back({to_text((to_path(mount.folder) / wanted).lexically_normal()), mount.pack.get(),
                         to_text(wanted)});
    }
    return files;
}

}  // namespace tethys
