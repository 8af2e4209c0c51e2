#pragma once

#include <cstdint>
#include <tuple>

#include <tethys/core/id.hpp>
#include <tethys/physics/collider.hpp>

#include "physics/shapes.hpp"

namespace tethys::detail {

/// What a body was last pressed against.
struct Sides {
    bool floor = false;
    bool ceiling = false;
    bool left = false;
    bool right = false;
};

/// A collider, or a fixed shape. Its owner keeps it, and a world points to it.
struct Body {
    static constexpr std::uint32_t unplaced = ~0U;

    /// In the world.
    Bounds box{};
    /// Before a step, how far it wants to go; during and after, how far it has come.
    Point way{};
    Vec2 velocity{};
    /// Gives bodies their order, and is never 0.
    std::uint64_t serial = 0;
    /// One bit for each group that it hits.
    std::uint32_t mask = ~0U;
    std::uint32_t placement = unplaced;
    std::uint8_t group = 0;
    ColliderKind kind = ColliderKind::solid;
    bool walks = false;
    /// Until it has gone down, one-way platforms are not there for it.
    bool dropping = false;
    Sides sides{};
    /// The serial of what it stands on.
    std::uint64_t floor = 0;
    float bounce = 0.0F;
    Id owner{};
    /// Null for a box.
    const Convex* convex = nullptr;

    bool is_platform() const { return kind == ColliderKind::platform || kind == ColliderKind::one_way; }
    bool is_stoppable() const { return kind == ColliderKind::solid || kind == ColliderKind::ghost; }
    bool hits(std::uint8_t other_group) const { return (mask >> other_group & 1U) != 0; }
    bool meets(const Body& other) const { return hits(other.group) && other.hits(group); }
};

/// One side of a contact: a body, or a layer's cell.
struct Party {
    /// 0 for a tile.
    std::uint64_t serial = 0;
    /// The body's owner, or the layer.
    Id id{};
    Cell cell{};
    std::uint8_t group = 0;

    static Party of(const Body& body) { return {body.serial, body.owner, {}, body.group}; }

    auto key() const { return std::tuple(serial, serial == 0 ? id.index : 0, cell.row, cell.column); }
};

/// Something that is near a body.
struct Obstacle {
    PlacedShape shape;
    ColliderKind kind;
    Party party;
    /// Null for a tile.
    Body* body = nullptr;
    /// From the body to this copy of it, in a layer that wraps.
    Vec2 shift{};
};

/// That one party has met another in a step.
struct Touching {
    Party subject;
    Party other;
    /// Away from the other. Zero if they pass through each other.
    Vec2 normal{};

    auto key() const { return std::tuple(subject.serial, other.key()); }
};

/// The tiles of a world.
class TileSource {
public:
    virtual ~TileSource() = default;

    virtual bool empty() const = 0;
    virtual bool has_triggers() const = 0;

    /// Appends those that may touch `area`, in a fixed order.
    virtual void gather(const Bounds& area, std::vector<Obstacle>& found) = 0;
};

}  // namespace tethys::detail
