// With the browser's expressions, which need no download.

#include "tiled/name_search.hpp"

#include "core/web/page_json.hpp"

/// Takes and gives JSON. See web/library.js.
extern "C" char* tethys_search_names(const char* expression, const char* names);

namespace tethys::detail::tiled {

NameSearch search_names(const std::string& expression, const std::vector<std::string>& names) {
    const nlohmann::json found =
        take_json(tethys_search_names(expression.c_str(), to_json_text(names).c_str()));
    return {found["mistake"], found["groups"], found["captures"]};
}

}  // namespace tethys::detail::tiled
