#pragma once

#include <optional>
#include <string_view>

#include <tethys/core/signal.hpp>
#include <tethys/sheets/animation_sheet.hpp>
#include <tethys/world/animation.hpp>

namespace tethys {

namespace detail {
struct SceneState;
}

struct AnimatorEvents {
    /// Each link of a chain starts and stops.
    Signal<> started;
    /// With the index of the frame that it has moved on to.
    Signal<int> cycled;
    /// At the end of one that plays once, whose last frame stays; and when it is stopped or replaced.
    Signal<> stopped;
    /// With each of a frame's `events`, when it comes to that frame: after `started` or `cycled`.
    Signal<const std::string&> frame_event;
};

/// A handle to what plays animations on a sprite or a cell, in fixed steps. Once that is gone, every call
/// throws.
class Animator : public detail::Handle<detail::SceneState> {
public:
    Animator() = default;

    /// Does nothing if that one, or a chain that began with it, is playing. So it can be called in every
    /// step.
    void play(const Animation& animation) const;
    /// From its start in any case.
    void restart(const Animation& animation) const;
    /// The frame stays.
    void stop() const;

    bool playing() const;
    /// The link of the chain that is playing, or last played.
    Animation animation() const;
    int frame() const;
    /// Shows that frame of the link, from its start and without an event. One that is playing plays on.
    void set_frame(int frame) const;

    /// The slice of that name in the frame that shows, if it has one. On a sprite it is flipped, scaled and
    /// moved as the picture is, into the coordinates of the layer; the area of a turned one is the box around
    /// it.
    std::optional<Slice> slice(std::string_view name) const;

    /// From 0 to 100.
    float speed() const;
    void set_speed(float speed) const;

    AnimatorEvents& events() const;

    bool operator==(const Animator& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Animator& animator);

}  // namespace tethys
