// What an export takes from a game's folder.

#include <filesystem>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/export/draft.hpp"
#include "cli/export/export.hpp"
#include "cli/export/windows_names.hpp"
#include "engine/icon.hpp"
#include "engine/user_files.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;

void require_named_lua_game(const Mounts& mounts, const std::string& folder, const std::string& name) {
    if (!mounts.find("main.lua")) {
        throw Error(ErrorCode::not_found, {folder}, "is not a Lua game: it has no main.lua");
    }
    if (name.empty()) {
        throw Error(
            ErrorCode::invalid_argument, {folder},
            fmt::format(
                R"(needs a name, under which its players' saves are kept. Give it one that no other )"
                R"(game has, in its tethys.json. If it has been shipped before, keep the name that it )"
                R"(had: {{"name": "{}"}})",
                name_of_folder(folder)));
    }
    detail::require_file_name(name, R"(the setting "name")");
}

}  // namespace

Game identify(const Export& order) {
    Mounts mounts;
    detail::Identity game;
    if (!order.folder.empty()) {
        if (!fs::is_directory(detail::to_path(order.folder))) {
            throw Error(ErrorCode::not_found, {order.folder}, "is not a folder");
        }
        mounts.mount(order.folder);
        game = detail::read_identity(mounts);
    }
    if (order.program.empty()) {
        require_named_lua_game(mounts, order.folder, game.name);
    } else {
        // A C++ game finds its pack by the name of its program, and by default its saves too.
        game.name = name_of_program(order);
        game.title = game.title.empty() ? game.name : game.title;
    }
    return {game, game.icon.empty() ? Bitmap::decode(detail::embedded::new_icon(), "icon.png")
                                    : detail::read_icon(mounts, game.icon)};
}

std::string make_pack(const Export& order) {
    const Draft draft(order.output);
    const std::string pack = detail::to_text(draft.folder() / "pack.zip");
    const std::vector<std::string> packed = pack_project(order.folder, pack, !order.program.empty());
    if (order.platform == "windows") {
        warn_of_names(order.folder, packed);
    }
    return read_whole(detail::to_path(pack));
}

}  // namespace tethys::cli
