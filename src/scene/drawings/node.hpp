#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/drawings.hpp>

#include "scene/frame_time.hpp"

namespace tethys::detail {

struct SceneState;

/// One drawing. By itself it is a composite, or the root that holds the drawings of a layer or a view.
class DrawingNode : public std::enable_shared_from_this<DrawingNode> {
public:
    using Nodes = std::vector<std::shared_ptr<DrawingNode>>;

    DrawingNode() = default;
    DrawingNode(const DrawingNode&) = delete;
    DrawingNode& operator=(const DrawingNode&) = delete;
    virtual ~DrawingNode() = default;

    /// `revision` grows with every change in the tree, and must last until the root has been disposed of.
    /// `scene` is null for a view's. Trees with different numbers give their emitters different seeds.
    static std::shared_ptr<DrawingNode> make_root(std::uint64_t& revision, const SceneState* scene = nullptr,
                                                  std::uint32_t number = 0);

    DrawingOptions options;
    DrawingEvents events;
    /// What the pins of its children are fractions of: the size of a view, and otherwise zero.
    Vec2 pinboard;
    /// Until it removes itself.
    std::optional<Seconds> life_left;

    bool exists() const { return revision_ != nullptr; }
    bool disposing() const { return disposing_; }
    void touch() const { ++*revision_; }
    const SceneState* scene() const { return parent_ ? parent_->scene() : scene_; }
    /// Each call gives another, the same in every run.
    std::uint64_t take_seed() { return parent_ ? parent_->take_seed() : next_seed_++; }

    void add(std::shared_ptr<DrawingNode> child, const DrawingOptions& child_options);
    std::size_t child_count() const { return children_.size() - removed_children_; }
    void set_z_order(int z_order);

    /// With no duration, it is done at once and has no event.
    void fade_to(float opacity, std::optional<Seconds> duration);

    /// Raises `disposing` for it and then for all that it holds, and makes them stale whatever the handlers
    /// throw. Then it throws the first of that.
    void dispose();
    void dispose_children();
    /// The sprite that it is attached to is going.
    virtual void lose_sprite() { dispose(); }

    /// Moves all that it holds on, without running game code. Those with events to raise are added to
    /// `eventful`.
    void advance_children(FrameTime time, Nodes& eventful);
    /// Then it removes itself, if its time is up.
    void finish_frame();

    /// Those whose z-order is below zero, or the others.
    void draw_children(Canvas& canvas, bool behind, Color tint = colors::white);

    /// True if one of them mixes with what is behind it, which it could not do on a sheet of their own.
    bool has_blending_child() const;

protected:
    /// True if it has events to raise.
    virtual bool advance(Seconds) { return false; }

    virtual void raise_events() {}

    /// `tint` carries the opacity. The canvas is in the coordinates of its parent.
    virtual void draw_in_parent(Canvas& canvas, Color tint);
    /// The same in its own coordinates.
    virtual void draw(Canvas& canvas, Color tint);

    /// True if its parts overlap, so that it must be faded as one picture.
    virtual bool layered() const { return !has_blending_child(); }
    virtual bool blends() const { return options.blend_mode != BlendMode::normal || has_blending_child(); }

    /// From its own coordinates to its parent's.
    Transform placement() const;

    /// No other drawing of its tree has the same.
    std::uint64_t sequence() const { return sequence_; }

private:
    struct Fade {
        float from;
        float to;
        Seconds duration;
        Seconds elapsed{};
    };

    bool expired() const { return life_left && *life_left <= time_tolerance; }
    void advance_fade(Seconds elapsed);
    void show(Canvas& canvas, Color parent_tint);
    void tidy_children();

    std::uint64_t* revision_ = nullptr;
    DrawingNode* parent_ = nullptr;
    /// These two are the root's.
    const SceneState* scene_ = nullptr;
    std::uint64_t next_seed_ = 0;
    int depth_ = 0;
    /// Breaks ties of z-order.
    std::uint64_t sequence_ = 0;
    /// Removed ones stay until they are half of them, or the next frame.
    Nodes children_;
    std::size_t removed_children_ = 0;
    bool sorted_ = true;
    bool disposing_ = false;
    std::optional<Fade> fade_;
    bool fade_ended_ = false;
    /// What the last frame had left when a fade ended. One that follows at once gets it.
    Seconds spare_from_fading_{};
    /// What its sprite last added to its position.
    mutable Vec2 carried_;
};

TextBlock copy_text_block(const TextBlock& block, const Drawings& parent);

struct DrawingAccess {
    /// The same for all handles to one thing, even once it has gone.
    static std::weak_ptr<const void> identity(const auto& handle) { return handle.node_; }

    template <class Handle>
    static Handle make(const std::shared_ptr<DrawingNode>& node) {
        Handle handle;
        handle.node_ = node;
        return handle;
    }

    /// Null if the handle is stale.
    template <class Handle>
    static std::shared_ptr<DrawingNode> find(const Handle& handle) {
        const std::shared_ptr<DrawingNode> node = handle.node_.lock();
        return node && node->exists() ? node : nullptr;
    }

    /// Throws if the handle is stale. Its tree keeps the node alive until game code next runs.
    template <class Node = DrawingNode, class Handle>
    static Node& node(const Handle& handle) {
        auto* const node = dynamic_cast<Node*>(find(handle).get());
        if (!node) {
            throw_stale();
        }
        return *node;
    }

    /// Adds a node, and gives its handle.
    template <class Handle>
    static Handle add(const Drawings& parent, const std::shared_ptr<DrawingNode>& child,
                      const DrawingOptions& options) {
        node(parent).add(child, options);
        return make<Handle>(child);
    }

    [[noreturn]] static void throw_stale();
};

}  // namespace tethys::detail
