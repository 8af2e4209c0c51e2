#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <lua.hpp>

#include <tethys/core/error.hpp>

namespace tethys::script {

/// Whether it could stand after a dot in Lua.
bool is_identifier(std::string_view text);

/// Where a walk through a table of data has got to, and how much more it may take.
class TableWalk {
public:
    static constexpr std::size_t max_depth = 64;
    static constexpr std::size_t max_values = 5'000'000;
    static constexpr std::size_t max_text_bytes = std::size_t{128} << 20U;

    explicit TableWalk(lua_State* lua) : lua_(lua) {}

    /// Goes into the entry whose key is at that absolute index of the stack, where it stays until `leave`.
    void enter(int key);
    void leave() { keys_.pop_back(); }

    /// Counts the value at `index` against the limits.
    void count(int index);

    /// Throws if the table at `index` only stands for data that is somewhere else.
    void require_own_data(int index) const;

    /// Such as `bag[2].name`.
    std::string path() const;

    /// Throws `cause`, after the path.
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::invalid_argument) const;

private:
    lua_State* lua_;
    std::vector<int> keys_;
    std::size_t values_ = 0;
    std::size_t text_bytes_ = 0;
};

}  // namespace tethys::script
