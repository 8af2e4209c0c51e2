// What a replay stores of each thing. The order of members here is part of the format.

#pragma once

#include "core/codec.hpp"
#include "input/device.hpp"

namespace tethys::detail {

/// What a replay compares after a step.
struct StepHashes {
    /// Of the random generator, the sprites' positions and velocities, and what the game adds. It is the same
    /// in every release.
    std::uint32_t positions = 0;
    /// Of all the state, which each release lays out in its own way.
    std::optional<std::uint32_t> full{};
};

/// How one engine was started.
struct RunStart {
    std::uint64_t seed = 0;
    std::vector<std::string> arguments{};
    std::optional<Size> size{};
};

void serialize(auto& codec, RunStart& run) { codec(run.seed, run.arguments, run.size); }
void serialize(auto& codec, InputReports& all) { codec(all.keyboard, all.mouse, all.touch, all.gamepads); }

void serialize(auto& codec, KeyChange& change) { codec(change.key, change.down); }
void serialize(auto& codec, TextEvent& text) { codec(text.text, text.composing); }
void serialize(auto& codec, KeySymbol& label) { codec(label.key, label.symbol); }
void serialize(auto& codec, FocusChange& change) { codec(change.focused); }
void serialize(auto& codec, ClipboardText& clipboard) { codec(clipboard.text); }

void serialize(auto& codec, MouseReport& mouse) {
    // Most reports have only a position.
    const auto unless_zero = [&](Vec2& value) {
        std::optional<Vec2> kept = value == Vec2{} ? std::nullopt : std::optional(value);
        codec(kept);
        value = kept.value_or(Vec2{});
    };
    codec(mouse.position, mouse.button, mouse.down);
    unless_zero(mouse.captured_movement);
    unless_zero(mouse.wheel);
}

void serialize(auto& codec, TouchPoint& point) { codec(point.id, point.position, point.phase); }

void serialize(auto& codec, GamepadReport& report) { codec(report.device, report.change); }
void serialize(auto& codec, GamepadReport::Connected& pad) { codec(pad.name, pad.identity); }
void serialize(auto& codec, GamepadReport::Button& change) { codec(change.button, change.down); }
void serialize(auto& codec, GamepadReport::Axis& change) { codec(change.axis, change.value); }

}  // namespace tethys::detail
