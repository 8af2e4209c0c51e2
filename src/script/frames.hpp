// Telling the calls on a stack of Lua apart.

#pragma once

#include <map>
#include <string>
#include <string_view>

#include <lua.hpp>

#include <tethys/assets/resource.hpp>

namespace tethys::script {

/// The file name of those parts of the engine that are written in Lua.
inline constexpr std::string_view engine_chunk = "[tethys]";

/// Of a name, or of one such as "hero.sprite:move_by".
inline constexpr std::string_view letters_of_paths =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.:";

/// These two take what `lua_getinfo` gives for "S". A function of C++ is neither.
inline bool is_engines(const lua_Debug& call) { return call.short_src == engine_chunk; }
inline bool is_games(const lua_Debug& call) { return call.linedefined >= 0 && !is_engines(call); }

/// As it is spelt in the mounts, however long. For a chunk from `load`, what errors call it.
inline std::string_view file_of(const lua_Debug& call) {
    return call.source[0] == '@' ? call.source + 1 : call.short_src;
}

/// Calls `visit` with the game's calls among the innermost `most`, while it gives true. They have "S" and
/// "l".
void for_each_games_call(lua_State* lua, int most, const auto& visit) {
    lua_Debug call{};
    for (int level = 0; level < most && lua_getstack(lua, level, &call) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &call); is_games(call) && !visit(call)) {
            return;
        }
    }
}

/// The text of a file that compiles.
struct Source {
    std::string text;
};

/// Names a function by its definition. Lua goes by the caller's word for it, and so has none for a callback.
class FunctionNames {
public:
    void note_source(const std::string& file, const Resource<Source>& source);
    bool knows(std::string_view file) const { return files_.contains(file); }
    /// Empty for one that it does not know.
    std::string_view text_of(std::string_view file) const {
        return knows(file) ? std::string_view(files_.find(file)->second.source->text) : "";
    }

    /// Such as "update" or "Inventory:add". Empty if its definition gives it none.
    std::string_view name_of(const lua_Debug& call);
    /// Such as "update (hero.lua:12)", with the line on which it begins.
    std::string label_of(const lua_Debug& call);

private:
    struct File {
        Resource<Source> source;
        /// By line, for those that have been asked for.
        std::map<int, std::string> names{};
    };

    std::map<std::string, File, std::less<>> files_;
};

}  // namespace tethys::script
