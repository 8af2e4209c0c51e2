// Widgets for inventories and displays, and those that a game draws itself.

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tethys/draw/canvas.hpp>
#include <tethys/widgets/widget.hpp>

namespace tethys {

/// What an image box starts with.
struct ImageBoxOptions {
    /// The picture to show. With none, the box shows nothing.
    Image image{};
    /// The colour that the picture is multiplied by. White leaves it as it is.
    Color tint = colors::white;
    /// How the picture's pixels are read when it is drawn at another size.
    Sampling sampling = Sampling::nearest;
    /// Called when the player has clicked or accepted the picture. With this function, the box is a button.
    std::function<void()> on_click{};
};

/// A widget that shows a picture. It asks the layout for the picture's own size, and keeps the picture's
/// shape in any other.
class ImageBox : public Widget {
public:
    /// Replaces the picture that the box shows.
    void set_image(const Image& image) const;
};

/// What one cell of a grid box shows. With neither a picture nor a text it is an empty cell, which cannot be
/// dragged.
struct GridItem {
    /// The picture in the cell, which is fitted into it and keeps its shape.
    Image image{};
    /// A short text in the corner of the picture, such as a count. Without a picture, it is in the middle of
    /// the cell.
    std::string text{};
    /// The text that is shown once the player has pointed at the cell for a moment. If it is empty, the
    /// grid's own tooltip is shown.
    std::string tooltip{};
};

/// What a grid box starts with.
struct GridBoxOptions {
    /// One item for each cell, row by row. There may be 200,000.
    std::vector<GridItem> items{};
    /// How many cells there are in a row, from 1 to 1,000.
    int columns = 4;
    /// How many rows show at once, up to 1,000, unless the widget's size says otherwise. Zero shows all.
    int rows = 0;
    /// The side of a cell, from 0.5 to 100 ems. An em is the size of the theme's text.
    float cell_size = 3.0F;
    /// Called when the player has selected a cell, with its index. In C++, that counts from 0.
    std::function<void(int)> on_select{};
    /// Called when the player accepts the selected cell, as with Enter, or clicks it a second time, with its
    /// index. In C++, that counts from 0.
    std::function<void(int)> on_activate{};
};

/// Square cells that scroll, as in an inventory. Only those in sight cost anything.
class GridBox : public Widget {
public:
    /// Replaces all the cells, with up to 200,000. The selection stays at its index, or moves to the last
    /// cell if there are too few.
    void set_items(std::vector<GridItem> items) const;

    /// The index of the selected cell, counted row by row. At first it is the first cell, and an empty grid
    /// has none. In C++, it counts from 0.
    std::optional<int> selected() const;

    /// Selects a cell and scrolls to it, without calling `on_select`. It is an error if there is no such
    /// cell. In C++, the index counts from 0.
    void set_selected(int index) const;
};

/// What a prompt shows.
struct PromptOptions {
    /// The name of the action whose control is shown: a button, or a part of an axis or a vector, such as
    /// "move.up".
    std::string action{};
    /// The text beside the key, such as "Talk". It may be empty.
    std::string text{};
    /// The player whose own control is shown, where several share a machine. With none, it is that of the
    /// device which anybody has used last. In C++, the index counts from 0.
    std::optional<int> player{};
};

/// What the `on_draw` of a custom widget needs to know of that widget.
struct WidgetState {
    /// The size that the layout has given the widget, in pixels of the screen.
    Vec2 size{};
    /// Whether the pointer is over the widget.
    bool hovered = false;
    /// Whether the mouse or a finger is holding the widget down.
    bool pressed = false;
    /// Whether the widget has the focus, so that the keyboard and the gamepads steer it.
    bool focused = false;
    /// Whether the widget and all the containers around it are enabled.
    bool enabled = true;
    /// Whether the current language runs from right to left.
    bool mirrored = false;
};

/// How a custom widget is drawn and steered. With any of `on_click`, `on_drag` and `on_command`, it takes the
/// pointer and the focus. Points are in pixels of the screen, from the widget's top left corner.
struct CustomWidgetOptions {
    /// The room that the widget asks of the layout, in pixels of the screen.
    Vec2 content_size{};
    /// Called to draw the widget, with a canvas and the widget's state. The canvas is clipped to the widget,
    /// and has its origin at the top left corner. Adding, removing or reordering widgets here is an error.
    std::function<void(Canvas&, const WidgetState&)> on_draw{};

    /// Called when the player has clicked the widget, with the point from its top left corner. Without
    /// `on_command`, the accepting key is a click in its middle.
    std::function<void(Vec2)> on_click{};
    /// Called when the widget is pressed, and whenever the pointer moves until it is released, with the point
    /// from its top left corner.
    std::function<void(Vec2)> on_drag{};
    /// Called when a key or a gamepad steers the widget, with the command. It gives true if it had a use for
    /// that. Otherwise an arrow moves the focus on.
    std::function<bool(UiCommand)> on_command{};
};

/// A widget that the game draws and steers with functions of its own.
class CustomWidget : public Widget {
public:
    /// Has `on_draw` called again in the next frame. A change of the widget's state or its place does that by
    /// itself.
    void redraw() const;

    /// Sets the room that the widget asks of the layout, in pixels of the screen. Neither side may be
    /// negative.
    void set_content_size(Vec2 size) const;
};

}  // namespace tethys
