#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/filters.hpp>

namespace tethys {

namespace detail {
struct EffectChannels;
}

enum class Effect : std::uint8_t { fade, slide, wipe, zoom, shake, flash };

/// A way of appearing or disappearing.
struct Transition {
    /// Any but `shake` and `flash`.
    Effect effect = Effect::fade;
    Seconds duration{0.5};
    /// Where a slide moves, or the edge of a wipe.
    Direction direction = Direction::left;
    /// Ignores the pause and the time scale.
    bool real_time = false;
};

struct ShakeOptions {
    /// How far it strays at first, in surface pixels. It dies away from there.
    float strength = 8.0F;
    Seconds duration{0.5};
    /// Without one, each shake goes another way, which is the same in every run.
    std::optional<std::uint64_t> seed{};
    bool real_time = false;
};

/// What moves, fades or hides a whole view or layer. It changes only the picture, and no position or picking.
///
/// Different effects run side by side. One that starts while its like is running goes on from where that is.
class Effects : public detail::Opaque<std::unique_ptr<detail::EffectChannels>> {
public:
    Effects();
    Effects(const Effects&) = delete;
    Effects& operator=(const Effects&) = delete;
    ~Effects();

    /// Starts from hidden, unless that effect is part of the way there.
    void show(const Transition& transition = {});

    /// It stays hidden until it is shown with the same effect, or reset.
    void hide(const Transition& transition = {});

    void shake(const ShakeOptions& options = {});

    /// Covers the picture with that colour, which fades away over that time.
    void flash(Color color = colors::white, Seconds duration = default_flash_time);

    /// Ends all of them at once, without their events, and leaves the picture plain.
    void reset();

    bool running() const;

    Signal<Effect> completed;
};

void transfer(Archive& archive, Effects& effects);

}  // namespace tethys
