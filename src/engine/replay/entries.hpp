// What a replay stores of each thing. The order of members here is part of the format.

#pragma once

#include <tethys/engine/surface_adapter.hpp>

#include "core/codec.hpp"
#include "input/device.hpp"

namespace tethys::detail {

/// How one engine was started.
struct RunStart {
    std::uint64_t seed = 0;
    std::vector<std::string> arguments{};
    std::optional<Size> size{};
};

/// What a surface knows of its adapter.
struct Display {
    Size size{};
    float density = 1.0F;
    bool minimized = false;
    bool fullscreen = false;

    bool operator==(const Display&) const = default;
};

void transfer(auto& archive, RunStart& run) { archive(run.seed, run.arguments, run.size); }
void transfer(auto& archive, Display& display) {
    archive(display.size, display.density, display.minimized, display.fullscreen);
}
void transfer(auto& archive, DisplayInfo& one) { archive(one.name, one.size, one.scale, one.refresh_rate); }
void transfer(auto& archive, WindowState& window) {
    archive(window.title, window.vsync, window.displays, window.display, window.locales);
}
void transfer(auto& archive, InputReports& all) { archive(all.keyboard, all.mouse, all.touch, all.gamepads); }

void transfer(auto& archive, KeyChange& change) { archive(change.key, change.down); }
void transfer(auto& archive, TextEvent& text) { archive(text.text, text.composing); }
void transfer(auto& archive, KeySymbol& label) { archive(label.key, label.symbol); }
void transfer(auto& archive, FocusChange& change) { archive(change.focused); }
void transfer(auto& archive, ClipboardText& clipboard) { archive(clipboard.text); }

void transfer(auto& archive, MouseReport& mouse) {
    // Most reports have only a position.
    const auto unless_zero = [&](Vec2& value) {
        std::optional<Vec2> kept = value == Vec2{} ? std::nullopt : std::optional(value);
        archive(kept);
        value = kept.value_or(Vec2{});
    };
    archive(mouse.position, mouse.button, mouse.down);
    unless_zero(mouse.captured_movement);
    unless_zero(mouse.wheel);
}

void transfer(auto& archive, TouchPoint& point) { archive(point.id, point.position, point.phase); }

void transfer(auto& archive, GamepadReport& report) { archive(report.device, report.change); }
void transfer(auto& archive, GamepadReport::Connected& pad) { archive(pad.name, pad.identity); }
void transfer(auto& archive, GamepadReport::Button& change) { archive(change.button, change.down); }
void transfer(auto& archive, GamepadReport::Axis& change) { archive(change.axis, change.value); }

}  // namespace tethys::detail
