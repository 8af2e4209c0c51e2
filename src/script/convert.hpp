// Between C++ values and Lua's. `get` throws an error that says what it expected, and runs no script.

#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tethys/core/error.hpp>

#include "script/handle.hpp"
#include "script/vm.hpp"

namespace tethys::script {

template <class Type>
struct Tag {};

struct EnumInfo {
    const char* name;
    /// Empty past the last. The values count from zero.
    std::string_view (*word_of)(int value);

    std::vector<std::string_view> words() const;
};

struct StructInfo;

/// The named types that a description has used.
struct Catalog {
    std::map<std::string, const EnumInfo*> enums;
    std::map<std::string, const StructInfo*> structs;
};

/// Each has `name`, for the language server, and `get`, `push` or both.
template <class Type>
struct Convert;

/// Runs `read`, and says in its error where that was.
void within(std::string_view place, const std::function<void()>& read);

template <>
struct Convert<bool> {
    static std::string name(Catalog&) { return "boolean"; }
    static void push(lua_State* lua, bool value) { lua_pushboolean(lua, value ? 1 : 0); }

    static bool get(lua_State* lua, int index) {
        if (!lua_isboolean(lua, index)) {
            throw_mismatch(lua, index, "true or false");
        }
        return lua_toboolean(lua, index) != 0;
    }
};

template <std::floating_point Real>
struct Convert<Real> {
    static std::string name(Catalog&) { return "number"; }
    static void push(lua_State* lua, Real value) { lua_pushnumber(lua, static_cast<lua_Number>(value)); }

    static Real get(lua_State* lua, int index) {
        int is_number = 0;
        const lua_Number value = lua_tonumberx(lua, index, &is_number);
        if (is_number == 0 ||
            !(std::abs(value) <= static_cast<lua_Number>(std::numeric_limits<Real>::max()))) {
            throw_mismatch(lua, index, "a finite number");
        }
        return static_cast<Real>(value);
    }
};

template <std::integral Whole>
struct Convert<Whole> {
    static std::string name(Catalog&) { return "integer"; }
    static void push(lua_State* lua, Whole value) { lua_pushinteger(lua, static_cast<lua_Integer>(value)); }

    static Whole get(lua_State* lua, int index) {
        int is_whole = 0;
        const lua_Integer value = lua_tointegerx(lua, index, &is_whole);
        if (is_whole == 0 || !std::in_range<Whole>(value)) {
            throw_mismatch(lua, index, is_whole == 0 ? "a whole number" : "a whole number that is in range");
        }
        return static_cast<Whole>(value);
    }
};

template <>
struct Convert<std::string_view> {
    static std::string name(Catalog&) { return "string"; }
    static void push(lua_State* lua, std::string_view text) {
        lua_pushlstring(lua, text.data(), text.size());
    }

    /// A number will do. The result lasts as long as the value is on the stack.
    static std::string_view get(lua_State* lua, int index) {
        std::size_t size = 0;
        const char* const text = lua_tolstring(lua, index, &size);
        if (!text) {
            throw_mismatch(lua, index, "a string");
        }
        return {text, size};
    }
};

template <>
struct Convert<std::string> : Convert<std::string_view> {
    static std::string get(lua_State* lua, int index) {
        return std::string(Convert<std::string_view>::get(lua, index));
    }
};

/// Any value.
template <>
struct Convert<Ref> {
    static std::string name(Catalog&) { return "any"; }
    static void push(lua_State* lua, const Ref& value) { value.push(lua); }
    static Ref get(lua_State* lua, int index) { return {lua, index}; }
};

/// A value that stays at that index of the stack for as long as it is needed.
struct OnStack {
    int index;
};

template <>
struct Convert<OnStack> {
    static void push(lua_State* lua, OnStack value) { lua_pushvalue(lua, value.index); }
};

template <class Value>
concept Pushable = requires(lua_State* lua, const Value& value) { Convert<Value>::push(lua, value); };

template <class Value>
concept Gettable = requires(lua_State* lua) { Convert<Value>::get(lua, 1); };

template <class Value>
void push(lua_State* lua, const Value& value) {
    Convert<Value>::push(lua, value);
}

template <class Value>
struct Convert<std::optional<Value>> {
    static std::string name(Catalog& catalog) { return Convert<Value>::name(catalog) + "|nil"; }

    static void push(lua_State* lua, const std::optional<Value>& value)
        requires Pushable<Value>
    {
        value ? Convert<Value>::push(lua, *value) : lua_pushnil(lua);
    }

    static std::optional<Value> get(lua_State* lua, int index) {
        return lua_isnoneornil(lua, index) ? std::nullopt
                                           : std::optional<Value>(Convert<Value>::get(lua, index));
    }
};

/// Calls `read` with the index on the stack of each item of the list at `index`.
void for_each_item(lua_State* lua, int index, const std::function<void(int)>& read);

template <class Item>
struct Convert<std::vector<Item>> {
    static std::string name(Catalog& catalog) { return Convert<Item>::name(catalog) + "[]"; }

    static void push(lua_State* lua, const std::vector<Item>& items)
        requires Pushable<Item>
    {
        luaL_checkstack(lua, 3, nullptr);
        lua_createtable(lua, static_cast<int>(items.size()), 0);
        for (lua_Integer place = 0; const Item& item : items) {
            Convert<Item>::push(lua, item);
            lua_rawseti(lua, -2, ++place);
        }
    }

    static std::vector<Item> get(lua_State* lua, int index)
        requires Gettable<Item>
    {
        std::vector<Item> items;
        for_each_item(lua, index, [&](int item) { items.push_back(Convert<Item>::get(lua, item)); });
        return items;
    }
};

int value_of_word(const EnumInfo& info, std::string_view word);

template <class Enum>
    requires requires { enum_info(Tag<Enum>()); }
struct Convert<Enum> {
    static constexpr EnumInfo info = enum_info(Tag<Enum>());

    static std::string name(Catalog& catalog) { return catalog.enums.emplace(info.name, &info).first->first; }
    static void push(lua_State* lua, Enum value) { script::push(lua, info.word_of(static_cast<int>(value))); }
    static Enum get(lua_State* lua, int index) {
        return static_cast<Enum>(value_of_word(info, Convert<std::string_view>::get(lua, index)));
    }
};

/// One member of a struct that is a table in Lua.
struct Field {
    const char* name;
    std::string (*type_name)(Catalog&);
    /// Either may be null. They are given the struct's address plus `offset`.
    void (*read)(lua_State*, int index, void* member);
    void (*push)(lua_State*, const void* member);
    std::ptrdiff_t offset;
    /// The member as it is by default. Null if `push` is, or if it is nil.
    const void* initial = nullptr;
    /// For a handle that may be empty.
    bool may_be_nil = false;
};

struct StructInfo {
    const char* name;
    std::vector<Field> fields;
    /// Only the engine makes these, so each field is there unless its type says otherwise.
    bool is_result = false;
};

/// Nil leaves all as it is. An unknown key is an error that offers the nearest.
void read_struct(lua_State* lua, int index, const StructInfo& info, void* object);
void push_struct(lua_State* lua, const StructInfo& info, const void* object);

template <class Type>
concept Struct = requires { struct_info(Tag<Type>()); };

template <Struct Type>
struct Convert<Type> {
    static const StructInfo& info() { return struct_info(Tag<Type>()); }

    static std::string name(Catalog& catalog) {
        return catalog.structs.emplace(info().name, &info()).first->first;
    }
    static void push(lua_State* lua, const Type& value) { push_struct(lua, info(), &value); }

    static Type get(lua_State* lua, int index) {
        Type value{};
        read_struct(lua, index, info(), &value);
        return value;
    }
};

template <class Type>
concept Handle = requires { handle_type(Tag<Type>()); };

/// An empty one is nil.
template <Handle Type>
struct Convert<Type> {
    static_assert(alignof(Type) <= alignof(HandleHeader));

    static std::string name(Catalog&) { return handle_type(Tag<Type>()).name; }
    static const Type& get(lua_State* lua, int index) {
        return *static_cast<const Type*>(value_at(lua, index, handle_type(Tag<Type>())));
    }

    static void push(lua_State* lua, const Type& value) {
        if (is_empty_handle(Tag<Type>(), value)) {
            lua_pushnil(lua);
            return;
        }
        const auto copy = [](void* place, const void* original) {
            new (place) Type(*static_cast<const Type*>(original));
        };
        const bool is_new = push_handle(lua, handle_type(Tag<Type>()), &value, copy);
        if constexpr (requires { weight_of_handle(Tag<Type>(), value); }) {
            Vm::of(lua).note_outside_memory(lua, is_new ? weight_of_handle(Tag<Type>(), value) : 0);
        }
    }
};

/// A few numbers, such as a point. In a table they are a table, by name or in order; as arguments and
/// results, they stand side by side.
template <class Type>
concept Tuple = requires { part_names(Tag<Type>()); };

void read_parts(lua_State* lua, int index, std::span<const char* const> names,
                const std::function<void(std::size_t)>& read_top);

template <Tuple Type>
struct Convert<Type> {
    static constexpr auto names = part_names(Tag<Type>()).names;
    using Number = typename decltype(part_names(Tag<Type>()))::Number;
    using Parts = std::array<Number, names.size()>;

    static std::string name(Catalog&) { return part_names(Tag<Type>()).type_name; }

    static void push(lua_State* lua, const Type& value) {
        luaL_checkstack(lua, 3, nullptr);
        lua_createtable(lua, 0, names.size());
        for (std::size_t part = 0; const Number number : std::bit_cast<Parts>(value)) {
            script::push(lua, number);
            lua_setfield(lua, -2, names[part++]);
        }
    }

    static Type get(lua_State* lua, int index) {
        Parts parts{};
        read_parts(lua, index, names, [&](std::size_t part) { parts[part] = Convert<Number>::get(lua, -1); });
        return std::bit_cast<Type>(parts);
    }
};

/// Pushes a value as an argument or a result, and says how many that took.
template <class Value>
int push_spread(lua_State* lua, const Value& value) {
    if constexpr (Tuple<Value>) {
        for (const auto number : std::bit_cast<typename Convert<Value>::Parts>(value)) {
            push(lua, number);
        }
        return Convert<Value>::names.size();
    } else {
        push(lua, value);
        return 1;
    }
}

template <class Value>
void name_spread(Catalog& catalog, std::vector<std::string>& names) {
    if constexpr (Tuple<Value>) {
        names.insert(names.end(), Convert<Value>::names.size(),
                     Convert<typename Convert<Value>::Number>::name(catalog));
    } else {
        names.push_back(Convert<Value>::name(catalog));
    }
}

/// "name: type", with a name that is made from the type.
std::string name_of_parameter(const std::string& type);
std::string name_of_function(const std::vector<std::string>& parameters, const std::string& result);

template <class Value>
void name_parameters(Catalog& catalog, std::vector<std::string>& parameters) {
    if constexpr (Tuple<Value>) {
        for (const char* const part : Convert<Value>::names) {
            parameters.push_back(std::string(part) + ": " +
                                 Convert<typename Convert<Value>::Number>::name(catalog));
        }
    } else {
        parameters.push_back(name_of_parameter(Convert<Value>::name(catalog)));
    }
}

/// A Lua function that the engine calls, for the script that gave it. While scripts are halted, it does
/// nothing.
template <class Result, class... Arguments>
struct Callback {
    Ref function;
    std::shared_ptr<Owner> owner;

    Result operator()(Arguments... arguments) const {
        std::conditional_t<std::is_void_v<Result>, bool, Result> result{};
        const auto call = [&](lua_State* lua) {
            function.push(lua);
            int count = 0;
            ((count += push_spread(lua, arguments)), ...);
            lua_call(lua, count, 1);
            if constexpr (!std::is_void_v<Result>) {
                within("what a function that was given to the engine has returned",
                       [&] { result = Convert<Result>::get(lua, -1); });
            }
        };
        if (function) {
            Vm::of(function.main_thread()).enter(owner, call);
        }
        return static_cast<Result>(result);
    }
};

template <class Result, class... Arguments>
struct Convert<Callback<Result, Arguments...>> {
    static std::string name(Catalog& catalog) {
        std::vector<std::string> parameters;
        (name_parameters<std::decay_t<Arguments>>(catalog, parameters), ...);
        if constexpr (std::is_void_v<Result>) {
            return name_of_function(parameters, {});
        } else {
            return name_of_function(parameters, Convert<Result>::name(catalog));
        }
    }

    static Callback<Result, Arguments...> get(lua_State* lua, int index) {
        if (!lua_isfunction(lua, index)) {
            throw_mismatch(lua, index, "a function");
        }
        return {Ref(lua, index), Vm::of(lua).owner};
    }
};

template <class Result, class... Arguments>
struct Convert<std::function<Result(Arguments...)>> : Convert<Callback<Result, Arguments...>> {
    static std::function<Result(Arguments...)> get(lua_State* lua, int index) {
        return Convert<Callback<Result, Arguments...>>::get(lua, index);
    }
};

}  // namespace tethys::script
