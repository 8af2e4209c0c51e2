#include "cli/export/export.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include <tethys/assets/mounts.hpp>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "cli/export/windows_names.hpp"
#include "cli/installation.hpp"
#include "core/text.hpp"
#include "engine/user_files.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;
using detail::to_path;
using detail::to_text;

/// A pack may be larger than `read_file` allows.
std::string read_whole(const fs::path& file) {
    std::string bytes(static_cast<std::size_t>(fs::file_size(file)), '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw Error(ErrorCode::io, {to_text(file)}, "cannot be read");
    }
    return bytes;
}

std::string pack_in_memory(const std::string& folder, const std::string& output, bool for_windows) {
    // No pack holds that of a whole game, should this one be left behind.
    const std::string draft = output + ".pack.zip";
    if (const std::vector<std::string> packed = pack_project(folder, draft); for_windows) {
        warn_of_names(folder, packed);
    }
    std::string bytes = read_whole(to_path(draft));
    fs::remove(to_path(draft));
    return bytes;
}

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
    if (fs::exists(output) && !is_earlier_export(detail::names_in_zip(to_text(output)), marks)) {
        throw Error(ErrorCode::invalid_argument, {to_text(output)},
                    "is not from an earlier export, so it was left alone: give -o another name");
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
    if (is_earlier_export(names, shipment.marks)) {
        return;
    }
    for (const auto& [name, bytes] : shipment.files) {
        if (fs::exists(output / to_path(name))) {
            throw Error(ErrorCode::invalid_argument, {to_text(output / to_path(name))},
                        "is not from an earlier export, so it was left alone: export into another folder");
        }
    }
}

}  // namespace

Identity identify(const std::string& folder) {
    if (!fs::is_directory(to_path(folder))) {
        throw Error(ErrorCode::not_found, {folder}, "is not a folder");
    }
    Mounts mounts;
    mounts.mount(folder);
    if (!mounts.find("main.lua")) {
        throw Error(ErrorCode::not_found, {folder}, "is not a Lua game: it has no main.lua");
    }
    Identity game = read_identity(folder);
    if (game.name.empty()) {
        throw Error(
            ErrorCode::invalid_argument, {folder},
            fmt::format(
                R"(needs a name, under which its players' saves are kept. Give it one that no other )"
                R"(game has, in its tethys.json. If it has been shipped before, keep the name that it )"
                R"(had: {{"name": "{}"}})",
                name_of_folder(folder)));
    }
    detail::require_file_name(game.name, R"(the setting "name")");
    return game;
}

Files read_player(const Export& order, const std::vector<std::string>& names) {
    const fs::path folder = order.player.empty() ? installation() / "share/tethys/players" / order.platform
                                                 : to_path(order.player);
    Files files;
    for (const std::string& name : names) {
        if (!fs::exists(folder / name)) {
            throw Error(
                ErrorCode::not_found, {to_text(folder / name)},
                fmt::format("is missing: `./dev {}` in Tethys's source builds the player, and --player "
                            "names another folder",
                            order.platform == "linux" ? "build" : order.platform));
        }
        files[name] = detail::read_file(to_text(folder / name));
    }
    return files;
}

bool is_zipped(const Export& order) { return detail::to_lower(order.output).ends_with(".zip"); }

std::uintmax_t deliver(const Export& order, Shipment shipment) {
    const fs::path target = fs::weakly_canonical(fs::absolute(to_path(order.output)));
    const fs::path place = target.has_filename() ? target : target.parent_path();
    if (detail::to_lower(order.output).ends_with(".exe")) {
        throw Error(ErrorCode::invalid_argument, {order.output},
                    "is no name for an export, which is a zip or a folder of several files");
    }
    std::error_code left_to_the_write;
    fs::create_directories(place.parent_path(), left_to_the_write);
    Files& files = shipment.files;
    files[shipment.pack] = pack_in_memory(order.folder, to_text(place), shipment.for_windows);

    if (is_zipped(order)) {
        require_free_for_zip(place, shipment.marks);
        std::vector<std::string> names;
        for (const auto& [name, bytes] : files) {
            names.push_back(name);
        }
        detail::write_zip(
            to_text(place), names, [&](const std::string& name) { return files.at(name); }, shipment.program);
        return fs::file_size(place);
    }
    require_free_for_export(place, shipment);
    std::uintmax_t size = 0;
    for (const auto& [name, bytes] : files) {
        detail::replace_file(to_text(place / to_path(name)), bytes);
        size += bytes.size();
    }
    if (!shipment.program.empty()) {
        fs::permissions(place / to_path(shipment.program),
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }
    return size;
}

}  // namespace tethys::cli
