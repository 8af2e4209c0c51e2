// The flags that a game declares for itself.

#pragma once

#include <string_view>

#include <tethys/host/app.hpp>

namespace tethys::detail {

/// `text` as a value of the flag's type. Throws if it is none.
Property read_flag(const GameFlag& flag, std::string_view text);

}  // namespace tethys::detail
