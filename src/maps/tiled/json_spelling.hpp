// Where Tiled's JSON says a thing differently from its XML.

#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace tethys::detail::tiled {

/// What XML calls each item of the array `key`.
std::string item_name(const std::string& key);

/// Whether XML puts those items inside an element of the array's name.
bool is_wrapped_in_xml(std::string_view key);

/// Rewrites a finished element as XML would have it.
void respell(pugi::xml_node node, bool is_root);

}  // namespace tethys::detail::tiled
