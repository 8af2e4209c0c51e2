#pragma once

#include <tethys/engine/surface_adapter.hpp>

namespace tethys::detail {

/// What a surface knows of its adapter.
struct Display {
    Size size{};
    float density = 1.0F;
    bool minimized = false;
    bool fullscreen = false;

    bool operator==(const Display&) const = default;
};

// What a replay stores of these. The order of members here is part of the format.

void serialize(auto& codec, Display& display) {
    codec(display.size, display.density, display.minimized, display.fullscreen);
}
void serialize(auto& codec, DisplayInfo& one) { codec(one.name, one.size, one.scale, one.refresh_rate); }
void serialize(auto& codec, WindowState& window) {
    codec(window.title, window.vsync, window.displays, window.display, window.locales);
}

}  // namespace tethys::detail
