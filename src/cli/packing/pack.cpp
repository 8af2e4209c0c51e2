#include "assets/pack.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/commands.hpp"
#include "cli/packing/selection.hpp"
#include "cli/progress.hpp"
#include "core/text.hpp"
#include "engine/user_files.hpp"
#include "host/desktop/identity.hpp"
#include "host/game_origin.hpp"
#include "script/vm.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;
using detail::to_path;

void require_free_for_pack(const std::string& output) {
    if (!fs::exists(to_path(output))) {
        return;
    }
    try {
        const detail::Pack earlier(output);
    } catch (const Error&) {
        throw Error(ErrorCode::invalid_argument, {output},
                    "is not an earlier pack, so it was left alone: give -o another name");
    }
}

bool is_whole_game(const Selection& selection) {
    return std::ranges::any_of(selection.packed,
                               [](const std::string& name) { return detail::to_lower(name) == "main.lua"; });
}

/// The pack of an update may lie in its own folder. In a whole game's, such a pack is one that it may mount.
void leave_out_output(const std::string& output, Selection& selection) {
    const auto is_output = [&](const std::string& name) {
        std::error_code absent;
        return detail::to_lower(name).ends_with(".zip") &&
               fs::equivalent(to_path(selection.folder) / to_path(name), to_path(output), absent);
    };
    if (std::erase_if(selection.packed, is_output) > 0 && is_whole_game(selection)) {
        throw Error(ErrorCode::invalid_argument, {output},
                    "is a pack that the game may mount, so it was left alone: give -o another name");
    }
}

void require_sound_scripts(const Selection& selection) {
    for (const std::string& name : selection.packed) {
        if (detail::to_lower(name).ends_with(".lua")) {
            const std::string file = detail::to_text(to_path(selection.folder) / to_path(name));
            script::check_syntax(detail::read_file(file), file);
        }
    }
}

detail::Identity identity_of(const Selection& selection) {
    Mounts mounts;
    mounts.mount(selection.folder);
    return detail::read_identity(mounts);
}

/// The game would not start without it.
void require_icon(const Selection& selection) {
    const std::string icon = identity_of(selection).icon;
    const auto is_icon = [wanted = detail::to_lower(detail::to_text(to_path(icon).lexically_normal()))](
                             const std::string& name) { return detail::to_lower(name) == wanted; };
    if (!icon.empty() && std::ranges::none_of(selection.packed, is_icon)) {
        throw Error(ErrorCode::not_found, {selection.folder + "/" + icon},
                    R"(is the setting "icon", and is not among the files that are packed)");
    }
}

/// With this, a game that has no name finds its saves whatever its pack comes to be called.
std::map<std::string, std::string> origin_file_for(const Selection& selection, const std::string& output) {
    if (!identity_of(selection).name.empty() || !is_whole_game(selection)) {
        return {};
    }
    const std::string name = detail::to_text(to_path(output).stem());
    detail::require_file_name(name, "the name of the pack");
    const auto origin = detail::GameOrigin::of(selection.folder);
    origin.write_down();
    return {{std::string(detail::GameOrigin::file), fmt::format("{}\n{}\n", origin.id, name)}};
}

}  // namespace

std::string name_of_folder(const std::string& folder) {
    const fs::path real = fs::weakly_canonical(to_path(folder + "/."));
    return detail::to_text(real.has_filename() ? real.filename() : real.parent_path().filename());
}

std::vector<std::string> pack_project(const std::string& folder, const std::string& output, bool in_cpp) {
    Selection selection = select_files(folder);
    leave_out_output(output, selection);
    selection.report();
    if (selection.packed.empty() && !in_cpp) {
        throw Error(ErrorCode::not_found, {folder}, "holds nothing to pack");
    }
    if (!in_cpp) {
        require_sound_scripts(selection);
    }
    if (in_cpp || is_whole_game(selection)) {
        require_icon(selection);
    }
    require_free_for_pack(output);
    detail::write_pack(output, folder, selection.packed,
                       in_cpp ? std::map<std::string, std::string>() : origin_file_for(selection, output),
                       Progress("packing", selection.packed.size()));
    check_pack(output, folder, selection.packed);
    return selection.packed;
}

}  // namespace tethys::cli
