#include "interpreter/interpreter.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <utility>

#include <tethys/core/archive.hpp>

#include "interpreter/insides.hpp"
#include "interpreter/order.hpp"

namespace tethys::interpreter {
namespace {

void add_lines(const Proto& function, std::vector<int>& lines) {
    // The first instruction of one that takes `...` only moves its arguments, and no hook sees it.
    for (int place = function.is_vararg != 0 ? 1 : 0; place < function.sizelineinfo; ++place) {
        lines.push_back(luaG_getfuncline(&function, place));
    }
    std::for_each_n(function.p, function.sizep, [&](const Proto* inner) { add_lines(*inner, lines); });
}

/// Calls `visit` with each value of the table on top of the stack, in their order, on top in its turn.
void for_each_value(lua_State* lua, const auto& visit) {
    const int table = lua_gettop(lua);
    push_sorted_keys(lua, table);
    for (lua_Integer place = 1; lua_rawgeti(lua, table + 1, place) != LUA_TNIL; ++place) {
        lua_rawget(lua, table);
        visit();
        lua_pop(lua, 1);
    }
    lua_settop(lua, table);
}

}  // namespace

Interpreter::Interpreter() : main_(lua_newstate(allocate, this)) {
    if (main_ == nullptr) {
        throw std::bad_alloc();
    }
}

Interpreter* Interpreter::of(lua_State* lua) { return static_cast<Interpreter*>(G(lua)->ud); }

void Interpreter::close() {
    if (lua_State* const lua = std::exchange(main_, nullptr)) {
        on_interrupt = nullptr;
        on_collecting = nullptr;
        lua_close(lua);
    }
}

void* Interpreter::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
    Interpreter& owner = *static_cast<Interpreter*>(self);
    const std::size_t others = owner.bytes_ - (block ? old_size : 0);
    if (size == 0) {
        if (block) {
            owner.heap_.deallocate(block, old_size);
        }
        owner.bytes_ = others;
        return nullptr;
    }
    if (size > max_bytes - others) {
        return nullptr;
    }
    void* const moved = block ? owner.heap_.reallocate(block, old_size, size)
                              : owner.heap_.allocate(size, owner.next_serial());
    owner.bytes_ = moved ? others + size : owner.bytes_;
    return moved;
}

void Interpreter::transfer(Archive& archive) {
    heap_.transfer(archive);
    archive.keep(bytes_);
    archive.keep(serials_);
}

void Interpreter::for_each_finalized(const std::function<void(void*, std::size_t)>& visit) const {
    for (GCObject* const first : {G(main_)->finobj, G(main_)->tobefnz}) {
        for (GCObject* object = first; object != nullptr; object = object->next) {
            if (object->tt == LUA_VUSERDATA) {
                visit(getudatamem(gco2u(object)), gco2u(object)->len);
            }
        }
    }
}

void Interpreter::interrupt(int after) const {
    std::atomic_ref(G(main_)->due).store(after, std::memory_order_relaxed);
}

void Interpreter::number_functions(lua_State* lua) {
    const auto number_top = [&] {
        if (const lua_CFunction function = lua_tocfunction(lua, -1); ttislcf(&value_at(lua, -1))) {
            functions_.emplace(function, static_cast<int>(functions_.size()) + 1);
        }
    };
    for_each_value(lua, [&] { lua_istable(lua, -1) ? for_each_value(lua, number_top) : number_top(); });
}

int Interpreter::number_of(lua_CFunction function) const {
    const auto found = functions_.find(function);
    return found == functions_.end() ? 0 : found->second;
}

bool is_librarys(lua_State* lua, int index) {
    const TValue& value = value_at(lua, index);
    return ttislcf(&value) || ((ttisfunction(&value) || ttistable(&value)) &&
                               serial_of(*gcvalue(&value)) <= Interpreter::of(lua)->library_serials());
}

std::uint64_t serial_of(lua_State* lua, int index) { return serial_of(*gcvalue(&value_at(lua, index))); }

void raise_from_interrupt(lua_State* lua, const char* text) {
    // Between two instructions, the top may be anywhere below the function's variables.
    lua->top.p = isLua(lua->ci) ? std::max(lua->top.p, lua->ci->top.p) : lua->top.p;
    luaL_checkstack(lua, 2, nullptr);
    lua_pushstring(lua, text);
    lua_error(lua);
    std::abort();
}

int depth_of(const lua_State* lua) {
    int depth = 0;
    for (const CallInfo* call = lua->ci; call != &lua->base_ci; call = call->previous) {
        ++depth;
    }
    return depth;
}

void hook_every_coroutine(lua_State* lua, lua_Hook hook, int mask) {
    for (GCObject* object = G(lua)->allgc; object != nullptr; object = object->next) {
        if (object->tt == LUA_VTHREAD) {
            lua_sethook(gco2th(object), hook, mask, 0);
        }
    }
}

std::vector<int> lines_with_code(lua_State* lua) {
    std::vector<int> lines;
    add_lines(*getproto(&value_at(lua, -1)), lines);
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines;
}

}  // namespace tethys::interpreter

void tethys_lua_collecting(lua_State* lua, int begins) {
    if (const auto* const owner = tethys::interpreter::Interpreter::of(lua); owner && owner->on_collecting) {
        owner->on_collecting(begins != 0);
    }
}

void tethys_lua_interrupt(lua_State* lua) {
    if (const auto* const owner = tethys::interpreter::Interpreter::of(lua); owner && owner->on_interrupt) {
        owner->on_interrupt(lua);
    }
}
