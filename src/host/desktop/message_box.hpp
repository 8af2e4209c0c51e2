#pragma once

namespace tethys::detail {

/// Whether a program that is no shipped game needs a box to be heard: it has no console, or its console
/// closes with it.
bool vanishes_unread();

/// Shows a message box, unless the system has no need of one. A crash's handler may call this.
void tell_player(const char* title, const char* text);

}  // namespace tethys::detail
