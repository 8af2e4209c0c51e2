#pragma once

#include <functional>
#include <string>

#include "widgets/node.hpp"

namespace tethys::detail {

/// Opens a keyboard of buttons for a text box, whose events it sends to it. `keys` has the rows with spaces
/// between, and `submit` is called after Done has closed it.
void open_screen_keyboard(const TextBox& box, std::string_view keys, const std::function<void()>& submit);

}  // namespace tethys::detail
