#include <filesystem>
#include <map>

#include <fmt/core.h>

#include <tethys/assets/mounts.hpp>
#include <tethys/engine/configuration.hpp>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "engine/user_files.hpp"
#include "platform/desktop/program_path.hpp"

namespace tethys {

namespace detail::embedded {
std::string_view web_page();
}

namespace cli {
namespace {

namespace fs = std::filesystem;
using detail::to_path;
using detail::to_text;

/// The bytes of each, by its name.
using Files = std::map<std::string, std::string>;

struct Identity {
    std::string name;
    std::string title;
    /// Its own, or the usual one.
    std::string page;
};

Identity identify(const std::string& folder) {
    if (!fs::is_directory(to_path(folder))) {
        throw Error(ErrorCode::not_found, {folder}, "is not a folder");
    }
    Mounts mounts;
    mounts.mount(folder);
    if (!mounts.find("main.lua")) {
        throw Error(ErrorCode::not_found, {folder}, "is not a Lua game: it has no main.lua");
    }
    Configuration config;
    if (const auto file = mounts.find("tethys.json")) {
        Log log;
        config.read(mounts.read("tethys.json"), *file, log);
    }
    std::string name = config.name.get();
    if (name.empty()) {
        name = name_of_folder(folder);
        fmt::print(stderr,
                   "{}: warning: its tethys.json gives no \"name\", so it will share saves with any other "
                   "game called \"{}\" on the same site\n",
                   folder, name);
    }
    detail::require_file_name(name, R"(the setting "name")");
    config.title.set(name, SettingSource::built_in);
    return {name, config.title.get(),
            mounts.find("page.html") ? mounts.read("page.html") : std::string(detail::embedded::web_page())};
}

/// Safe in an element and in a quoted attribute, and never taken for a placeholder.
std::string as_html(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool special = std::string_view(R"(<>&"'@)").find(letter) != std::string_view::npos;
        html += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return html;
}

std::string make_page(const Identity& game) {
    std::string page = game.page;
    const std::map<std::string_view, std::string> values{
        {"@NAME@", as_html(game.name)}, {"@PROGRAM@", "player"}, {"@TITLE@", as_html(game.title)}};
    for (const auto& [placeholder, value] : values) {
        for (std::size_t at = 0; (at = page.find(placeholder, at)) != std::string::npos;) {
            page.replace(at, placeholder.size(), value);
        }
    }
    return page;
}

Files read_player(const std::string& given) {
    const fs::path folder =
        given.empty() ? detail::program_path().parent_path().parent_path() / "share/tethys/players/web"
                      : to_path(given);
    Files files;
    for (const char* const name : {"player.js", "player.wasm", "licences.txt"}) {
        if (!fs::exists(folder / name)) {
            throw Error(ErrorCode::not_found, {to_text(folder / name)},
                        "is missing: `./dev web` in Tethys's source builds the player, and --player names "
                        "another folder");
        }
        files[name] = detail::read_file(to_text(folder / name));
    }
    return files;
}

std::string pack_in_memory(const std::string& folder, const std::string& output) {
    const std::string draft = output + ".pack.part";
    pack_project(folder, draft);
    std::string bytes = detail::read_file(draft);
    fs::remove(to_path(draft));
    return bytes;
}

void require_free_for_zip(const fs::path& output) {
    // A zip has the names of its files as they are.
    if (fs::exists(output) && detail::read_file(to_text(output)).find("player.wasm") == std::string::npos) {
        throw Error(ErrorCode::invalid_argument, {to_text(output)},
                    "is not from an earlier export, so it was left alone: give -o another name");
    }
}

void require_free_for_export(const fs::path& output, const Files& files) {
    if (fs::exists(output / "main.lua")) {
        throw Error(ErrorCode::invalid_argument, {to_text(output)},
                    "is a game's own folder: export into another");
    }
    for (const auto& [name, bytes] : files) {
        if (fs::exists(output / name) && !fs::exists(output / "player.wasm")) {
            throw Error(ErrorCode::invalid_argument, {to_text(output / name)},
                        "is not from an earlier export, so it was left alone: export into another folder");
        }
    }
}

}  // namespace

void export_for_web(const std::string& folder, const std::string& output, const std::string& player) {
    const Identity game = identify(folder);
    Files files = read_player(player);
    files["index.html"] = make_page(game);
    const fs::path target = fs::weakly_canonical(fs::absolute(to_path(output)));
    const fs::path place = target.has_filename() ? target : target.parent_path();
    fs::create_directories(place.parent_path());
    files["game.zip"] = pack_in_memory(folder, to_text(place));

    std::vector<std::string> names;
    std::size_t size = 0;
    for (const auto& [name, bytes] : files) {
        names.push_back(name);
        size += bytes.size();
    }
    if (detail::to_lower(output).ends_with(".zip")) {
        require_free_for_zip(place);
        detail::write_zip(to_text(place), names, [&](const std::string& name) { return files.at(name); });
        fmt::print("{}: {} bytes, ready to upload\n", output, fs::file_size(place));
        return;
    }
    require_free_for_export(place, files);
    for (const auto& [name, bytes] : files) {
        detail::replace_file(to_text(place / name), bytes);
    }
    fmt::print("{}: {} bytes. To play, serve that folder, as with `python3 -m http.server` in it\n", output,
               size);
}

}  // namespace cli
}  // namespace tethys
