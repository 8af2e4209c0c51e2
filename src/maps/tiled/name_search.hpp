#pragma once

#include <string>
#include <vector>

namespace tethys::detail::tiled {

struct NameSearch {
    /// Why it is not a regular expression, if it is not.
    std::string mistake;
    std::size_t groups = 0;
    /// For each name, what the groups capture in it. Nothing if it does not match.
    std::vector<std::vector<std::string>> captures;
};

/// `expression` is a regular expression of ECMAScript.
NameSearch search_names(const std::string& expression, const std::vector<std::string>& names);

}  // namespace tethys::detail::tiled
