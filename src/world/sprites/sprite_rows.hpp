#pragma once

// The rows of the tables that hold a world's sprites.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/scene/movement.hpp>
#include <tethys/world/animation.hpp>
#include <tethys/world/sprite_options.hpp>

#include "core/track.hpp"
#include "physics/body.hpp"

namespace tethys::detail {

/// Which of `count` items comes at that turn. Played once, the turn must be less than the count.
inline std::size_t index_in_cycle(std::uint64_t turn, std::size_t count, Playback playback) {
    if (playback != Playback::ping_pong || count == 1) {
        return turn % count;
    }
    const std::size_t place = turn % (2 * count - 2);
    return place < count ? place : 2 * count - 2 - place;
}

/// As `Sprite::max_ancestors`.
inline constexpr int most_ancestors = 16;

/// As `Sprite::max_z_order`.
inline constexpr int highest_z_order = 1'000'000;

/// Where a sprite is and where it is going: all that a step reads of most.
struct Kinematics {
    Vec2 position;
    Vec2 previous_position;
    Vec2 velocity;
    /// Changes with its look, for whoever has derived something from that. It is never zero.
    std::uint16_t look_version = 1;
    /// In the step under way, `previous_position` has been brought up to date.
    bool start_noted = false;
    /// It has never had extras or a collider.
    bool plain = true;
};

/// How a sprite is drawn.
struct SpriteLook {
    Image image{};
    Shader shader{};
    Tile tile{};
    Color tint = colors::white;
    Vec2 scale{};
    Angle rotation{};
    Vec2 anchor{};
    Flip flip{};
    Sampling sampling = Sampling::nearest;
    BlendMode blend_mode = BlendMode::normal;
    bool visible = false;
    /// Its extras have filters or a flash.
    bool filtered = false;
    int z_order = 0;
    float opacity = 1.0F;

    static SpriteLook of(const SpriteOptions& all) {
        return {all.image, all.shader,   all.tile,       all.tint,    all.scale, all.rotation, all.anchor,
                all.flip,  all.sampling, all.blend_mode, all.visible, false,     all.z_order,  all.opacity};
    }
};

/// Who a sprite is, and which rows of the other tables are its own.
struct SpriteRow {
    /// Empty once it has been removed.
    Id id;
    /// Sprites are numbered from 1 as they are added.
    std::uint64_t serial = 0;
    Id extras{};
    /// The first of a list, and the only one that may be no trigger.
    Id collider{};
    Origin origin{};
};

struct ScriptedMovement {
    enum class Kind : std::uint8_t { timed, path, pursuit };

    Kind kind = Kind::timed;
    /// For a timed one, its start and its end.
    std::vector<Vec2> points{};
    /// Only a timed one ends with it.
    Track track{};
    Playback playback = Playback::once;
    /// How many of a path's points have been reached, round and round.
    std::uint64_t reached = 0;
    PursuitOptions pursuit{};
    Id target{};

    /// What the step under way will have reached, if nothing is in its way.
    Vec2 goal{};
    std::uint64_t reaching = 0;
};

struct Resizing {
    Vec2 from{};
    Vec2 to{};
    /// Of the way there, or of a pulse's way back.
    Track track{};
    Seconds grow{};
    /// Only a pulse has one.
    std::optional<Seconds> shrink{};
    bool loop = false;
    bool shrinking = false;

    /// How long the way takes that it is on.
    Seconds leg() const { return shrinking ? shrink.value_or(Seconds()) : grow; }
};

/// Sprites whose filters have one digest share the pictures that those make.
struct SpriteFilters {
    Filters filters;
    std::uint64_t digest;
};

struct Flashing {
    Color color{};
    Track track{};
};

/// A child's pose as its parent sees it.
struct Attachment {
    Id parent{};
    Vec2 offset{};
    Vec2 scale{1.0F, 1.0F};
    Angle rotation{};
    Flip flip{};
};

/// What a copy of a sprite, or a save, has of its extras.
struct SpriteTraits {
    std::string name;
    std::string type;
    Properties properties;
    Motion motion;
    std::optional<ScriptedMovement> movement;
    std::optional<Resizing> resizing;
    std::optional<Attachment> attachment;
    /// Null if they would do nothing.
    std::shared_ptr<const SpriteFilters> filters;
    std::optional<Flashing> flashing;
};

/// What most sprites do without. It is made when it is first needed.
struct SpriteExtras : SpriteTraits {
    /// Children are a list that runs through their extras.
    Id first_child;
    Id last_child;
    Id previous_sibling;
    Id next_sibling;
    Id animator;
    Id rigid;
    Vec2 announced_position;
    /// What the last step had left when a timed movement or a resizing ended. One that follows at once gets
    /// it.
    Seconds spare_from_moving{};
    Seconds spare_from_resizing{};
    /// In place of the first, for a movement that a script's timer or task has started.
    std::optional<Seconds> head_start;
    /// In the step under way.
    int ended_resizes = 0;
    bool disposing = false;
};

struct SpriteCollider : Body {
    /// The sprite's position when the step under way began to move it.
    Vec2 start;
    /// The bounds that it had in the last step, from the sprite's position. Empty before its first.
    Rect settled;
    /// They are what the sprite's look of that version asks for. Zero if they may not be.
    std::uint16_t look_version = 0;
    /// As it was set. That of a child, or of a rigid body's sprite, is a trigger all the same.
    ColliderKind own_kind = ColliderKind::solid;
    Id next;
    Id details;
    Vec2 size;
    Vec2 offset;
};

/// What a collider that is a plain box does without.
struct ColliderDetails {
    std::optional<Figure> figure;
    bool turns = false;
    bool scales = false;
    std::optional<float> step_height;
    std::optional<float> mass;
    Id crowd;
    float pace = 1.0F;
    /// For how many seconds it has made no headway behind members of its crowd that have arrived, and how far
    /// from the goal it was before.
    float queued = 0.0F;
    float queued_at = 0.0F;

    /// The figure, as collisions take it.
    std::shared_ptr<const Convex> convex;
    /// From the sprite's position. They have no points unless they slope: what the collider points to, and
    /// what it had in the last step.
    Convex shown;
    Convex settled;
    Angle settled_rotation;
};

struct AnimationProgress {
    /// What was asked for, and the link of it that is playing.
    Animation chain{};
    Animation link{};
    std::uint64_t turn = 0;
    /// Of the frame that shows.
    Track track{};
    float speed = 1.0F;
    bool playing = false;

    std::size_t frame() const {
        return link ? index_in_cycle(turn, link.frames().size(), link.playback()) : 0;
    }
};

struct AnimatorRow {
    /// A sprite, or else a layer with a cell.
    Id owner;
    std::optional<Cell> cell;
    AnimationProgress progress{};
    /// It is among the world's `playing_animators`.
    bool listed = false;
};

}  // namespace tethys::detail
