// Makes the tables and the functions that a load lacks, and gives all their entries.

#include <numeric>

#include <fmt/core.h>

#include "script/convert.hpp"
#include "script/saving/value_loader.hpp"

namespace tethys::script {

namespace {

const saved::Entry* upvalue_named(const saved::Object& function, std::string_view name) {
    const auto found = std::ranges::find(
        function.entries, name,
        [](const saved::Entry& entry) -> std::string_view { return std::get<std::string>(entry.key); });
    return found == function.entries.end() ? nullptr : &*found;
}

/// Such a one would be refused as a key.
bool is_no_key(lua_State* lua, int index) {
    return lua_isnil(lua, index) || lua_rawequal(lua, index, index) == 0;
}

std::string tell_of_loss(const saved::Code& code, const std::string* upvalue) {
    if (code.file.empty()) {
        return "a function that is in no file, such as one from load, is left out of the load";
    }
    return fmt::format("{}:{}: the function that was here is left out of the load, as {}", code.file,
                       code.line,
                       upvalue ? fmt::format("the save has no value for its upvalue \"{}\"", *upvalue)
                               : "the file no longer has it");
}

}  // namespace

void ValueLoader::note_variables() {
    for (std::size_t place = 0; place < fates_.size(); ++place) {
        const saved::Object& function = records_.objects[place];
        if (function.kind != saved::Kind::function || fates_[place] != Fate::paired) {
            continue;
        }
        push_object(place);
        for (int upvalue = 1; const char* const name = lua_getupvalue(lua_, -1, upvalue); ++upvalue) {
            lua_pop(lua_, 1);
            if (const saved::Entry* const entry = upvalue_named(function, name)) {
                Variable& known =
                    variables_.try_emplace(entry->variable, Variable{place, upvalue}).first->second;
                known = function.maker == saved::Maker::file ? Variable{place, upvalue} : known;
            }
            if (function.maker == saved::Maker::file) {
                file_variables_.try_emplace(
                    {records_.code[static_cast<std::size_t>(function.number)].file, name},
                    Variable{place, upvalue});
            }
        }
        lua_pop(lua_, 1);
    }
}

const std::string* ValueLoader::missing_upvalue(const saved::Object& function) const {
    const std::string& file = records_.code[static_cast<std::size_t>(function.number)].file;
    const std::vector<std::string>& names = code_of(function).code().upvalues;
    const auto missing = std::ranges::find_if_not(names, [&](const std::string& name) {
        const saved::Entry* const entry = upvalue_named(function, name);
        return entry ? variables_.contains(entry->variable) || !is_lost(entry->value)
                     : file_variables_.contains({file, name});
    });
    return missing == names.end() ? nullptr : &*missing;
}

/// One that lacks an upvalue would fail when it is called.
void ValueLoader::find_lost_functions(const std::function<void(const std::string&)>& warn) {
    constexpr int longest_chain = 32;
    bool changed = true;
    for (int round = 0; round < longest_chain && std::exchange(changed, false); ++round) {
        for (std::size_t place = fates_.size(); place-- > 0;) {
            const saved::Object& object = records_.objects[place];
            if (fates_[place] != Fate::open || object.kind != saved::Kind::function) {
                continue;
            }
            const std::string* const upvalue = code_of(object) ? missing_upvalue(object) : nullptr;
            if (code_of(object) && upvalue == nullptr) {
                continue;
            }
            fates_[place] = Fate::lost;
            changed = true;
            // A patch that takes one out of a file means that.
            if (object.maker != saved::Maker::file) {
                warn(tell_of_loss(records_.code[static_cast<std::size_t>(object.number)], upvalue));
            }
        }
    }
}

void ValueLoader::make(std::size_t place) {
    const saved::Object& object = records_.objects[place];
    object.kind == saved::Kind::table ? lua_newtable(lua_) : finder_.push_closure(code_of(object));
    give(place);
    fates_[place] = Fate::made;
}

bool ValueLoader::follows_patch(std::size_t place, const saved::Entry& entry, std::uint32_t key) const {
    if (!options_.patched || !entry.as_begun || fates_[place] != Fate::paired ||
        records_.objects[place].maker != saved::Maker::file) {
        return false;
    }
    push_object(place);
    push(entry.value);
    const bool is_unchanged = origins.began_with(lua_, interpreter::serial_of(lua_, -2), key, -1);
    lua_pop(lua_, 2);
    return !is_unchanged;
}

/// The key and the value are on top of the stack.
bool ValueLoader::keeps_unsaved_key(const saved::Object& table, int index) const {
    const std::uint64_t serial = interpreter::serial_of(lua_, index);
    const std::uint32_t key = digest_of_value(lua_, -2);
    const bool is_new =
        origins.marks_for(serial).find(serial, key) && std::ranges::count(table.lost_keys, key) == 0;
    if (interpreter::is_librarys(lua_, index)) {
        // An `init` may have set a new global.
        return interpreter::is_librarys(lua_, -1) || (!options_.undoing && (is_new || options_.patched));
    }
    return is_new && !options_.undoing &&
           (table.maker == saved::Maker::file || (options_.patched && lua_type(lua_, -2) == LUA_TSTRING));
}

void ValueLoader::fill_table(std::size_t place, int index) {
    const saved::Object& table = records_.objects[place];
    const bool is_paired = fates_[place] == Fate::paired;
    is_paired ? lua_newtable(lua_) : lua_pushnil(lua_);
    const int saved_keys = index + 1;
    for (const saved::Entry& entry : table.entries) {
        lua_settop(lua_, saved_keys);
        if (push(entry.key); is_no_key(lua_, -1)) {
            continue;
        }
        if (is_paired) {
            lua_pushvalue(lua_, -1);
            lua_pushboolean(lua_, 1);
            lua_rawset(lua_, saved_keys);
        }
        if (!(is_paired && follows_patch(place, entry, digest_of_value(lua_, -1))) && push(entry.value)) {
            lua_rawset(lua_, index);
        }
    }
    lua_settop(lua_, saved_keys);
    for (lua_pushnil(lua_); is_paired && lua_next(lua_, index) != 0; lua_settop(lua_, saved_keys + 1)) {
        const bool is_kept = keeps_unsaved_key(table, index);
        if (lua_pushvalue(lua_, -2); !is_kept && lua_rawget(lua_, saved_keys) == LUA_TNIL) {
            lua_pushvalue(lua_, saved_keys + 1);
            lua_pushnil(lua_);
            lua_rawset(lua_, index);
        }
    }
}

void ValueLoader::fill_function(std::size_t place, int index) {
    const saved::Object& function = records_.objects[place];
    for (int upvalue = 1; const char* const name = lua_getupvalue(lua_, index, upvalue); ++upvalue) {
        const saved::Entry* const entry = upvalue_named(function, name);
        if (fates_[place] == Fate::made) {
            const Variable shared =
                entry ? variables_.try_emplace(entry->variable, Variable{place, upvalue}).first->second
                      : file_variables_.at(
                            {records_.code[static_cast<std::size_t>(function.number)].file, name});
            if (shared.function != place) {
                push_object(shared.function);
                lua_upvaluejoin(lua_, index, upvalue, -1, shared.upvalue);
                lua_settop(lua_, index);
                continue;
            }
        }
        // An `init` shares the variables of its file, and must not bring back what a patch has changed of
        // those.
        const std::size_t keeper =
            entry && variables_.contains(entry->variable) ? variables_.at(entry->variable).function : place;
        const bool is_files = records_.objects[keeper].maker == saved::Maker::file &&
                              function.maker != saved::Maker::file && fates_[keeper] == Fate::paired;
        if (entry != nullptr && !is_files && !follows_patch(place, *entry, digest_of_name(name)) &&
            push(entry->value)) {
            lua_setupvalue(lua_, index, upvalue);
        }
        lua_settop(lua_, index);
    }
}

void ValueLoader::push_from_library(std::string_view names) const {
    for (lua_pushnil(lua_); !names.empty() && lua_isnil(lua_, -1);) {
        const std::string name(names.substr(0, names.find(' ')));
        names.remove_prefix(std::min(name.size() + 1, names.size()));
        lua_pop(lua_, 1);
        lua_getfield(lua_, library_, name.c_str());
    }
}

void ValueLoader::give_metatable(std::size_t place, int index) {
    const saved::Object& object = records_.objects[place];
    if (object.kind == saved::Kind::table && !follows_patch(place, object.metatable, 0) &&
        push(object.metatable.value) && (lua_isnil(lua_, -1) || lua_istable(lua_, -1))) {
        // No script can give a table a finaliser, and no save may.
        if (!lua_istable(lua_, -1) || push_field(lua_, -1, "__gc") == LUA_TNIL) {
            lua_settop(lua_, index + 1);
            lua_setmetatable(lua_, index);
        }
    }
}

void ValueLoader::for_each_to_fill(const std::function<void(std::size_t place, int index)>& fill) {
    for (std::size_t place = 0; place < fates_.size(); ++place) {
        const bool stays = records_.objects[place].maker == saved::Maker::file && !options_.with_files;
        if (fates_[place] == Fate::made || (fates_[place] == Fate::paired && !stays)) {
            push_object(place);
            const int index = lua_gettop(lua_);
            fill(place, index);
            lua_settop(lua_, index - 1);
        }
    }
}

void ValueLoader::apply(const std::function<void(const std::string&)>& warn) {
    std::vector<std::size_t> by_age(fates_.size());
    std::iota(by_age.begin(), by_age.end(), std::size_t{0});
    // Tables and functions go by their age where they are keys.
    std::ranges::stable_sort(by_age, {},
                             [this](std::size_t place) { return records_.objects[place].serial; });
    for (const std::size_t place : by_age) {
        if (const saved::Object& object = records_.objects[place];
            fates_[place] == Fate::open && object.kind > saved::Kind::function) {
            push_from_library(object.kind == saved::Kind::library ? object.name : std::string_view());
            give(place);
        }
    }
    note_variables();
    find_lost_functions(warn);
    for (const std::size_t place : by_age) {
        if (fates_[place] == Fate::open) {
            make(place);
        }
    }
    for_each_to_fill([this](std::size_t place, int index) {
        records_.objects[place].kind == saved::Kind::table ? fill_table(place, index)
                                                           : fill_function(place, index);
    });
    for_each_to_fill([this](std::size_t place, int index) { give_metatable(place, index); });
}

}  // namespace tethys::script
