#pragma once

#include <box2d.hpp>

#include <tethys/core/error.hpp>

#include "core/arena.hpp"
#include "core/checks.hpp"
#include "core/table.hpp"
#include "physics/rigid/rows.hpp"

namespace tethys::detail {

using namespace box2d;

/// Box2D is tuned for things of a tenth of a metre to ten metres.
inline constexpr float pixels_per_meter = 32.0F;
inline constexpr float per_pixel = 1.0F / pixels_per_meter;

/// Box2D aborts on numbers that overflow in it, so all that a game gives is bounded.
inline float bounded(float value, std::string_view what, float low = -1e9F) {
    return require_in_range(value, low, 1e9F, what);
}

inline b2Vec2 to_meters(Vec2 pixels, std::string_view what) {
    return {bounded(pixels.x, what) * per_pixel, bounded(pixels.y, what) * per_pixel};
}

inline b2Vec2 to_meters(Point pixels) {
    return {pixels.to_vec2().x * per_pixel, pixels.to_vec2().y * per_pixel};
}
inline Vec2 to_pixels(b2Vec2 meters) { return Vec2{meters.x, meters.y} * pixels_per_meter; }

/// What the fixtures of one shape stand for.
struct FixtureRow {
    enum class Role : std::uint8_t { body, level, character, platform };

    Role role = Role::body;
    Party party{};
    Filter filter{};
    bool one_way = false;
    /// One-way shapes are not there for it.
    bool dropping = false;
    /// A character that other such characters stop.
    bool solid = false;
};

/// Box2D's shapes for one convex shape, each with the share of the density that keeps the mass right.
using ShapeParts = std::vector<std::pair<std::unique_ptr<b2Shape>, float>>;
/// Measured from `origin`. Slivers are left out.
void add_parts(const PlacedShape& shape, Point origin, ShapeParts& parts);

/// The same for equal shapes, wherever they are.
std::uint64_t fingerprint_of(const PlacedShape& shape);

/// Box2D's world, which lies in an arena. It knows each body, joint and fixture by the slot of its row.
struct Box2d {
    Arena arena;
    b2World* world = nullptr;
    /// What a joint holds on to that needs no first body.
    b2Body* ground = nullptr;
    Table<FixtureRow> fixtures;
    /// About how many fixtures have come or moved since Box2D last looked for contacts.
    int moves = 0;

    FixtureRow& row_of(const b2Fixture& fixture) {
        return fixtures[fixtures.id_at(const_cast<b2Fixture&>(fixture).GetUserData().pointer)];
    }

    /// It does not work the body's mass out.
    void add_fixtures(b2Body& body, const ShapeParts& parts, b2FixtureDef fixture, const FixtureRow& row);
    void remove_fixtures(b2Body& body);
    void destroy(b2Body& body);
    /// Box2D searches its list of what has moved for each fixture that goes. This empties a long one.
    void settle_moves();
};

/// While it lasts, what Box2D allocates on this thread goes into that arena. Box2D's own hook has no argument
/// that could say whose it is.
class AllocatingIn {
public:
    explicit AllocatingIn(Arena& arena);
    AllocatingIn(const AllocatingIn&) = delete;
    AllocatingIn& operator=(const AllocatingIn&) = delete;
    ~AllocatingIn();

private:
    Arena* before_;
};

/// Whether a joint keeps the two from colliding.
inline bool kept_apart(const b2Body& body, const b2Body& other) {
    const b2JointEdge* edge = body.GetJointList();
    while (edge != nullptr && (edge->other != &other || edge->joint->GetCollideConnected())) {
        edge = edge->next;
    }
    return edge != nullptr;
}

/// Box2D finds no contact between a sleeping body and a fixed one that is put on it.
void wake_those_around(b2Body& body);

}  // namespace tethys::detail
