// What the tests of the Lua API must do between them.

#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "assets/files.hpp"
#include "lua/suite.hpp"
#include "script/binder.hpp"

namespace tethys::test {
namespace {

using script::Api;
using script::Function;
using script::Group;
using Functions = std::set<const Function*>;

/// The upvalues of a spy. A binding looks for its description in the first.
constexpr int description = lua_upvalueindex(1);
constexpr int original = lua_upvalueindex(2);
constexpr int returned = lua_upvalueindex(3);

const Function* spied_function(lua_State* lua) {
    return static_cast<const Function*>(lua_touserdata(lua, description));
}

int note_return(lua_State* lua, int results) {
    if (results == 1 && lua_isnil(lua, -1)) {
        script::Catalog catalog;
        const std::string type = spied_function(lua)->signature(catalog).results.at(0);
        EXPECT_TRUE(type.ends_with("|nil") || type == "any")
            << spied_function(lua)->name << " gives nil, and does not say so";
    }
    static_cast<Functions*>(lua_touserdata(lua, returned))->insert(spied_function(lua));
    return results;
}

int finish_call(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    return note_return(lua, lua_gettop(lua));
}

/// Stands in for a function, and notes when that returns without an error.
int spy(lua_State* lua) {
    if (const lua_CFunction binding = spied_function(lua)->call) {
        return note_return(lua, binding(lua));
    }
    lua_pushvalue(lua, original);
    lua_insert(lua, 1);
    lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, finish_call);
    return finish_call(lua, LUA_OK, 0);
}

/// On the table at the top of the stack.
void plant_spies(lua_State* lua, const Group& group, Functions& called) {
    for (const Function& function : group.functions) {
        lua_pushlightuserdata(lua, const_cast<Function*>(&function));
        lua_getfield(lua, -2, function.name.c_str());
        lua_pushlightuserdata(lua, &called);
        lua_pushcclosure(lua, spy, 3);
        lua_setfield(lua, -2, function.name.c_str());
    }
}

bool is_a(const script::HandleType* type, const script::HandleType* base) {
    return type != nullptr && (type == base || is_a(type->base, base));
}

void spy_on_api(lua_State* lua, Functions& called) {
    for (const Group& group : Api::get().groups()) {
        group.type ? script::push_methods(lua, *group.type) : void(lua_getglobal(lua, group.name.c_str()));
        // A type has its own copies of the methods that it inherits.
        for (const Group& source : Api::get().groups()) {
            if (&source == &group || is_a(group.type, source.type)) {
                plant_spies(lua, source, called);
            }
        }
        lua_pop(lua, 1);
    }
}

TEST(Suite, CallsEveryFunctionWithValidArguments) {
    Functions called;
    for (const script::TestCase& test : all_lua_tests()) {
        // Its random arguments are sometimes valid, but it looks at no result.
        if (test.file != "misuse_test.lua") {
            script::run_test(suite_folder, test, [&](lua_State* lua) { spy_on_api(lua, called); });
        }
    }

    std::string missing;
    for (const Group& group : Api::get().groups()) {
        for (const Function& function : group.functions) {
            missing += called.contains(&function) ? "" : group.name + "." + function.name + " ";
        }
    }
    EXPECT_EQ(missing, "") << "no test in tests/lua/game calls these";
}

TEST(Suite, ExpectsAnErrorOnlyByItsMessage) {
    for (const std::string& file : script::list_test_files(suite_folder)) {
        const std::string source = detail::read_file(fmt::format("{}/{}", suite_folder, file));
        EXPECT_TRUE(file == "misuse_test.lua" || source.find("pcall") == std::string::npos)
            << file << " uses pcall: use expect.error, which compares the message";
    }
}

}  // namespace
}  // namespace tethys::test
