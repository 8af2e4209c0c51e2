// Lua's private headers, as cmake/libraries/lua.patch leaves them. Only this module sees them.

#pragma once

#include <cstddef>
#include <cstdint>

#include <lua.hpp>

extern "C" {
#include <ldebug.h>
#include <lfunc.h>
#include <lgc.h>
#include <lmem.h>
#include <lobject.h>
#include <lstate.h>
#include <ltable.h>
#include <lvm.h>
}

#include "interpreter/heap.hpp"

// Lua's macros cast as C does.
#pragma GCC diagnostic ignored "-Wold-style-cast"

namespace tethys::interpreter {

inline const TValue& value_at(lua_State* lua, int index) {
    return *s2v(lua->ci->func.p + lua_absindex(lua, index));
}

inline TValue key_of(const Node& node) { return {node.u.key_val, node.u.key_tt}; }

/// Only then may its key be looked into, as the collector frees the keys of the others.
inline bool is_occupied(const Node& node) { return !isempty(gval(&node)); }

inline unsigned array_size_of(const Table& table) {
    return isrealasize(&table) ? table.alimit : luaH_realasize(&table);
}

inline unsigned node_count_of(const Table& table) { return allocsizenode(&table); }

/// The number that the allocator has put before an object.
inline std::uint64_t serial_of(const GCObject& object) {
    const auto* const start = reinterpret_cast<const char*>(&object);
    return reinterpret_cast<const std::uint64_t*>(start -
                                                  (object.tt == LUA_VTHREAD ? LUA_EXTRASPACE : 0))[-1] >>
           Heap::serial_shift;
}

/// Plain items in Lua's own heap, where they count towards its limit. Growing may raise Lua's error.
template <class Item>
class Buffer {
public:
    Item* begin() const { return items_; }
    Item* end() const { return items_ + size_; }
    Item& operator[](std::size_t index) const { return items_[index]; }
    std::size_t size() const { return size_; }

    void reserve(lua_State* lua, std::size_t count) {
        if (count > capacity_) {
            items_ = static_cast<Item*>(
                luaM_saferealloc_(lua, items_, capacity_ * sizeof(Item), count * sizeof(Item)));
            capacity_ = static_cast<std::uint32_t>(count);
        }
    }

    /// Within what has been reserved.
    void resize(std::size_t count) { size_ = static_cast<std::uint32_t>(count); }

    void release(lua_State* lua) {
        if (items_ != nullptr) {
            luaM_free_(lua, items_, capacity_ * sizeof(Item));
        }
        *this = {};
    }

private:
    Item* items_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
};

}  // namespace tethys::interpreter
