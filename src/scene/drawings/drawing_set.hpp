#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/table.hpp"
#include "scene/drawings/contents.hpp"
#include "scene/frame_time.hpp"

namespace tethys::detail {

struct DrawingRow {
    struct Fade {
        float from = 0.0F;
        float to = 0.0F;
        Track track;

        void transfer(Archive& archive);
    };

    DrawingOptions options;
    Id parent;
    /// Removed ones stay until they are half of them, or the next frame.
    std::vector<Id> children;
    std::size_t removed_children = 0;
    /// Whether those are in the order in which they are drawn.
    bool sorted = true;
    int depth = 0;
    /// Breaks ties of z-order.
    std::uint64_t sequence = 0;
    Origin origin{};
    bool disposing = false;

    std::optional<Fade> fade;
    bool fade_ended = false;
    /// What the last frame had left when a fade ended. One that follows at once gets it.
    Seconds spare_from_fading{};
    /// Until it removes itself.
    std::optional<Track> life;
    /// What its sprite last added to its position.
    Vec2 carried;

    /// These two are a root's. What the pins of its children are fractions of: the size of a view, and
    /// otherwise zero.
    Vec2 pinboard;
    std::uint64_t next_seed = 0;

    DrawingContent content;

    std::size_t child_count() const { return children.size() - removed_children; }
    /// A hash and a save have nothing here of its place among the others.
    void transfer(Archive& archive);
};

struct DrawingSide {
    DrawingEvents events;
    TextEvents text_events;

    void transfer(Archive& archive);
};

/// The drawings of all layers of a scene, or of one view.
struct DrawingSet : std::enable_shared_from_this<DrawingSet> {
    explicit DrawingSet(const SceneState* owner = nullptr) : scene(owner) {}

    /// Null for a view's. It is only compared.
    const SceneState* const scene;
    StableTable<DrawingRow> rows;
    SideTable<DrawingSide> sides;
    /// The last `sequence` that a row has been given.
    std::uint64_t serials = 0;
    /// Grows with every change, and counts on through a restore.
    std::uint64_t revision = 0;

    /// Roots with different numbers give their emitters different seeds.
    Id add_root(std::uint32_t number = 0);
    Id add(Id parent, DrawingContent content, const DrawingOptions& options);
    /// Each call gives another, the same in every run.
    std::uint64_t take_seed(Id parent);

    /// From its own coordinates to its parent's.
    Transform placement(const DrawingRow& row) const;
    /// Puts a list of children into the order in which they are drawn, without those that have gone.
    void put_in_order(std::vector<Id>& children) const;

    /// Raises `disposing` for it and then for all that it holds, and makes them stale whatever the handlers
    /// throw. Then it throws the first of that. These three do nothing for one that has gone.
    void dispose(Id id);
    void dispose_children(Id id);
    /// The sprite that it is attached to is going.
    void lose_sprite(Id id);
    /// Makes them all stale, without an event.
    void clear();

    /// Moves all that it holds on, without running game code.
    void advance_children(Id id, FrameTime time);
    /// Those of the calls of that since the last of this. Then drawings whose time is up are removed.
    void raise_events();

    /// Only for snapshots.
    void transfer(Archive& archive);
    /// For a load: makes it go with the sprite that it is attached to.
    void attach(Id drawing);

private:
    void tidy_children(DrawingRow& row) const;
    void advance_fade(DrawingRow& row, Seconds elapsed);
    /// True if it has events to raise.
    bool advance_content(DrawingRow& row, Seconds elapsed);
    void raise_events_of(Id id);

    /// Only their memory lasts.
    std::vector<Id> eventful_;
    std::string announced_;
};

using DrawingHandle = RowOf<DrawingSet>;

[[noreturn]] void throw_stale_drawing();

/// These two throw if the handle is stale. The result lasts until game code next runs.
DrawingRow& row_of(const DrawingHandle& handle);

template <class Content>
Content& content_of(const DrawingHandle& handle) {
    Content* const content = std::get_if<Content>(&row_of(handle).content);
    if (!content) {
        throw_stale_drawing();
    }
    return *content;
}

/// The same, for a change that shows.
template <class Content>
Content& edit_content(const DrawingHandle& handle) {
    auto& content = content_of<Content>(handle);
    ++handle.owner->revision;
    return content;
}

/// Adds a drawing, and gives its handle.
template <class Public>
Public add_drawing(const DrawingHandle& parent, DrawingContent content, const DrawingOptions& options) {
    row_of(parent);
    return make_handle<Public>(parent.owner, parent.owner->add(parent.id, std::move(content), options));
}

/// For a hash or a save: the row, and all that it holds.
void describe_drawings(Archive& archive, DrawingSet& set, Id root);

TextBlock copy_text_block(const TextBlock& block, const Drawings& parent);

}  // namespace tethys::detail
