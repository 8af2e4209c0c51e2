#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <tethys/draw/canvas.hpp>
#include <tethys/input/keyboard.hpp>
#include <tethys/widgets/container.hpp>
#include <tethys/widgets/theme.hpp>

namespace tethys::detail {

class ScrollingNode;
struct UiState;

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
    cancel
};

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
    Nodes children;
    WidgetOptions options;
    Rect bounds;
    /// Around all that it and its children draw.
    Rect extent;
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    /// For the root and for dialogs: what has the focus whenever they are on top.
    std::weak_ptr<WidgetNode> chosen_focus;
    std::optional<Vec2> focus_place;

    // The tree.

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

    // Layout: first all widths are asked for, then the heights that follow from them.

    float wanted_width();
    float wanted_height(float width);
    void place(const Rect& area);

    virtual void draw(Canvas& canvas);
    /// Before each frame, if it is directly on the root or has the focus. `now` is real time.
    virtual void tick(Nanoseconds /*now*/) {}

    // Input.

    /// Whether the pointer stops at it.
    virtual bool is_solid() const { return is_control(); }
    /// Whether it can be pressed.
    virtual bool is_control() const { return false; }
    virtual bool takes_focus() const { return is_control(); }
    virtual bool takes_text() const { return false; }
    virtual bool is_modal() const { return false; }
    virtual ScrollingNode* scroller() { return nullptr; }
    /// The part that must be in sight while it has the focus.
    virtual Rect focus_area() const { return bounds; }
    /// Has all that holds it scroll to that part.
    void scroll_into_sight() const;

    /// True if it follows the pointer from here on, so that dragging does not scroll.
    virtual bool on_press(Vec2 /*point*/) { return false; }
    /// Whether, in something that scrolls, `on_press` waits until the pointer has moved sideways.
    virtual bool slides() const { return false; }
    virtual void on_drag(Vec2 /*point*/) {}
    virtual void on_click(Vec2 /*point*/) {}
    /// These two say whether it had a use for that.
    virtual bool on_command(UiCommand /*command*/) { return false; }
    virtual bool on_key(const KeyEvent& /*event*/) { return false; }
    virtual void on_text(const TextEvent& /*event*/) {}
    virtual void on_focus_changed() {}

    void request_redraw() const;
    /// For itself and those that hold it. The rest keep what they have measured.
    void request_layout();

protected:
    virtual float natural_width() { return 0.0F; }
    virtual float natural_height(float /*width*/) { return 0.0F; }
    /// Places the children inside `bounds`.
    virtual void arrange() {}
    /// Where a new child goes.
    virtual Nodes::iterator insertion_point() { return children.end(); }
    virtual void on_removed() {}

private:
    void detach();

    /// Without these, nested stacks would measure their leaves again at each level.
    struct Measure {
        std::uint64_t look = 0;
        float given = 0.0F;
        float result = 0.0F;
    };

    Measure width_;
    Measure height_;
    /// The version of the look in which its children were placed. Zero if they must be again.
    std::uint64_t arranged_ = 0;
};

/// Throws if one of its numbers is out of range.
void check_widget_options(const WidgetOptions& options);

/// Calls a game's function, if it has given one.
template <class Function, class... Arguments>
void notify(const Function& function, const Arguments&... arguments) {
    if (function) {
        function(arguments...);
    }
}

struct WidgetAccess {
    static void point(Widget& handle, const std::shared_ptr<WidgetNode>& node) { handle.node_ = node; }

    /// Null if the handle is stale.
    static std::shared_ptr<WidgetNode> find(const Widget& handle) {
        const std::shared_ptr<WidgetNode> node = handle.node_.lock();
        return node && node->ui != nullptr ? node : nullptr;
    }

    /// Throws if the handle is stale. Its tree keeps the node alive until game code next runs.
    template <class Node = WidgetNode>
    static Node& node(const Widget& handle) {
        auto* const node = dynamic_cast<Node*>(find(handle).get());
        if (!node) {
            throw_stale();
        }
        return *node;
    }

    /// Adds a node that is made from `details`, and gives its handle.
    template <class Handle, class Node, class Details>
    static Handle add(const Container& parent, const Details& details, const WidgetOptions& options) {
        const auto child = std::make_shared<Node>(details);
        node(parent).add(child, options);
        Handle handle;
        point(handle, child);
        return handle;
    }

    [[noreturn]] static void throw_stale();
};

}  // namespace tethys::detail
