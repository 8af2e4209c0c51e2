#pragma once

#include <span>

#include "interpreter/insides.hpp"

namespace tethys::interpreter {

/// The order that order.hpp describes.
bool comes_before(lua_State* lua, const TValue& first, const TValue& second);

/// The same for equal keys, whether or not the collector has made one anew, and seldom for others.
std::uint64_t fingerprint_of(lua_State* lua, const TValue& key);

/// Sorts the numbers of occupied nodes by their keys.
void sort_nodes(lua_State* lua, const Table& table, std::span<std::uint32_t> nodes);

}  // namespace tethys::interpreter
