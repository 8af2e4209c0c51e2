#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/input/buttons.hpp>

namespace tethys {

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

struct MouseEvent {
    /// In the display's pixels, from the corner of the window.
    Vec2 position{};
    /// Notches turned; positive y is away from the user.
    Vec2 wheel{};
    /// The button that changed, if one did.
    std::optional<MouseButton> button{};
    bool down = false;
};

/// Where a mouse's events come from.
class MouseAdapter {
public:
    virtual ~MouseAdapter() = default;

    /// Appends what has happened since the last call, oldest first. Called on the engine thread.
    virtual void poll(std::vector<MouseEvent>& events) = 0;
};

/// Changes are counted as the keyboard's are: since the step before in `fixed_update`, and since the
/// cycle before elsewhere.
class Mouse {
public:
    /// Null disconnects the mouse.
    void set_adapter(std::shared_ptr<MouseAdapter> adapter) { adapter_ = std::move(adapter); }
    bool has_adapter() const { return adapter_ != nullptr; }

    /// In the main surface's pixels. `View::to_world` gives the place in the world.
    Vec2 position() const { return position_; }
    Vec2 movement() const { return changes().movement; }
    Vec2 wheel() const { return changes().wheel; }

    bool held(MouseButton button) const { return buttons_.held(code(button)); }
    bool pressed(MouseButton button) const { return buttons_.pressed(code(button), phase_); }
    bool released(MouseButton button) const { return buttons_.released(code(button), phase_); }

private:
    friend class Input;

    struct Changes {
        Vec2 movement;
        Vec2 wheel;
    };

    static constexpr std::uint8_t code(MouseButton button) { return static_cast<std::uint8_t>(button); }

    const Changes& changes() const { return phase_ == detail::InputPhase::step ? step_ : cycle_; }
    void poll(const Transform& to_surface);

    std::shared_ptr<MouseAdapter> adapter_;
    std::vector<MouseEvent> events_;
    Vec2 on_display_;
    Vec2 position_;
    Changes cycle_;
    Changes step_;
    detail::Buttons buttons_;
    detail::InputPhase phase_ = detail::InputPhase::cycle;
};

}  // namespace tethys
