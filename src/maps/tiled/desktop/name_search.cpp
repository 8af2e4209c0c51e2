#include "maps/tiled/name_search.hpp"

#include <regex>

namespace tethys::detail::tiled {

NameSearch search_names(const std::string& expression, const std::vector<std::string>& names) {
    auto syntax = std::regex::ECMAScript;
#ifdef __GLIBCXX__
    // Without backtracking, so that no expression can take for ever.
    syntax |= std::regex_constants::__polynomial;
#endif
    NameSearch search;
    try {
        const std::regex compiled(expression, syntax);
        search.groups = compiled.mark_count();
        for (const std::string& name : names) {
            std::vector<std::string>& captures = search.captures.emplace_back();
            if (std::smatch match; std::regex_search(name, match, compiled)) {
                captures.assign(match.begin() + 1, match.end());
            }
        }
    } catch (const std::regex_error& error) {
        search.mistake = error.what();
    }
    return search;
}

}  // namespace tethys::detail::tiled
