#pragma once

#include <span>

#include "interpreter/insides.hpp"

namespace tethys::interpreter {

/// The order that order.hpp describes.
bool comes_before(lua_State* lua, const TValue& first, const TValue& second);

/// Sorts the numbers of occupied nodes by their keys.
void sort_nodes(lua_State* lua, const Table& table, std::span<std::uint32_t> nodes);

}  // namespace tethys::interpreter
