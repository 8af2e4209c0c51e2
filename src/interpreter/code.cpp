#include "interpreter/code.hpp"

#include <string_view>

#include <tethys/core/state_hash.hpp>

#include "interpreter/insides.hpp"

namespace tethys::interpreter {

namespace {

std::string_view letters_of(const TString* text) {
    return text ? std::string_view(getstr(text), tsslen(text)) : "";
}

const Proto& proto_at(lua_State* lua, int index) { return *clLvalue(&value_at(lua, index))->p; }

std::uint64_t digest_of(const Proto& code) {
    StateHash hash;
    hash.add(std::string_view(reinterpret_cast<const char*>(code.code),
                              sizeof(Instruction) * static_cast<std::size_t>(code.sizecode)));
    for (int index = 0; index < code.sizek; ++index) {
        if (const TValue& constant = code.k[index]; ttisstring(&constant)) {
            hash.add(letters_of(tsvalue(&constant)));
        } else if (ttisnumber(&constant)) {
            hash.add(nvalue(&constant));
        }
    }
    for (int index = 0; index < code.sizeupvalues; ++index) {
        hash.add(letters_of(code.upvalues[index].name));
    }
    return hash.value();
}

void add_code(const Proto& code, Code entry, std::vector<Code>& all) {
    const std::size_t place = all.size();
    entry.digest = digest_of(code);
    entry.line = code.linedefined;
    entry.last_line = code.lastlinedefined;
    for (int index = 0; index < code.sizeupvalues; ++index) {
        entry.upvalues.emplace_back(letters_of(code.upvalues[index].name));
    }
    all.push_back(std::move(entry));
    const auto count = static_cast<std::size_t>(code.sizep);
    for (std::size_t index = 0; index < count; ++index) {
        add_code(*code.p[index], {.parent = place, .siblings = count, .ordinal = index}, all);
    }
}

Proto* proto_in(Proto* chunk, const std::vector<Code>& code, std::size_t place) {
    return place == 0 ? chunk : proto_in(chunk, code, code[place].parent)->p[code[place].ordinal];
}

}  // namespace

std::uint64_t digest_of_code(lua_State* lua, int index) { return digest_of(proto_at(lua, index)); }

std::uint64_t digest_of_wait(const lua_State* coroutine) {
    StateHash hash;
    for (const CallInfo* call = coroutine->ci; call != &coroutine->base_ci; call = call->previous) {
        if (isLua(call)) {
            const Proto* const code = clLvalue(s2v(call->func.p))->p;
            hash.add(digest_of(*code));
            hash.add(pcRel(call->u.l.savedpc, code));
        }
    }
    return hash.value();
}

std::vector<Code> list_code(lua_State* lua, int index) {
    std::vector<Code> all;
    add_code(proto_at(lua, index), {}, all);
    return all;
}

void push_closure(lua_State* lua, int index, const std::vector<Code>& code, std::size_t place) {
    Proto* const wanted = proto_in(clLvalue(&value_at(lua, index))->p, code, place);
    lua_pushnil(lua);
    LClosure* const closure = luaF_newLclosure(lua, wanted->sizeupvalues);
    closure->p = wanted;
    setclLvalue2s(lua, lua->top.p - 1, closure);
    luaF_initupvals(lua, closure);
}

}  // namespace tethys::interpreter
