// Calls that take thousands of things at once.

#pragma once

#include "script/bindings/types.hpp"

namespace tethys::script {

/// An argument that is a list. Its items stay in Lua, and are checked as they are read.
template <class Item>
struct LongList {
    int index;
    std::size_t size;
};

template <class Item>
struct Convert<LongList<Item>> {
    static std::string name(Catalog& catalog) { return Convert<Item>::name(catalog) + "[]"; }

    static LongList<Item> get(lua_State* lua, int index) {
        if (!lua_istable(lua, index)) {
            throw_mismatch(lua, index, "a list");
        }
        if (luaL_getmetafield(lua, index, "__len") != LUA_TNIL) {
            throw Error(ErrorCode::invalid_argument, "expected a plain list, got a table with __len");
        }
        return {index, static_cast<std::size_t>(lua_rawlen(lua, index))};
    }
};

void set_positions(const Scene& scene, LongList<Sprite> sprites, LongList<float> xs, LongList<float> ys,
                   lua_State* lua);

void draw_images(Canvas& canvas, const Image& image, LongList<float> xs, LongList<float> ys,
                 const ImagePlacement& placement, lua_State* lua);

}  // namespace tethys::script
