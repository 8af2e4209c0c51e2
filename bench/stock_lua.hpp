#pragma once

#include <functional>
#include <string>

namespace bench {

/// Runs `file` in the system's own Lua 5.4, and gives what calls the function `name` of the table that it
/// returns.
std::function<void(int)> stock_lua_function(const std::string& file, const std::string& name);

}  // namespace bench
