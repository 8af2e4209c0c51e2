// Widgets for inventories and displays, and those that a game draws itself.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include <tethys/draw/canvas.hpp>
#include <tethys/widgets/widget.hpp>

namespace tethys {

struct ImageBoxOptions {
    Image image{};
    Color tint = colors::white;
    Sampling sampling = Sampling::nearest;
    /// With this it is a button.
    std::function<void()> on_click{};
};

/// A picture. It asks for its own size, and keeps its shape in any other.
class ImageBox : public Widget {
public:
    void set_image(const Image& image) const;
};

/// With neither a picture nor a text it is an empty cell, which cannot be dragged.
struct GridItem {
    Image image{};
    /// In the corner of the picture, such as a count. Without a picture it is in the middle.
    std::string text{};
    std::string tooltip{};
};

struct GridBoxOptions {
    /// One for each cell, row by row. There may be 200,000.
    std::vector<GridItem> items{};
    int columns = 4;
    /// How many show at once, unless its size says otherwise. Zero for all.
    int rows = 0;
    /// The side of a cell, in ems.
    float cell_size = 3.0F;
    std::function<void(int)> on_select{};
    /// For Enter, or a second click on a cell.
    std::function<void(int)> on_activate{};
};

/// Cells that scroll, as in an inventory. Only those in sight cost anything.
class GridBox : public Widget {
public:
    void set_items(std::vector<GridItem> items) const;

    /// It starts at the first cell.
    int selected() const;
    /// Scrolls to it.
    void set_selected(int index) const;
};

struct PromptOptions {
    /// A button, or a part of an axis or a vector.
    std::string action{};
    /// Beside the key, such as "Talk".
    std::string text{};
};

/// What `on_draw` needs to know of its widget.
struct WidgetState {
    Vec2 size{};
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    bool enabled = true;
    /// The current language runs from right to left.
    bool mirrored = false;
};

/// Points are from the widget's top left corner.
struct CustomWidgetOptions {
    /// The room that it asks of the layout.
    Vec2 content_size{};
    /// It must not add or remove widgets.
    std::function<void(Canvas&, const WidgetState&)> on_draw{};

    /// With any of these, it takes the pointer and the focus. Without `on_command`, the accepting key is a
    /// click in its middle.
    std::function<void(Vec2)> on_click{};
    /// When it is pressed, and whenever the pointer moves until it is released.
    std::function<void(Vec2)> on_drag{};
    /// It gives true if it had a use for that. Otherwise an arrow moves the focus on.
    std::function<bool(UiCommand)> on_command{};
};

/// A widget that the game draws and steers.
class CustomWidget : public Widget {
public:
    /// Has `on_draw` called again. A change of its state or its place does that by itself.
    void redraw() const;
    void set_content_size(Vec2 size) const;
};

}  // namespace tethys
