#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include <tethys/input/keyboard.hpp>

namespace tethys {

struct MouseEvent {
    /// In the main surface's pixels. The movement is since the event before.
    Vec2 position{};
    Vec2 movement{};
    /// Notches turned; positive y is away from the user.
    Vec2 wheel{};
    /// The button that changed, if one did.
    std::optional<MouseButton> button{};
    bool down = false;
    Modifiers modifiers{};
};

/// Where a point of the main surface lies in the view that shows there, or else in the first.
struct PointInView {
    /// Nothing if no view shows there.
    std::optional<std::size_t> view_index{};
    /// From the view's top left corner.
    Vec2 in_view{};
    Vec2 in_world{};
};

/// Changes are counted as the keyboard's are: since the step before in `fixed_update`, and since the
/// cycle before elsewhere.
class Mouse {
public:
    explicit Mouse(detail::InputState& state) : state_(state) {}

    /// Null disconnects the mouse.
    void set_adapter(std::shared_ptr<MouseAdapter> adapter);
    bool has_adapter() const;

    /// In the main surface's pixels.
    Vec2 position() const;
    PointInView place() const;
    Vec2 movement() const;
    Vec2 wheel() const;

    bool held(MouseButton button) const;
    bool pressed(MouseButton button) const;
    bool released(MouseButton button) const;

    /// A captured mouse is hidden and keeps its position, and its movement has no end.
    bool captured() const;
    void set_captured(bool captured);

    /// At once for each button and turn of the wheel. Mere movement is gathered for
    /// `time_between_mouse_events`.
    Signal<const MouseEvent&> mouse_event;

private:
    detail::InputState& state_;
};

}  // namespace tethys
