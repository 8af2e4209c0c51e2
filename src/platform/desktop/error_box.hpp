#pragma once

namespace tethys::detail {

/// Returns when the player has closed it, or at once if there is no display.
void show_error_box(const char* title, const char* text);

}  // namespace tethys::detail
