// A Lua game with a module that is written in C++. Its scripts lie over the first program's map and pictures.

#include <lua.hpp>

#include <tethys/script/script_host.hpp>

class Shop final : public tethys::ScriptExtension {
    std::vector<tethys::ScriptModule> modules() override { return {{"shop", open}}; }

    static int open(lua_State* lua) {
        lua_newtable(lua);
        lua_pushcfunction(lua, greeting);
        lua_setfield(lua, -2, "greeting");
        return 1;
    }

    static int greeting(lua_State* lua) {
        return tethys::guard_lua_call(lua, [lua] {
            const std::string text = "Welcome, " + std::string(luaL_checkstring(lua, 1)) + "!";
            lua_pushstring(lua, text.c_str());
            return 1;
        });
    }
};

class Game final : public tethys::ScriptHost {
    void on_initializing() override {
        ScriptHost::on_initializing();
        assets().mounts().mount(ISLAND_FOLDER, -1);
    }
};

int main(int argc, char** argv) {
    tethys::App app;
    app.add_extension<Shop>();
    return app.run<Game>(argc, argv);
}
