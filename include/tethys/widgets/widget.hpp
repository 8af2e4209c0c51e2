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
    left,       ///< Go left: the arrow key, the directional pad or the left stick.
    right,      ///< Go right: the arrow key, the directional pad or the left stick.
    up,         ///< Go up: the arrow key, the directional pad or the left stick.
    down,       ///< Go down: the arrow key, the directional pad or the left stick.
    page_up,    ///< Go back by a page: Page Up, or the left shoulder button.
    page_down,  ///< Go on by a page: Page Down, or the right shoulder button.
    home,       ///< Go to the start: the Home key.
    end,        ///< Go to the end: the End key.
    next,       ///< Move the focus to the next widget: Tab.
    previous,   ///< Move the focus to the widget before: Shift and Tab.
    accept,     ///< Press or choose: Enter, Space, or the south button.
    cancel,     ///< Back out: Escape, or the east button.
    grab,       ///< Pick up what can be dragged: Shift with Enter or Space, or the west button.
};

/// Something that the player has dragged onto a widget.
struct Drop {
    /// The `drag_as` of the widget that it came from.
    std::string source{};
    /// The index of the cell that it came from, counted from 0. It is 0 if that widget is no grid.
    int from = 0;
    /// The index of the cell that it has landed on, counted from 0. It is 0 if that widget is no grid.
    int to = 0;
};

/// The options that every kind of widget has, such as its place and its size.
struct WidgetOptions {
    /// For a widget directly on the `ui`: the point of the widget that lies on the same point of the screen,
    /// as fractions from 0 to 1. So (0.5, 0.5) centres it, and (1, 1) puts it in the bottom right corner. The
    /// default stands for the centre if it is a dialog, and otherwise for the top left corner.
    Vec2 pin{-1.0F, -1.0F};
    /// For a widget directly on the `ui`: how far it is moved from where `pin` puts it, in pixels of the
    /// screen.
    Vec2 position{};
    /// The size of the widget, in pixels of the screen. Zero on an axis leaves that to its contents, and to
    /// the stack that it is in.
    Vec2 size{};
    /// For a widget in a stack: its share of the room that is left over along the stack, in proportion to
    /// those of the others. Zero takes none.
    float grow = 0.0F;
    /// For a widget directly on the `ui`: higher ones cover lower ones. Among equals, dialogs cover the rest,
    /// and later ones cover earlier ones.
    int z_order = 0;
    /// Whether the widget and all that it holds are shown. A hidden widget takes no room.
    bool visible = true;
    /// Whether the player can use the widget and all that it holds. A disabled widget is drawn faded.
    bool enabled = true;

    /// The opacity of the widget and all that it holds, as one picture, from 0 to 1.
    float opacity = 1.0F;
    /// How the widget and all that it holds differ from the theme. With none, it looks as its container does.
    std::optional<WidgetStyle> style{};
    /// Whether the texts of the widget, and of all that it holds, are looked up in the current language. Turn
    /// it off for a player's name.
    bool translate = true;

    /// A text that is shown once the player has pointed at the widget for half a second, with the mouse, a
    /// finger or the focus. Empty for none.
    std::string tooltip{};
    /// Called with true when the player begins to point at the widget, and with false when that ends.
    std::function<void(bool)> on_hover{};

    /// Lets the player drag the widget, or the cells of a grid, and is the name that `on_drop` is told. If it
    /// is empty, nothing can be dragged.
    std::string drag_as{};
    /// Called when something has been dropped on the widget, with the `drag_as` of its source, the cell that
    /// it came from and the cell that it landed on. Only a widget that has this function takes drops.
    std::function<void(const Drop&)> on_drop{};

    /// For a widget directly on the `ui`: a sprite that it stays with, as a name or a health bar does. The
    /// widget's `pin`, by default the middle of its bottom edge, lies where the first view shows the sprite,
    /// moved by `position`. The widget is removed with the sprite. On a machine's own side of a match, it may
    /// be a sprite of the shared game.
    Sprite follow{};
};

/// A handle to a widget, which stays until it is removed. Copies of a handle name the same widget.
///
/// Once the widget is gone, every call but `exists` and `remove` is an error. No setter calls an `on_`
/// function, and such a function may do anything, even remove its widget.
class Widget : public detail::Opaque<std::weak_ptr<detail::WidgetNode>> {
public:
    /// Makes an empty handle, for which `exists` is false.
    Widget() = default;

    /// Whether the widget is still there. It is false once it, or a container around it, has been removed.
    bool exists() const;

    /// Removes the widget, with all that it holds. It does nothing if the widget is gone already.
    void remove() const;

    /// The rectangle in which the widget is laid out, in pixels of the screen. It is empty while the widget
    /// is hidden.
    Rect bounds() const;

    /// Sets how far a widget that is directly on the `ui` is moved from where its `pin` puts it, in pixels of
    /// the screen.
    void set_position(Vec2 position) const;

    /// Sets the size of the widget, in pixels of the screen. Zero on an axis leaves that to its contents, and
    /// to the stack that it is in.
    void set_size(Vec2 size) const;

    /// Sets which of the widgets that are directly on the `ui` this one covers. Higher ones cover lower ones.
    void set_z_order(int z_order) const;

    /// The widget's own opacity, from 0 for invisible to 1 for opaque.
    float opacity() const;

    /// Sets the opacity of the widget and all that it holds, as one picture, from 0 to 1.
    void set_opacity(float opacity) const;

    /// Replaces how the widget and all that it holds differ from the theme. With none, it looks as its
    /// container does.
    void set_style(const std::optional<WidgetStyle>& style) const;

    /// Sets the text that is shown once the player has pointed at the widget for half a second. Empty for
    /// none.
    void set_tooltip(std::string_view text) const;

    /// Whether the widget itself is set to be shown. A hidden container around it still hides it.
    bool visible() const;

    /// Shows or hides the widget, with all that it holds. A hidden widget takes no room.
    void set_visible(bool visible) const;

    /// Whether the widget itself is set to take input. A disabled container around it still disables it.
    bool enabled() const;

    /// Sets whether the player can use the widget and all that it holds. A disabled widget is drawn faded.
    void set_enabled(bool enabled) const;

    /// Whether the widget has the focus, so that the keyboard and the gamepads steer it.
    bool focused() const;

    /// Gives the focus to the widget, or for a container to the first control in it. Behind a dialog, it
    /// takes effect when that has gone.
    void focus() const;

    /// Whether both handles name the same widget.
    bool operator==(const Widget& other) const {
        return !inside_.owner_before(other.inside_) && !other.inside_.owner_before(inside_);
    }
};

}  // namespace tethys
