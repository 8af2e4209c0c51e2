#include "script/test_runner.hpp"

#include <list>

#include <fmt/core.h>

#include <tethys/testing/driven_match.hpp>

#include "assets/folder_walk.hpp"
#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "engine/rollback.hpp"
#include "host/surroundings.hpp"
#include "script/bindings/types.hpp"
#include "script/project.hpp"

namespace tethys::script {

TETHYS_FIELDS(TestOptions, FIELD(size), FIELD(arguments), FIELD(seed), FIELD(frames_per_second))

namespace {

struct Declaration {
    std::string name;
    TestOptions options;
    Ref body;
};

/// `test(name, body, options)`. Its upvalue is the list to add to.
int declare_test(lua_State* lua) {
    return guarded(lua, [&] {
        luaL_checktype(lua, 2, LUA_TFUNCTION);
        static_cast<std::vector<Declaration>*>(lua_touserdata(lua, lua_upvalueindex(1)))
            ->push_back({Convert<std::string>::get(lua, 1), Convert<TestOptions>::get(lua, 3), Ref(lua, 2)});
        return 0;
    });
}

/// A new game, in which a file of tests has been read.
class TestRun {
public:
    TestRun(const std::string& folder, const std::string& file, const TestOptions& options,
            const std::function<void(lua_State*)>& prepare = {}, const TestRunOptions& all = {})
        : game_(std::make_unique<ScriptHost>(std::make_shared<ProjectState>(ProjectState{folder, {}, true})),
                {.folders = {folder},
                 .size = options.size,
                 .arguments = options.arguments,
                 .seed = options.seed,
                 .frames_per_second = options.frames_per_second,
                 .sync_test = all.sync_test,
                 .random_input = all.random_input}) {
        runtime_.project->lend_fresh_game = [=](const std::function<void(testing::Driver&)>& use) {
            TestRun fresh(folder, file, options, prepare);
            use(fresh.game_);
        };
        runtime_.project->start_match = [=,
                                         this](testing::DrivenMatchOptions match) -> testing::DrivenMatch& {
            match.make_side = [folder] { return ProjectState{folder}.make_local_side(); };
            match.machine = {.folders = {folder},
                             .size = options.size,
                             .arguments = options.arguments,
                             .seed = options.seed,
                             .frames_per_second = options.frames_per_second,
                             .random_input = all.random_input};
            const auto make_game = [folder] {
                return std::make_unique<ScriptHost>(std::make_shared<ProjectState>(ProjectState{folder}));
            };
            return matches_.emplace_back(make_game, match);
        };
        runtime_.vm.enter(runtime_.main_owner, [&](lua_State* lua) {
            if (prepare) {
                prepare(lua);
            }
            lua_pushlightuserdata(lua, &declared_);
            lua_pushcclosure(lua, declare_test, 1);
            lua_setglobal(lua, "test");
            runtime_.push_chunk(lua, file);
            lua_call(lua, 0, 0);
        });
    }

    const std::vector<Declaration>& declared() const { return declared_; }

    void run(std::size_t index) {
        detail::EngineState::of(game_->engine()).runs_a_lua_test = true;
        runtime_.vm.enter(runtime_.main_owner, [&](lua_State* lua) {
            declared_.at(index).body.push(lua);
            push(lua, TestGame{[this]() -> testing::Driver& { return game_; }});
            lua_call(lua, 1, 0);
        });
        // Here, so that an error in a `final` fails the test.
        game_->dispose();
    }

private:
    std::vector<Declaration> declared_;
    std::list<testing::DrivenMatch> matches_;
    testing::Driven<ScriptHost> game_;
    Runtime& runtime_ = ProjectState::runtime_of(*game_);
};

template <class Action>
bool report_failure_of(const std::string& title, const Action& action, bool& out_of_sync) {
    try {
        action();
        return false;
    } catch (const std::exception& failure) {
        fmt::print("FAILED {}\n{}\n", title, failure.what());
        // It has passed through the test, and so is a script's error by now.
        out_of_sync = out_of_sync ||
                      std::string_view(failure.what()).find(detail::sync_failure) != std::string_view::npos;
        return true;
    }
}

}  // namespace

bool is_test_file(std::string_view path) { return detail::to_lower(path).ends_with("_test.lua"); }

std::vector<std::string> list_test_files(const std::string& folder) {
    std::vector<std::string> files;
    detail::walk_folder(folder, [&](const detail::FolderEntry& entry) {
        const bool is_games = !entry.name().starts_with('.') && entry.name() != "node_modules";
        if (is_games && entry.kind != detail::FolderEntry::Kind::folder && is_test_file(entry.path)) {
            files.push_back(entry.path);
        }
        return is_games;
    });
    return files;
}

std::vector<TestCase> find_tests(const std::string& folder, const std::string& file) {
    const TestRun run(folder, file, {});
    std::vector<TestCase> tests;
    for (const Declaration& declaration : run.declared()) {
        tests.push_back({file, declaration.name, tests.size(), declaration.options});
    }
    return tests;
}

void run_test(const std::string& folder, const TestCase& test, const std::function<void(lua_State*)>& prepare,
              const TestRunOptions& all) {
    TestRun(folder, test.file, test.options, prepare, all).run(test.index);
}

int run_tests(const std::string& folder, const TestRunOptions& options) {
    const std::string& filter = options.filter;
    bool out_of_sync = false;
    int passed = 0;
    int failed = 0;
    for (const std::string& file : list_test_files(folder)) {
        std::vector<TestCase> tests;
        failed += report_failure_of(file, [&] { tests = find_tests(folder, file); }, out_of_sync) ? 1 : 0;
        for (const TestCase& test : tests) {
            const std::string title = file + ": " + test.name;
            if (title.find(filter) == std::string::npos) {
                continue;
            }
            if (report_failure_of(title, [&] { run_test(folder, test, {}, options); }, out_of_sync)) {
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
    if (failed == 0) {
        return 0;
    }
    return out_of_sync ? detail::check_status : detail::error_status;
}

}  // namespace tethys::script
