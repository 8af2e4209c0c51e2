#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tethys/input/mouse.hpp>
#include <tethys/input/touch.hpp>

#include "widgets/node.hpp"

namespace tethys::detail {

/// The router's half for the mouse and for fingers: what they are over, and what each has taken hold of.
class Pointers {
public:
    explicit Pointers(UiState& ui) : ui_(&ui) {}

    /// The widget on top at `point` that stops the pointer. A dialog stops it everywhere. Null for none.
    WidgetNode* hit(Vec2 point) const;
    /// That widget, if it is a control that is enabled.
    WidgetNode* control_at(Vec2 point) const;

    /// The same as `hit`, but a widget with a tooltip or an `on_hover` counts too.
    WidgetNode* pointed_at(Vec2 point) const;
    /// Where the mouse is, or a finger that is held still.
    std::optional<Vec2> resting_point() const;

    /// After a layout, as other widgets may have come under the mouse.
    void settle();

    void handle(const MouseEvent& event);
    void handle(const TouchPoint& point);

    void transfer(Archive& archive) {
        archive.keep(grips_);
        archive.keep(mouse_);
        archive.keep(hovered_);
        archive.keep(last_press_);
    }

private:
    /// Nothing for the mouse.
    using Finger = std::optional<std::int64_t>;

    struct Grip {
        enum class Mode : std::uint8_t { pressing, following, scrolling, on_bar, carrying };

        Finger finger;
        Vec2 last;
        Nanoseconds since{};
        Mode mode = Mode::pressing;
        std::weak_ptr<WidgetNode> control{};
        std::weak_ptr<WidgetNode> scroller{};
    };

    struct Press {
        Finger finger;
        Vec2 point;
        Nanoseconds time;
    };

    bool is_echo(const Press& press);

    bool starts_carrying(const Grip& grip, Vec2 point) const;
    void press(Finger finger, Vec2 point);
    void drag(Finger finger, Vec2 point);
    /// A drag that carries nothing.
    void slide(Grip& grip, Vec2 point);
    void release(Finger finger, Vec2 point, bool cancelled);
    void turn_wheel(const MouseEvent& event);

    UiState* ui_;
    std::vector<Grip> grips_;
    std::optional<Vec2> mouse_;
    std::weak_ptr<WidgetNode> hovered_;
    std::optional<Press> last_press_;
};

}  // namespace tethys::detail
