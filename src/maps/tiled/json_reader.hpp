#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace tethys::detail::tiled {

/// The attribute in which each element made from JSON keeps its line.
inline constexpr const char* line_attribute = "@line";

/// Reads one of Tiled's JSON files into the tree that the same file has in XML, so that one importer serves
/// both. `kind` names the root if the file does not say what it is.
void read_json(std::string_view text, const std::string& file, std::string_view kind,
               pugi::xml_document& tree);

}  // namespace tethys::detail::tiled
