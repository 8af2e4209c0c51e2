#pragma once

#include <array>

#include <tethys/scene/effects.hpp>

#include "core/track.hpp"
#include "scene/frame_time.hpp"

namespace tethys::detail {

struct EffectChannel {
    /// How far it hides, from 0 to 1; or how much of a shake or a flash is left.
    float amount = 0.0F;
    float from = 0.0F;
    float to = 0.0F;
    Track track{};
    /// The side that it hides towards.
    Direction direction = Direction::left;
    bool real_time = false;
    bool running = false;
    bool just_ended = false;

    void transfer(Archive& archive);
};

/// The inside of an `Effects`.
struct EffectChannels {
    /// By their effects.
    std::array<EffectChannel, 6> channels{};
    /// What was left of the frame for the one whose end is being announced. One that a handler starts gets
    /// it.
    Seconds spare{};
    float shake_strength = 0.0F;
    std::uint64_t shake_seed = 0;
    std::uint64_t shake_count = 0;
    Color flash_color = colors::white;
    /// The same number means the same picture. It counts on through a restore.
    std::uint64_t revision = 0;

    EffectChannel& operator[](Effect effect) { return channels[static_cast<int>(effect)]; }
    const EffectChannel& operator[](Effect effect) const { return channels[static_cast<int>(effect)]; }

    void start(const Transition& transition, float from, float to);
    /// Runs no game code, and true if `announce_an_effect` has something to say.
    bool advance(FrameTime time);
    /// How far a shake has moved the picture.
    Vec2 shake() const;
    /// What a flash covers it with.
    Color flash() const;
};

/// Raises `completed` for one effect that has ended. False if none has. A handler may destroy `effects`.
bool announce_an_effect(Effects& effects);

}  // namespace tethys::detail
