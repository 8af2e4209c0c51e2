#include "interpreter/inspector.hpp"

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include <fmt/core.h>

#include "core/transfer.hpp"
#include "interpreter/insides.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/key_order.hpp"

namespace tethys::interpreter {

using detail::Reading;

class Inspector::Walker {
public:
    Walker(lua_State* lua, Archive& archive, std::function<void(void*, std::size_t)> inspect_userdata)
        : lua_(lua), archive_(archive), inspect_userdata_(std::move(inspect_userdata)) {}

    /// From the nearest on, so that a long chain needs no deep stack and each name is the shortest.
    void walk(std::string_view name, int key) {
        path_.clear();
        show(name, *luaH_getint(hvalue(&G(lua_)->l_registry), key));
        for (; !waiting_.empty(); waiting_.pop_front()) {
            path_ = std::move(waiting_.front().path);
            const detail::FieldGroup group(archive_, path_);
            show_contents(*waiting_.front().object);
        }
    }

private:
    struct Waiting {
        GCObject* object;
        /// Empty unless the archive wants names.
        std::string path;
    };

    static std::string_view text_of(const TString& text) { return {getstr(&text), tsslen(&text)}; }

    bool is_librarys(const GCObject& object) const { return serial_of(object) <= library_serials_; }

    bool is_library_function(const TValue& value) const {
        return ttislcf(&value) || (ttisfunction(&value) && is_librarys(*gcvalue(&value)));
    }

    void say(std::string_view name, std::string_view word) const {
        walk_.read(name, {Reading::Type::word, 0, word});
    }

    void show(std::string_view name, const TValue& value) {
        if (ttisinteger(&value)) {
            walk_.read(name, Reading::of(ivalue(&value)));
        } else if (ttisfloat(&value)) {
            walk_.read(name, Reading::of(fltvalue(&value)));
        } else if (ttisboolean(&value)) {
            walk_.read(name, Reading::of(ttistrue(&value) != 0));
        } else if (ttisstring(&value)) {
            walk_.read(name, {Reading::Type::text, 0, text_of(*tsvalue(&value))});
        } else {
            say(name, ttisnil(&value) ? "nil" : lua_typename(lua_, ttype(&value)));
            if (iscollectable(&value) && !is_library_function(value)) {
                show_object(name, *gcvalue(&value));
            }
        }
    }

    void show_object(std::string_view name, GCObject& object) {
        const detail::FieldGroup group(archive_, name);
        const auto [known, is_new] = numbers_.try_emplace(&object, numbers_.size());
        walk_.read("(which one)", Reading::of(is_new ? 0 : known->second + 1));
        if (is_new) {
            waiting_.push_back({&object, walk_.detailed ? joined(name) + place_of(object) : std::string()});
        }
    }

    /// Such as "(hero.lua:12)" for a function.
    static std::string place_of(GCObject& object) {
        const Proto* const code = object.tt == LUA_VLCL ? gco2lcl(&object)->p : nullptr;
        if (code == nullptr || code->source == nullptr) {
            return {};
        }
        const std::string_view source = text_of(*code->source);
        return source.starts_with('@') ? fmt::format("({}:{})", source.substr(1), code->linedefined) : "";
    }

    std::string joined(std::string_view name) const {
        constexpr std::size_t longest = 300;
        if (path_.size() > longest) {
            return path_.ends_with("…") ? path_ : path_ + "…";
        }
        return fmt::format("{}{}{}", path_, path_.empty() || name.starts_with('[') ? "" : ".", name);
    }

    void show_contents(GCObject& object) {
        switch (object.tt) {
            case LUA_VTABLE: show_table(*gco2t(&object)); break;
            case LUA_VLCL: show_upvalues(*gco2lcl(&object)); break;
            case LUA_VTHREAD: show_coroutine(*gco2th(&object)); break;
            case LUA_VUSERDATA: inspect_userdata_(getudatamem(gco2u(&object)), gco2u(&object)->len); break;
            default:
                // A C function's upvalues are its own affair, but for the coroutine of `coroutine.wrap`.
                if (const CClosure& closure = *gco2ccl(&object);
                    closure.nupvalues == 1 && ttisthread(&closure.upvalue[0])) {
                    show("(coroutine)", closure.upvalue[0]);
                }
        }
    }

    void show_entry(const TValue& key, const TValue& value) {
        show("(a key)", key);
        if (ttisstring(&key) || !walk_.detailed) {
            show(ttisstring(&key) ? text_of(*tsvalue(&key)) : "", value);
        } else {
            show(ttisinteger(&key) ? fmt::format("[{}]", ivalue(&key))
                                   : fmt::format("[a {}]", lua_typename(lua_, ttype(&key))),
                 value);
        }
    }

    void show_table(Table& table) {
        if (const TValue* const mode =
                table.metatable ? luaH_getshortstr(table.metatable, G(lua_)->tmname[TM_MODE]) : nullptr;
            mode != nullptr && ttisstring(mode)) {
            return;
        }
        const bool in_library = is_librarys(*obj2gco(&table));
        for (unsigned index = 0; index < array_size_of(table); ++index) {
            if (!isempty(&table.array[index])) {
                show_entry({{.i = lua_Integer{index} + 1}, LUA_VNUMINT}, table.array[index]);
            }
        }
        nodes_.clear();
        for (unsigned node = 0; node < node_count_of(table); ++node) {
            if (is_occupied(table.node[node]) &&
                !(in_library && is_library_function(table.node[node].i_val))) {
                nodes_.push_back(node);
            }
        }
        std::ranges::sort(nodes_, [&](unsigned one, unsigned other) {
            return comes_before(lua_, key_of(table.node[one]), key_of(table.node[other]));
        });
        for (const unsigned node : nodes_) {
            show_entry(key_of(table.node[node]), table.node[node].i_val);
        }
        say("(a key)", "missing");
        if (table.metatable != nullptr && !is_librarys(*obj2gco(table.metatable))) {
            show_object("(metatable)", *obj2gco(table.metatable));
        }
    }

    void show_upvalues(const LClosure& closure) {
        for (int index = 0; index < closure.nupvalues; ++index) {
            const TString* const name = closure.p->upvalues[index].name;
            show(name ? text_of(*name) : "?", *closure.upvals[index]->v.p);
        }
    }

    /// Only variables that have names: the other slots may hold anything that the collector has not cleared.
    void show_coroutine(lua_State& thread) {
        if (thread.status == LUA_OK && thread.ci == &thread.base_ci && thread.top.p > thread.ci->func.p + 1 &&
            &thread != G(lua_)->mainthread) {
            show("(function)", *s2v(thread.ci->func.p + 1));
        }
        for (const CallInfo* call = thread.ci; thread.status == LUA_YIELD && call != &thread.base_ci;
             call = call->previous) {
            if (!isLua(call)) {
                continue;
            }
            const Proto* const code = clLvalue(s2v(call->func.p))->p;
            const int place = pcRel(call->u.l.savedpc, code);
            show("(function)", *s2v(call->func.p));
            walk_.read("(instruction)", Reading::of(place));
            for (int number = 1; const char* const name = luaF_getlocalname(code, number, place); ++number) {
                if (*name != '(') {
                    show(name, *s2v(call->func.p + number));
                }
            }
        }
    }

    lua_State* lua_;
    Archive& archive_;
    detail::Walk& walk_ = detail::walk_of(archive_);
    std::function<void(void*, std::size_t)> inspect_userdata_;
    std::uint64_t library_serials_ = Interpreter::of(lua_)->library_serials();
    std::unordered_map<const GCObject*, std::size_t> numbers_;
    std::deque<Waiting> waiting_;
    /// That of the object whose contents are being shown.
    std::string path_;
    std::vector<unsigned> nodes_;
};

Inspector::Inspector(lua_State* lua, Archive& archive,
                     std::function<void(void*, std::size_t)> inspect_userdata)
    : walker_(std::make_unique<Walker>(lua, archive, std::move(inspect_userdata))) {}

Inspector::~Inspector() = default;

void Inspector::inspect(std::string_view name, int key) { walker_->walk(name, key); }

}  // namespace tethys::interpreter
