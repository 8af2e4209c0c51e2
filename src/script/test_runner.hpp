// Finding and running the tests of a Lua game.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/geometry.hpp>

struct lua_State;  // NOLINT(readability-identifier-naming): Lua's name

namespace tethys::script {

/// The last argument of `test`.
struct TestOptions {
    std::optional<Size> size{};
    std::vector<std::string> arguments{};
    std::uint64_t seed = 0;
    int frames_per_second = 0;
};

/// What `tethys test` is told for all tests.
struct TestRunOptions {
    std::string filter{};
    std::optional<int> sync_test{};
    std::optional<std::uint64_t> random_input{};
};

struct TestCase {
    /// Its path in the game's folder.
    std::string file;
    std::string name;
    /// Among the tests of its file, from 0.
    std::size_t index = 0;
    TestOptions options{};
};

bool is_test_file(std::string_view path);

/// The paths of the game's files of tests, in order.
std::vector<std::string> list_test_files(const std::string& folder);

/// Runs `file` in a new game to see which tests it declares.
std::vector<TestCase> find_tests(const std::string& folder, const std::string& file);

/// Runs one test in a new game, and throws if it fails. `prepare` runs just before the test's file does.
void run_test(const std::string& folder, const TestCase& test,
              const std::function<void(lua_State*)>& prepare = {}, const TestRunOptions& all = {});

/// Runs each test whose file or name holds `filter`, prints how they went, and says whether all have passed.
int run_tests(const std::string& folder, const TestRunOptions& options);

}  // namespace tethys::script
