#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "script/runtime.hpp"

namespace tethys::cli {

struct Completion {
    /// In order.
    std::vector<std::string> names;
    /// What all of them add to the text.
    std::string shared;
};

/// For the name at the end of `text`, such as "self.hero:set_". It runs no code of the game, and so does not
/// look past a call.
Completion complete(script::Runtime& runtime, std::string_view text);

}  // namespace tethys::cli
