#include <fmt/core.h>

#include "core/describe.hpp"
#include "script/bindings/types.hpp"
#include "script/project.hpp"

namespace tethys::script {
namespace {

struct TestOptions {
    std::optional<Size> size;
    std::vector<std::string> arguments;
    std::uint64_t seed = 0;
    int frames_per_second = 0;
};

}  // namespace

TETHYS_FIELDS(TestOptions, FIELD(size), FIELD(arguments), FIELD(seed), FIELD(frames_per_second))

namespace {

struct TestCase {
    std::string name;
    TestOptions options;
    Ref body;
};

/// `test(name, body, options)`. Its upvalue is the list to add to.
int declare_test(lua_State* lua) {
    return guarded(lua, [&] {
        luaL_checktype(lua, 2, LUA_TFUNCTION);
        static_cast<std::vector<TestCase>*>(lua_touserdata(lua, lua_upvalueindex(1)))
            ->push_back({Convert<std::string>::get(lua, 1), Convert<TestOptions>::get(lua, 3), Ref(lua, 2)});
        return 0;
    });
}

/// A new game, in which a file of tests has been read.
class TestRun {
public:
    TestRun(const std::string& folder, const std::string& file, const TestOptions& options)
        : game_(std::make_unique<ScriptHost>(std::make_shared<ProjectState>(ProjectState{folder, {}, true})),
                {.folders = {folder},
                 .size = options.size,
                 .arguments = options.arguments,
                 .seed = options.seed,
                 .frames_per_second = options.frames_per_second}) {
        runtime_.vm.enter(runtime_.main_owner, [&](lua_State* lua) {
            lua_pushlightuserdata(lua, &cases_);
            lua_pushcclosure(lua, declare_test, 1);
            lua_setglobal(lua, "test");
            runtime_.push_chunk(lua, file);
            lua_call(lua, 0, 0);
        });
    }

    const std::vector<TestCase>& cases() const { return cases_; }

    void run(std::size_t index) {
        runtime_.vm.enter(runtime_.main_owner, [&](lua_State* lua) {
            cases_.at(index).body.push(lua);
            push(lua, TestGame{[this]() -> testing::Driver& { return game_; }});
            lua_call(lua, 1, 0);
        });
        // Here, so that an error in a `final` fails the test.
        game_->dispose();
    }

private:
    std::vector<TestCase> cases_;
    testing::Driven<ScriptHost> game_;
    Runtime& runtime_ = ProjectState::runtime_of(*game_);
};

template <class Action>
bool report_failure_of(const std::string& title, const Action& action) {
    try {
        action();
        return false;
    } catch (const std::exception& failure) {
        fmt::print("FAILED {}\n{}\n", title, failure.what());
        return true;
    }
}

}  // namespace

bool run_tests(const std::string& folder, const std::string& filter) {
    int passed = 0;
    int failed = 0;
    for (const std::string& file : list_project(folder)) {
        std::vector<TestCase> cases;
        failed +=
            is_test_file(file) && report_failure_of(file, [&] { cases = TestRun(folder, file, {}).cases(); })
                ? 1
                : 0;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const std::string title = file + ": " + cases[index].name;
            if (title.find(filter) == std::string::npos) {
                continue;
            }
            if (report_failure_of(title, [&] { TestRun(folder, file, cases[index].options).run(index); })) {
                ++failed;
            } else {
                ++passed;
                fmt::print("ok {}\n", title);
            }
            std::fflush(stdout);
        }
    }
    if (passed + failed == 0) {
        throw Error(ErrorCode::not_found, {folder},
                    filter.empty() ? "has no test: they are in files named *_test.lua"
                                   : "has no test with \"" + filter + "\" in its file or name");
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
    return failed == 0;
}

}  // namespace tethys::script
