#include "script/bindings/shared_values.hpp"

#include <fmt/core.h>

#include "objects/object_world.hpp"
#include "script/script_component.hpp"

namespace tethys::script {
namespace {

constexpr int deepest = 64;

/// Copies values from one stack to the top of another, which offline may be the same one.
class Copier {
public:
    Copier(lua_State* from, lua_State* to) : from_(from), to_(to), top_(lua_gettop(from)) {
        lua_newtable(to);
        copies_ = lua_gettop(to);
    }
    Copier(const Copier&) = delete;
    Copier& operator=(const Copier&) = delete;
    ~Copier() { lua_settop(from_, top_); }

    /// `index` counts from the bottom. What cannot be copied becomes nil.
    void copy(int index, int depth = 0) {
        switch (lua_type(from_, index)) {
            case LUA_TBOOLEAN: lua_pushboolean(to_, lua_toboolean(from_, index)); break;
            case LUA_TNUMBER: copy_number(index); break;
            case LUA_TSTRING: push(to_, Convert<std::string_view>::get(from_, index)); break;
            case LUA_TTABLE: copy_table(index, depth); break;
            default: copy_handle(index);
        }
    }

    /// Puts that field of the table in its place. It looks through the keys, as making a string there could
    /// start the collector.
    void select(std::string_view field) {
        for (lua_pushnil(from_); lua_next(from_, -2) != 0; lua_pop(from_, 1)) {
            if (lua_type(from_, -2) == LUA_TSTRING && Convert<std::string_view>::get(from_, -2) == field) {
                return;
            }
        }
        lua_pushnil(from_);
    }

private:
    void copy_number(int index) {
        lua_isinteger(from_, index) != 0 ? lua_pushinteger(to_, lua_tointeger(from_, index))
                                         : lua_pushnumber(to_, lua_tonumber(from_, index));
    }

    void copy_handle(int index) {
        const HandleHeader* const header = header_at(from_, index);
        const HandleType* const type = header != nullptr ? header->type : nullptr;
        if (type == &handle_of<Sprite>) {
            push(to_, SharedSprite{Convert<Sprite>::get(from_, index)});
        } else if (type == &handle_of<GameObject> && Convert<GameObject>::get(from_, index).exists()) {
            push(to_, Convert<GameObject>::get(from_, index).address());
        } else {
            lua_pushnil(to_);
        }
    }

    void copy_table(int index, int depth) {
        if (depth > deepest || lua_checkstack(from_, 4) == 0 || lua_checkstack(to_, 8) == 0) {
            throw Error(
                ErrorCode::limit_exceeded,
                fmt::format("the game's tables lie more than {} deep; read a smaller field", deepest));
        }
        if (lua_rawgetp(to_, copies_, lua_topointer(from_, index)) != LUA_TNIL) {
            return;
        }
        lua_pop(to_, 1);
        lua_newtable(to_);
        const int table = lua_gettop(to_);
        lua_pushvalue(to_, table);
        lua_rawsetp(to_, copies_, lua_topointer(from_, index));
        for (lua_pushnil(from_); lua_next(from_, index) != 0; lua_pop(from_, 1)) {
            const int value = lua_gettop(from_);
            copy(value - 1, depth + 1);
            copy(value, depth + 1);
            lua_isnil(to_, -2) ? lua_pop(to_, 2) : lua_rawset(to_, table);
        }
    }

    lua_State* from_;
    lua_State* to_;
    int top_;
    /// Where the table is that has the copy of each table, by its address.
    int copies_ = 0;
};

const ScriptComponent* script_at(const GameHost& game, std::string_view address) {
    const std::size_t colon = address.find(':');
    const Collection collection = colon == std::string_view::npos
                                      ? game.objects().main()
                                      : game.objects().collection(address.substr(0, colon));
    address.remove_prefix(colon + 1);
    address.remove_prefix(address.starts_with('/') ? 1 : 0);
    const GameObject object = collection.exists() ? collection.find(address) : GameObject();
    if (!object.exists()) {
        return nullptr;
    }
    const auto& components = detail::row_of(object).components;
    const auto found = std::ranges::find(components, "script", &Component::id);
    return found == components.end() ? nullptr : dynamic_cast<const ScriptComponent*>(found->get());
}

}  // namespace

void make_room_for_readers(const GameHost& game) {
    if (const ScriptComponent* const script = script_at(game, "main"); script != nullptr && script->self()) {
        lua_checkstack(script->self().main_thread(), 4 * deepest);
    }
}

Ref read_from_game(lua_State* lua, const GameHost* game, const std::optional<std::string>& field,
                   const std::optional<std::string>& object) {
    const ScriptComponent* const script =
        game != nullptr ? script_at(*game, object.value_or("main")) : nullptr;
    if (script == nullptr || !script->self() || lua_checkstack(script->self().main_thread(), 8) == 0) {
        return {};
    }
    Copier copier(script->self().main_thread(), lua);
    script->self().push(script->self().main_thread());
    if (field) {
        copier.select(*field);
    }
    copier.copy(lua_gettop(script->self().main_thread()));
    return {lua, -1};
}

}  // namespace tethys::script
