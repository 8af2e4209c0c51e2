// What SDL knows of the desktop, and the pictures that it takes for it. All of this is for the UI thread.

#pragma once

#include <memory>

#include <tethys/engine/surface_adapter.hpp>

#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

using OwnedCursor = SdlPointer<SDL_Cursor, SDL_DestroyCursor>;

/// Fills in the displays, which of them has `window`, and the locales.
void describe_desktop(SDL_Window* window, WindowState& state);

/// Of the display that has `window`. Zero if it is not known.
Nanoseconds refresh_period_of(SDL_Window* window);

void center_on_display(SDL_Window* window, int index);
void set_window_icon(SDL_Window* window, const Bitmap& icon);

/// These give null where the system has no such cursor.
OwnedCursor make_cursor(Cursor shape);
OwnedCursor make_cursor(SDL_Window* window, const Bitmap& picture, Vec2 hotspot);

}  // namespace tethys::detail
