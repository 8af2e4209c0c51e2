// With the browser's expressions, which need no download.

#include "maps/tiled/name_search.hpp"

#include "core/web/page_json.hpp"

/// Takes and gives JSON. See web/library.js.
extern "C" char* tethys_search_names(const char* expression, const char* names);

namespace tethys::detail::tiled {

NameSearch search_names(const std::string& expression, const std::vector<std::string>& names) {
    Json listed = Json::array();
    for (const std::string& name : names) {
        listed.append(name);
    }
    const Json found = take_json(tethys_search_names(expression.c_str(), listed.to_text().c_str()));
    NameSearch search{found["mistake"].string(), static_cast<std::size_t>(found["groups"].integer()), {}};
    for (const Json& captures : found["captures"].items()) {
        search.captures.push_back(strings_of(captures));
    }
    return search;
}

}  // namespace tethys::detail::tiled
