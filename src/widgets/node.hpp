#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <tethys/draw/canvas.hpp>
#include <tethys/input/keyboard.hpp>
#include <tethys/widgets/container.hpp>
#include <tethys/widgets/theme.hpp>

#include "core/transfer.hpp"

namespace tethys::detail {

class Look;
class ScrollingNode;
struct UiState;

/// One widget of the tree. Whoever runs game code through a node holds a reference to it meanwhile.
class WidgetNode : public std::enable_shared_from_this<WidgetNode> {
public:
    using Nodes = std::vector<std::shared_ptr<WidgetNode>>;

    WidgetNode() = default;
    WidgetNode(const WidgetNode&) = delete;
    WidgetNode& operator=(const WidgetNode&) = delete;
    virtual ~WidgetNode() = default;

    /// Null once it has been removed.
    UiState* ui = nullptr;
    WidgetNode* parent = nullptr;
    /// Its place among its parent's children. It rises with their order, and is exact after `children()`.
    std::size_t place_in_parent = 0;
    WidgetOptions options;
    /// That of the sprite that it follows.
    std::uint64_t followed_serial = 0;
    /// As of the last time that it was placed. Only what is drawn, hit or asked about is: see
    /// `settle_bounds`.
    Rect bounds;
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    /// For a popup: the widget that it belongs to, whose look it has.
    std::weak_ptr<WidgetNode> opener;
    /// For the root and for dialogs: what has the focus whenever they are on top.
    std::weak_ptr<WidgetNode> chosen_focus;
    std::optional<Vec2> focus_place;

    // The tree.

    const Nodes& children();
    void add(const std::shared_ptr<WidgetNode>& child, const WidgetOptions& child_options);
    void remove();
    /// Those that have an owner of their own stay, unless `all` is true.
    void remove_children(bool all = false);
    virtual bool has_own_owner() const { return false; }

    /// These two take its ancestors into account.
    bool is_shown() const;
    bool is_enabled() const;
    bool is_inside(const WidgetNode& other) const {
        return this == &other || (parent != nullptr && parent->is_inside(other));
    }
    /// The dialog that it is in, or else the root.
    WidgetNode& scope();

    /// The `Ui`'s, as its own style and those around it change that.
    const Look& look() const;
    /// After its style has been set.
    void forget_look();

    // Layout: first all widths are asked for, then the heights that follow from them.

    float wanted_width();
    float wanted_height(float width);
    /// How far it draws above or below its bounds, at that width.
    virtual float spill(float /*width*/) { return 0.0F; }

    void place(const Rect& area);
    /// Directly on the root: where it wants to lie, if not where its options say.
    virtual std::optional<Rect> own_place(Vec2 /*size*/) const { return std::nullopt; }
    /// Places a visible child. Its own bounds must be up to date.
    virtual void place_child(WidgetNode& /*child*/) {}
    /// Brings its bounds up to date, and those of all that hold it.
    void settle_bounds();
    /// At least those that reach between two heights. Its own bounds must be up to date.
    virtual std::span<const std::shared_ptr<WidgetNode>> children_between(float /*top*/, float /*bottom*/) {
        return children();
    }

    virtual void draw(Canvas& canvas);
    /// Before each frame, if it is directly on the root or has the focus. `now` is real time.
    virtual void tick(Nanoseconds /*now*/) {}
    /// Whether `tick` is to be called wherever it is.
    virtual bool always_ticks() const { return false; }

    // Input.

    /// Whether the pointer stops at it.
    virtual bool is_solid() const { return is_control(); }
    /// Whether it can be pressed.
    virtual bool is_control() const { return !options.drag_as.empty() || options.on_drop != nullptr; }
    virtual bool takes_focus() const { return is_control(); }
    virtual bool takes_text() const { return false; }
    virtual bool is_modal() const { return false; }
    virtual ScrollingNode* scroller() { return nullptr; }
    /// The part that must be in sight while it has the focus.
    virtual Rect focus_area() const { return bounds; }
    /// Has all that holds it scroll to that part.
    void scroll_into_sight();

    // The parts that tooltips and dragging tell apart. Only a grid has more than one.

    /// Nothing if there is none there.
    virtual std::optional<int> part_at(Vec2 /*point*/) const { return 0; }
    virtual int focused_part() const { return 0; }
    virtual Rect area_of_part(int /*part*/) const { return bounds; }
    virtual const std::string& tooltip_of(int /*part*/) const { return options.tooltip; }
    virtual bool can_drag(int /*part*/) const { return true; }
    /// Where it lies.
    virtual void draw_part(Canvas& canvas, int /*part*/) { draw(canvas); }
    virtual void on_dropped_at(int /*part*/) {}

    /// For a dialog: whether that control stands for `accept`.
    virtual bool accepts_with(const Control& /*control*/) const { return false; }
    /// For a dialog: a press anywhere that is on no control.
    virtual void on_backdrop_press(Vec2 /*point*/) {}
    /// True if it follows the pointer from here on, so that dragging does not scroll.
    virtual bool on_press(Vec2 /*point*/) { return false; }
    /// Whether, in something that scrolls, `on_press` waits until the pointer has moved sideways.
    virtual bool slides() const { return false; }
    virtual void on_drag(Vec2 /*point*/) {}
    virtual void on_click(Vec2 /*point*/) {}
    /// For an `on_command` in which accepting is a click.
    bool click_on_accept(UiCommand command) {
        if (command == UiCommand::accept) {
            on_click(bounds.center());
        }
        return command == UiCommand::accept;
    }
    /// These two say whether it had a use for that.
    virtual bool on_command(UiCommand /*command*/) { return false; }
    virtual bool on_key(const KeyEvent& /*event*/) { return false; }
    virtual void on_text(const TextEvent& /*event*/) {}
    virtual void on_focus_changed() {}

    /// With all that it holds.
    virtual void transfer(Archive& archive);
    /// Before a restore, which brings back those that it has: makes it and all that it holds stale, and lists
    /// them.
    void set_aside(Nodes& listed);
    /// Once it has left the tree.
    virtual void on_removed() {}

    void request_redraw() const;
    /// For itself and those that hold it. The rest keep what they have measured.
    void request_layout();
    bool has_children() const { return children_.size() > removed_children_; }

protected:
    virtual float natural_width() { return 0.0F; }
    virtual float natural_height(float /*width*/) { return 0.0F; }
    /// When its bounds or its contents have changed.
    virtual void arrange() {}
    /// The child that a new one goes before. Null for the end.
    virtual const WidgetNode* insertion_point() { return nullptr; }
    /// The child at that place is new, gone or changed.
    virtual void on_child_changed(std::size_t /*place*/) {}

    /// Null for one that has just been removed, and beyond the ends.
    const WidgetNode* child_at(std::size_t place) const {
        return place < children_.size() ? children_[place].get() : nullptr;
    }
    std::size_t child_slots() const { return children_.size(); }
    void sort_children(bool (*before)(const WidgetNode&, const WidgetNode&));

private:
    void draw_with_opacity(Canvas& canvas);
    void detach();
    void number_children(std::size_t first);

    /// Removed ones leave a null until the list is next read, or they are half of it.
    Nodes children_;
    std::size_t removed_children_ = 0;

    /// Without these, nested stacks would measure their leaves again at each level.
    struct Measure {
        std::uint64_t look = 0;
        float given = 0.0F;
        float result = 0.0F;
    };

    Measure width_;
    Measure height_;
    /// The version of the look in which it was arranged. Zero if it must be again.
    std::uint64_t arranged_ = 0;

    std::uint64_t style_version_ = 0;
    /// Only if it has a style. With it, the versions of the outer look and of the style that it was made
    /// from.
    mutable std::shared_ptr<const Look> own_look_;
    mutable std::pair<std::uint64_t, std::uint64_t> own_look_source_;
};

/// In the coordinates of a canvas that is moved and evenly scaled.
Rect area_in_clip(const Canvas& canvas);

/// Throws if one of its numbers is out of range.
void check_widget_options(const WidgetOptions& options);

/// Calls a game's function, if it has given one.
template <class Function, class... Arguments>
void notify(const Function& function, const Arguments&... arguments) {
    if (function) {
        function(arguments...);
    }
}

/// Null if it has been removed, although a snapshot may keep it.
std::shared_ptr<WidgetNode> living(const std::weak_ptr<WidgetNode>& node);

/// Null if the handle is stale.
std::shared_ptr<WidgetNode> find_node(const Widget& handle);

[[noreturn]] void throw_stale_widget();

/// Throws if the handle is stale. Its tree keeps the node alive until game code next runs.
template <class Node = WidgetNode>
Node& node_of(const Widget& handle) {
    auto* const node = dynamic_cast<Node*>(find_node(handle).get());
    if (!node) {
        throw_stale_widget();
    }
    return *node;
}

template <class Public>
Public handle_of_node(WidgetNode& node) {
    Public handle;
    inside_of(handle) = node.shared_from_this();
    return handle;
}

/// Throws while a game's function is drawing a widget.
void require_not_drawing(const WidgetNode& node);

/// Calls `fill`, and removes `widget` if that throws.
template <class Fill>
void fill_or_remove(const Widget& widget, const Fill& fill) {
    try {
        fill();
    } catch (...) {
        widget.remove();
        throw;
    }
}

/// Adds a node that is made from `details`, and gives its handle.
template <class Public, class Node, class Details>
Public add_node(const Container& parent, const Details& details, const WidgetOptions& options) {
    const auto child = std::make_shared<Node>(details);
    node_of(parent).add(child, options);
    return handle_of_node<Public>(*child);
}

}  // namespace tethys::detail
