#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "interpreter/interpreter.hpp"
#include "interpreter/order.hpp"
#include "lua_function.hpp"
#include "stock_lua.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

std::vector<Time> race_stock_lua(const std::string& name, Effort effort) {
    const std::string file = TETHYS_BENCH "/lua/tables.lua";
    const auto own = std::make_shared<tethys::interpreter::Interpreter>();
    const std::shared_ptr<lua_State> lua(own, own->main_thread());
    luaL_requiref(lua.get(), LUA_GNAME, luaopen_base, 1);
    tethys::interpreter::open_ordered_loops(lua.get());
    return race({{"tethys", lua_function(lua, file, name)}, {"stock_lua", stock_lua_function(file, name)}}, 1,
                effort);
}

std::vector<Time> measure_sampling(Effort effort) {
    const tethys::testing::Options options{
        .folders = {TETHYS_BENCH "/lua"}, .size = tethys::Size{16, 16}, .arguments = {"get_and_set"}};
    tethys::testing::Driven<tethys::ScriptHost> game(options);
    const auto run = [&](bool sampled) {
        const auto request = sampled ? game->engine().profiler().start() : tethys::CollectionRequest();
        game.advance_frames(20);
    };
    return race({{"unsampled", [&](int) { run(false); }}, {"sampled", [&](int) { run(true); }}}, 1, effort);
}

}  // namespace

std::vector<Workload> lua_table_workloads() {
    std::vector<Workload> workloads{{"lua_sampling", measure_sampling}};
    for (const std::string name : {"pairs_names", "pairs_list", "pairs_small", "pairs_new", "pairs_new_small",
                                   "pairs_changing", "next_first", "next_walk", "next_queue", "calls"}) {
        workloads.push_back({"lua_" + name, [name](Effort effort) { return race_stock_lua(name, effort); }});
    }
    return workloads;
}

}  // namespace bench
