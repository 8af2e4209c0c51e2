#pragma once

#include <memory>
#include <optional>

#include <tethys/scene/sprite.hpp>

#include "physics/body.hpp"

namespace tethys::detail {

/// A scripted movement.
struct Script {
    enum class Kind : std::uint8_t { timed, path, pursuit };

    Kind kind = Kind::timed;
    /// For a timed one, its start and its end.
    std::vector<Vec2> points{};
    Seconds duration{};
    Seconds elapsed{};
    Easing easing = Easing::linear;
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
    Seconds duration{};
    Seconds elapsed{};
    Easing easing = Easing::linear;
    /// For a pulse, how long the way back takes.
    std::optional<Seconds> shrink{};
    bool loop = false;
    bool shrinking = false;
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
    std::optional<Script> script;
    std::optional<Resizing> resizing;
    std::optional<Attachment> attachment;
};

/// What most sprites do without. It is made when it is first needed, and held while its events are raised.
struct SpriteExtras : SpriteTraits {
    Id id;
    SpriteEvents events;
    std::vector<Id> children;
    std::shared_ptr<AnimatorState> animator;
    RigidBody rigid;
    Vec2 announced_position;
    /// In the step under way.
    int ended_resizes = 0;
    bool disposing = false;
};

struct SpriteCollider : Body {
    Vec2 size;
    Vec2 offset;
    /// The sprite's position when the step under way began to move it.
    Vec2 start;
    /// As it was set. A child's body is a trigger all the same.
    ColliderKind own_kind = ColliderKind::solid;
};

struct SpriteData : SpriteOptions {
    Vec2 previous_position;
    /// Empty once it has been removed.
    Id id;
    /// Sprites are numbered from 1 as they are added.
    std::uint64_t serial = 0;
    /// In the step under way, `previous_position` has been brought up to date.
    bool start_noted = false;
    std::unique_ptr<SpriteCollider> collider{};
    std::shared_ptr<SpriteExtras> extras{};

    bool is_child() const { return extras && extras->attachment; }

    SpriteExtras& extended() {
        if (!extras) {
            extras = std::make_shared<SpriteExtras>();
            extras->id = id;
            extras->announced_position = position;
        }
        return *extras;
    }
};

}  // namespace tethys::detail
