#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tethys::detail {

/// One line of a BMFont's text encoding, or what the other two have in its place.
struct BmfontRecord {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> values{};
    /// Zero in the binary encoding.
    int line = 0;
};

/// Calls `take` with each record in turn. `file` is for messages.
void read_bmfont_records(std::string_view bytes, const std::string& file,
                         const std::function<void(const BmfontRecord&)>& take);

}  // namespace tethys::detail
