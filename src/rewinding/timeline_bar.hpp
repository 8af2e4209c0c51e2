#pragma once

#include <array>

#include <tethys/draw/canvas.hpp>

#include "rewinding/playhead.hpp"

namespace tethys::detail {

/// The picture of a timeline along the foot of a display, and where its parts lie. All is in the display's
/// pixels.
class TimelineBar {
public:
    enum class Action : std::uint8_t { step_back, play, step_forward, loop, play_on };

    TimelineBar(const Playhead& playhead, const Display& display);

    std::optional<Action> button_at(Vec2 point) const;
    bool is_on_track(Vec2 point) const { return point.y >= area_.y && point.y < buttons_[0].y; }
    std::size_t moment_at(float x) const;

    void draw(Canvas& canvas, bool is_replay) const;

private:
    float x_of(std::size_t moment) const;
    void draw_track(Canvas& canvas) const;

    const Playhead& playhead_;
    /// The size of its text.
    float unit_;
    Rect area_;
    Rect track_;
    std::array<Rect, 5> buttons_;
};

}  // namespace tethys::detail
