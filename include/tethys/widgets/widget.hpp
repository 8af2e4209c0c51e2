#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <tethys/core/geometry.hpp>
#include <tethys/core/id.hpp>
#include <tethys/scene/sprite.hpp>
#include <tethys/widgets/theme.hpp>

namespace tethys {

namespace detail {
class WidgetNode;
}

/// What a key or a gamepad's button asks of the widget that has the focus.
enum class UiCommand : std::uint8_t {
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    next,
    previous,
    accept,
    cancel,
    /// Picks up what can be dragged.
    grab,
};

/// Something that the player has dragged onto a widget.
struct Drop {
    /// The `drag_as` of the widget that it came from.
    std::string source{};
    /// The cells, if it came from a grid or has landed on one. Otherwise they are 0.
    int from = 0;
    int to = 0;
};

/// What every kind of widget starts with. Lengths are in the main surface's pixels.
struct WidgetOptions {
    /// Directly on the `Ui`, this point of the widget lies on the same point of the surface, moved by
    /// `position`: (0.5, 0.5) centres it, and (1, 1) is the bottom right corner. The default stands for the
    /// centre if it is a dialog, and otherwise for the top left corner.
    Vec2 pin{-1.0F, -1.0F};
    Vec2 position{};
    /// Zero on an axis leaves that to its contents, and to the stack that it is in.
    Vec2 size{};
    /// In a stack, its share of the room that is left over along it.
    float grow = 0.0F;
    /// Directly on the `Ui`, higher ones cover lower ones. Among equals, dialogs and then later ones do.
    int z_order = 0;
    bool visible = true;
    bool enabled = true;

    /// From 0 to 1, for it and all that it holds, as one picture.
    float opacity = 1.0F;
    std::optional<WidgetStyle> style{};
    /// Whether its texts, and those of all that it holds, are looked up in the current language. Turn it off
    /// for a player's name.
    bool translate = true;

    /// Shown once the player has pointed at it for half a second, with the mouse, a finger or the focus.
    std::string tooltip{};
    /// With true when the player begins to point at it, and with false afterwards.
    std::function<void(bool)> on_hover{};

    /// Unless it is empty, the widget or its cells can be dragged, and this names them in a `Drop`.
    std::string drag_as{};
    std::function<void(const Drop&)> on_drop{};

    /// Directly on the `Ui`, the widget's `pin` lies where the first view shows this sprite, moved by
    /// `position`. The default is the middle of its bottom edge. It is removed with the sprite.
    Sprite follow{};
};

/// A handle to a widget, which stays until it is removed. Copies name the same one.
///
/// Once it is gone, every call but `exists` and `remove` throws. No setter calls an `on_` function, and such
/// a function may do anything, even remove its widget.
class Widget : public detail::Opaque<std::weak_ptr<detail::WidgetNode>> {
public:
    Widget() = default;

    bool exists() const;
    /// With all that it holds.
    void remove() const;

    /// Where it is laid out, in the main surface's pixels. Empty while it is hidden.
    Rect bounds() const;
    void set_position(Vec2 position) const;
    void set_size(Vec2 size) const;
    void set_z_order(int z_order) const;

    float opacity() const;
    void set_opacity(float opacity) const;
    void set_style(const std::optional<WidgetStyle>& style) const;
    void set_tooltip(std::string_view text) const;

    /// A hidden widget takes no room. These two also act on all that it holds.
    bool visible() const;
    void set_visible(bool visible) const;
    bool enabled() const;
    void set_enabled(bool enabled) const;

    /// Whether the keyboard and the gamepads steer it.
    bool focused() const;
    /// For a container, the first control in it. Behind a dialog, it takes effect when that has gone.
    void focus() const;

    bool operator==(const Widget& other) const {
        return !inside_.owner_before(other.inside_) && !other.inside_.owner_before(inside_);
    }
};

}  // namespace tethys
