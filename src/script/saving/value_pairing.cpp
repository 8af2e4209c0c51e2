// Which live tables and functions stand for those of a save.

#include "script/convert.hpp"
#include "script/saving/value_loader.hpp"

namespace tethys::script {

using interpreter::serial_of;
using saved::Kind;
using saved::Maker;

namespace {

/// For the value on top of the stack.
bool has_kind_of(lua_State* lua, const saved::Object& object) {
    switch (object.kind) {
        case Kind::table: return lua_istable(lua, -1) && !is_task(lua, -1);
        case Kind::function: return is_games_closure(lua, -1);
        case Kind::task: return is_task(lua, -1);
        default: return object.kind == Kind::other && object.name == name_of_type(lua, -1);
    }
}

/// For each string that just one table of the list at `index` has under a name, the place of that table. Zero
/// if more have it.
std::map<std::pair<std::string_view, std::string_view>, lua_Integer> places_by_strings(lua_State* lua,
                                                                                       int index) {
    std::map<std::pair<std::string_view, std::string_view>, lua_Integer> places;
    for (lua_Integer place = 1; lua_rawgeti(lua, index, place) == LUA_TTABLE; lua_pop(lua, 1), ++place) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            if (lua_type(lua, -2) == LUA_TSTRING && lua_type(lua, -1) == LUA_TSTRING) {
                const auto [entry, is_new] =
                    places.try_emplace({lua_tostring(lua, -2), lua_tostring(lua, -1)}, place);
                entry->second = is_new ? place : 0;
            }
        }
    }
    lua_pop(lua, 1);
    return places;
}

}  // namespace

ValueLoader::ValueLoader(Runtime& runtime, lua_State* lua, const saved::Scripts& records, Options options)
    : origins(runtime),
      lua_(lua),
      records_(records),
      options_(options),
      finder_(lua),
      fates_(records.objects.size()) {
    for (const saved::Object& object : records.objects) {
        detail::ByteReader::require(object.kind <= Kind::other &&
                                    (object.kind != Kind::function || object.number < records.code.size()));
        check(object.metatable.value);
        for (const saved::Entry& entry : object.entries) {
            check(entry.key);
            check(entry.value);
            detail::ByteReader::require(object.kind != Kind::function ||
                                        std::holds_alternative<std::string>(entry.key));
        }
    }
    std::ranges::transform(records.code, std::back_inserter(code_),
                           [&](const saved::Code& code) { return finder_.find(code, records.files); });
    lua_newtable(lua);
    values_ = lua_gettop(lua);
    push_library(runtime, lua);
    library_ = lua_gettop(lua);
}

void ValueLoader::check(const saved::Value& value) const {
    const auto* const reference = std::get_if<saved::Reference>(&value);
    detail::ByteReader::require(reference == nullptr || reference->place < records_.objects.size());
}

const saved::Object* ValueLoader::object_of(const saved::Value& value) const {
    check(value);
    const auto* const reference = std::get_if<saved::Reference>(&value);
    return reference ? &records_.objects[reference->place] : nullptr;
}

bool ValueLoader::is_given(const saved::Value& value) const {
    return object_of(value) != nullptr && fates_[std::get<saved::Reference>(value).place] != Fate::open;
}
bool ValueLoader::is_lost(const saved::Value& value) const {
    return object_of(value) != nullptr && fates_[std::get<saved::Reference>(value).place] == Fate::lost;
}

bool ValueLoader::push(const saved::Value& value) const {
    if (const auto* const reference = std::get_if<saved::Reference>(&value)) {
        push_object(reference->place);
        return !lua_isnil(lua_, -1);
    }
    if (const auto* const text = std::get_if<std::string>(&value)) {
        lua_pushlstring(lua_, text->data(), text->size());
    } else if (const auto* const whole = std::get_if<std::int64_t>(&value)) {
        lua_pushinteger(lua_, *whole);
    } else if (const auto* const real = std::get_if<double>(&value)) {
        lua_pushnumber(lua_, *real);
    } else {
        std::holds_alternative<bool>(value) ? lua_pushboolean(lua_, std::get<bool>(value) ? 1 : 0)
                                            : lua_pushnil(lua_);
    }
    return true;
}

void ValueLoader::give(std::size_t place) {
    fates_[place] = lua_isnil(lua_, -1) ? Fate::lost : Fate::untouched;
    lua_rawseti(lua_, values_, static_cast<lua_Integer>(place) + 1);
}

void ValueLoader::pair(const saved::Value& saved, bool untouched) {
    const saved::Object* const object = object_of(saved);
    if (object == nullptr || !has_kind_of(lua_, *object) || is_given(saved) ||
        !taken_.insert(lua_topointer(lua_, -1)).second) {
        lua_pop(lua_, 1);
        return;
    }
    const std::size_t place = std::get<saved::Reference>(saved).place;
    give(place);
    if (object->kind <= Kind::function && !untouched) {
        fates_[place] = Fate::paired;
        newly_paired_.push_back(place);
    }
}

void ValueLoader::pair_job_list(const saved::Value& saved, bool untouched) {
    if (const auto* const reference = std::get_if<saved::Reference>(&saved)) {
        job_lists_.insert(reference->place);
    }
    pair(saved, untouched);
}

bool ValueLoader::pair_function(const saved::Value& saved, bool or_changed) {
    const saved::Object* const object = object_of(saved);
    const bool may_fit = object != nullptr && object->kind == Kind::function &&
                         object->maker == Maker::init && !is_given(saved) && is_games_closure(lua_, -1) &&
                         origins.maker_of(serial_of(lua_, -1)) == Maker::init;
    if (!may_fit ||
        (code_of(*object) ? code_of(*object).code().digest != interpreter::digest_of_code(lua_, -1)
                          : !or_changed)) {
        lua_pop(lua_, 1);
        return false;
    }
    pair(saved);
    return is_given(saved);
}

std::uint32_t ValueLoader::push_live(int index, const saved::Entry& entry) const {
    if (lua_istable(lua_, index)) {
        push(entry.key);
        const std::uint32_t key = digest_of_value(lua_, -1);
        lua_rawget(lua_, index);
        return key;
    }
    const auto& wanted = std::get<std::string>(entry.key);
    for (int place = 1; const char* const name = lua_getupvalue(lua_, index, place); ++place) {
        if (name == wanted) {
            return digest_of_name(wanted);
        }
        lua_pop(lua_, 1);
    }
    lua_pushnil(lua_);
    return digest_of_name(wanted);
}

/// Pops the live value.
void ValueLoader::pair_entry(const saved::Object& owner, int index, const saved::Entry& entry,
                             std::uint32_t key) {
    const saved::Object& held = *object_of(entry.value);
    const bool has_serial = lua_istable(lua_, -1) || is_games_closure(lua_, -1);
    const bool is_as_begun = entry.as_begun && origins.began_with(lua_, serial_of(lua_, index), key, -1);
    // What a file has made is known only by where the files hold it, as an `init` may choose among such
    // things.
    const bool is_alike =
        has_serial && held.maker == origins.maker_of(serial_of(lua_, -1)) && held.maker == owner.maker;
    if (held.kind == Kind::function && held.maker == Maker::init && is_as_begun) {
        pair_function(entry.value, true);
    } else if (held.kind == Kind::other || (is_as_begun && is_alike && held.kind != Kind::task)) {
        pair(entry.value);
    } else {
        lua_pop(lua_, 1);
    }
}

/// A patch may have added tables to a file's list, or moved them. Each is known by its strings, such as its
/// name.
void ValueLoader::pair_moved_items(const saved::Object& list, int index) {
    const auto places = places_by_strings(lua_, index);
    for (const saved::Entry& item : list.entries) {
        const saved::Object* const table = object_of(item.value);
        if (table == nullptr || table->kind != Kind::table || table->maker != Maker::file ||
            !std::holds_alternative<std::int64_t>(item.key)) {
            continue;
        }
        std::map<lua_Integer, int> votes;
        for (const saved::Entry& field : table->entries) {
            const auto* const name = std::get_if<std::string>(&field.key);
            const auto* const text = std::get_if<std::string>(&field.value);
            const auto found = name != nullptr && text != nullptr && field.as_begun
                                   ? places.find({*name, *text})
                                   : places.end();
            if (found != places.end() && found->second != 0) {
                ++votes[found->second];
            }
        }
        const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
        if (best != votes.end()) {
            lua_rawgeti(lua_, index, best->first);
            origins.maker_of(serial_of(lua_, -1)) == Maker::file ? pair(item.value) : lua_pop(lua_, 1);
        }
    }
}

void ValueLoader::pair_entries(std::size_t place) {
    const saved::Object& object = records_.objects[place];
    if (job_lists_.contains(place)) {
        return;
    }
    push_object(place);
    const int index = lua_gettop(lua_);
    if (options_.patched && object.kind == Kind::table && object.maker == Maker::file) {
        pair_moved_items(object, index);
    }
    for (const saved::Entry& entry : object.entries) {
        if (object_of(entry.value) != nullptr && !is_given(entry.value)) {
            pair_entry(object, index, entry, push_live(index, entry));
        }
    }
    if (object_of(object.metatable.value) != nullptr && object.kind == Kind::table &&
        lua_getmetatable(lua_, index) != 0) {
        pair_entry(object, index, object.metatable, 0);
    }
    lua_pop(lua_, 1);
}

void ValueLoader::pair_the_rest() {
    for (; !newly_paired_.empty(); newly_paired_.pop_front()) {
        pair_entries(newly_paired_.front());
    }
}

}  // namespace tethys::script
