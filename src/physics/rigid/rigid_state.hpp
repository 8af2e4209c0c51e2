#pragma once

#include <map>
#include <set>

#include <box2d.hpp>

#include <tethys/core/error.hpp>
#include <tethys/physics/rigid_bodies.hpp>

#include "core/checks.hpp"
#include "physics/rigid/rigid_access.hpp"

namespace tethys::detail {

using namespace box2d;

/// Box2D is tuned for things of a tenth of a metre to ten metres.
inline constexpr float pixels_per_meter = 32.0F;

/// Box2D aborts on numbers that overflow in it, so all that goes in is bounded.
inline float bounded(float value, std::string_view what, float low = -1e9F) {
    return require_in_range(value, low, 1e9F, what);
}

inline b2Vec2 to_meters(Vec2 pixels, std::string_view what) {
    return {bounded(pixels.x, what) / pixels_per_meter, bounded(pixels.y, what) / pixels_per_meter};
}

inline Vec2 to_pixels(b2Vec2 meters) { return Vec2{meters.x, meters.y} * pixels_per_meter; }

struct RigidBodyState {
    RigidState& world;
    b2Body* body;
    std::uint64_t serial;
};

struct JointState {
    RigidState& world;
    b2Joint* joint;
};

struct RigidState final : b2ContactListener, b2DestructionListener {
    struct Event {
        RigidContact contact;
        bool began;
    };

    RigidState();

    b2World world{{0.0F, 600.0F / pixels_per_meter}};
    std::uint64_t serials = 0;
    /// Only ever looked up, so the order of addresses cannot leak into a game.
    std::map<const b2Body*, std::shared_ptr<RigidBodyState>> bodies;
    std::map<const b2Joint*, std::shared_ptr<JointState>> joints;
    std::vector<Event> events;

private:
    void BeginContact(b2Contact* contact) override { count(*contact, 1); }
    void EndContact(b2Contact* contact) override { count(*contact, -1); }
    void PreSolve(b2Contact* contact, const b2Manifold* old) override;
    void SayGoodbye(b2Joint* joint) override { joints.erase(joint); }
    void SayGoodbye(b2Fixture* /*fixture*/) override {}

    void count(b2Contact& contact, int change);

    /// How many of their shapes touch, by the serials of two bodies.
    std::map<std::pair<std::uint64_t, std::uint64_t>, int> touching_;
    /// Contacts with a one-way shape that began from the wrong side.
    std::set<const b2Contact*> passing_;
};

}  // namespace tethys::detail
