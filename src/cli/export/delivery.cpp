// Puts an export's files in their place.

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "cli/export/draft.hpp"
#include "cli/export/export.hpp"
#include "core/text.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;
using detail::to_path;
using detail::to_text;

bool is_earlier_export(const std::vector<std::string>& names, const std::vector<std::string>& marks) {
    constexpr std::string_view pack_ending = "-assets.zip";
    return std::ranges::any_of(names, [&](const std::string& name) {
        const std::string game =
            name.ends_with(pack_ending) ? name.substr(0, name.size() - pack_ending.size()) : "";
        return (!game.empty() || name == marks.front()) &&
               std::ranges::all_of(marks, [&](const std::string& mark) {
                   return std::ranges::count(names, detail::filled_in(mark, "*", game)) > 0;
               });
    });
}

void require_free_for_zip(const fs::path& output, const std::vector<std::string>& marks) {
    std::vector<std::string> names = detail::names_in_zip(to_text(output));
    const std::string top_folder = names.empty() ? "" : names.front().substr(0, names.front().find('/') + 1);
    if (std::ranges::all_of(names, [&](const std::string& name) { return name.starts_with(top_folder); })) {
        std::ranges::for_each(names, [&](std::string& name) { name.erase(0, top_folder.size()); });
    }
    if (fs::exists(output) && !is_earlier_export(names, marks)) {
        throw Error(
            ErrorCode::invalid_argument, {to_text(output)},
            "is not from an earlier export for this platform, so it was left alone: give -o another name");
    }
}

void require_free_for_export(const fs::path& output, const Shipment& shipment) {
    if (fs::exists(output / "main.lua")) {
        throw Error(ErrorCode::invalid_argument, {to_text(output)},
                    "is a game's own folder: export into another");
    }
    std::vector<std::string> names;
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(output, absent)) {
        names.push_back(to_text(file.filename()));
    }
    // Beside another game's export, a file that is named as this game's program may be anything.
    const auto is_there = [&](const auto& file) { return fs::exists(output / to_path(file.first)); };
    const bool earlier = is_earlier_export(names, shipment.marks) &&
                         (shipment.program.empty() || !fs::exists(output / to_path(shipment.program)) ||
                          std::ranges::all_of(shipment.files, is_there));
    for (const auto& [name, bytes] : shipment.files) {
        if (earlier ? fs::is_directory(output / to_path(name)) : fs::exists(output / to_path(name))) {
            throw Error(ErrorCode::invalid_argument, {to_text(output / to_path(name))},
                        "is not from an earlier export for this platform, so it was left alone: export into "
                        "another folder");
        }
    }
}

void deliver_zip(const fs::path& place, const Shipment& shipment, const Draft& draft) {
    require_free_for_zip(place, shipment.marks);
    const std::string top = shipment.top_folder.empty() ? "" : shipment.top_folder + "/";
    std::vector<std::string> names;
    for (const auto& [name, bytes] : shipment.files) {
        names.push_back(top + name);
    }
    const fs::path zip = draft.folder() / "export.zip";
    detail::write_zip(
        to_text(zip), names,
        [&](const std::string& name) { return shipment.files.at(name.substr(top.size())); },
        top + shipment.program);
    fs::create_directories(place.parent_path());
    fs::rename(zip, place);
}

/// File by file, as the folder may have others that are the user's.
void deliver_folder(const fs::path& place, const Shipment& shipment, const Draft& draft) {
    require_free_for_export(place, shipment);
    for (const auto& [name, bytes] : shipment.files) {
        detail::write_file(to_text(draft.folder() / to_path(name)), bytes);
    }
    const auto move = [&](const std::string& name) {
        fs::rename(draft.folder() / to_path(name), place / to_path(name));
    };
    fs::create_directories(place);
    // First, as Windows refuses to replace a program that is running.
    if (!shipment.program.empty()) {
        fs::permissions(draft.folder() / to_path(shipment.program),
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
        move(shipment.program);
    }
    for (const auto& [name, bytes] : shipment.files) {
        if (name != shipment.program) {
            move(name);
        }
    }
}

}  // namespace

void add_file(Files& files, const std::string& name, std::string bytes) {
    if (!files.emplace(name, std::move(bytes)).second) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format(R"(the game's name gives it the file "{}", as another of the export is called)",
                        name));
    }
}

bool is_zipped(const Export& order) { return detail::to_lower(order.output).ends_with(".zip"); }

std::uintmax_t deliver(const Export& order, const Shipment& shipment) {
    constexpr std::array<std::string_view, 6> other_kinds{".7z", ".exe", ".gz", ".rar", ".tar", ".tgz"};
    if (std::ranges::count(other_kinds, detail::to_lower(to_text(to_path(order.output).extension()))) > 0) {
        throw Error(ErrorCode::invalid_argument, {order.output},
                    "is no name for an export, which is a zip or a folder of several files");
    }
    const fs::path target = fs::weakly_canonical(fs::absolute(to_path(order.output)));
    const fs::path place = target.has_filename() ? target : target.parent_path();
    const Draft draft(to_text(place));
    try {
        is_zipped(order) ? deliver_zip(place, shipment, draft) : deliver_folder(place, shipment, draft);
    } catch (const fs::filesystem_error& failure) {
        throw Error(ErrorCode::io, {order.output}, "cannot be written: " + failure.code().message());
    }
    std::uintmax_t size = 0;
    for (const auto& [name, bytes] : shipment.files) {
        size += bytes.size();
    }
    return is_zipped(order) ? fs::file_size(place) : size;
}

}  // namespace tethys::cli
