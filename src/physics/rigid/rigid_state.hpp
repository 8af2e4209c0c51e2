#pragma once

#include <map>
#include <set>

#include <box2d.hpp>

#include <tethys/core/error.hpp>
#include <tethys/physics/rigid_bodies.hpp>

#include "core/arena.hpp"
#include "core/checks.hpp"
#include "core/table.hpp"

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

struct RigidBodyRow {
    b2Body* body = nullptr;
    std::uint64_t serial = 0;

    void transfer(Archive& archive) const;
};

struct JointRow {
    b2Joint* joint = nullptr;

    void transfer(Archive& archive) const;
};

/// The inside of a `RigidWorld`. Box2D's own world lies in an arena, and knows each row by its slot.
struct RigidState final : b2ContactListener, b2DestructionListener, std::enable_shared_from_this<RigidState> {
    struct Event {
        Id first;
        Id second;
        Vec2 point;
        Vec2 normal;
        float speed = 0.0F;
        bool began = false;
    };

    RigidState();

    Arena arena;
    /// Null once it has ended.
    b2World* world = nullptr;
    std::uint64_t serials = 0;
    Table<RigidBodyRow> bodies;
    Table<JointRow> joints;
    std::vector<Event> events;

    RigidBody handle_of(Id body) { return make_handle<RigidBody>(shared_from_this(), body); }
    /// Makes every handle stale.
    void end();
    void transfer(Archive& archive);

    /// A scene reaches Box2D only through these, so a game that makes no rigid world links none of it.
    void (*step)(RigidState& state, Seconds time) = nullptr;
    void (*trace)(const RigidState& state,
                  const std::function<void(std::span<const Vec2>, bool)>& outline) = nullptr;

private:
    void BeginContact(b2Contact* contact) override { count(*contact, 1); }
    void EndContact(b2Contact* contact) override { count(*contact, -1); }
    void PreSolve(b2Contact* contact, const b2Manifold* old) override;
    void SayGoodbye(b2Joint* joint) override { joints.erase(joints.id_at(joint->GetUserData().pointer)); }
    void SayGoodbye(b2Fixture* /*fixture*/) override {}

    void count(b2Contact& contact, int change);

    /// How many of their shapes touch, by the serials of two bodies.
    std::map<std::pair<std::uint64_t, std::uint64_t>, int> touching_;
    /// Contacts with a one-way shape that began from the wrong side.
    std::set<const b2Contact*> passing_;
};

/// While it lasts, what Box2D allocates on this thread goes into that world's arena. Box2D's own hook has no
/// argument that could say whose it is.
class AllocatingIn {
public:
    explicit AllocatingIn(RigidState& state);
    AllocatingIn(const AllocatingIn&) = delete;
    AllocatingIn& operator=(const AllocatingIn&) = delete;
    ~AllocatingIn();

private:
    Arena* before_;
};

/// These throw if the handle is stale.
b2Body& body_of(const RigidBody& handle);
b2Joint& joint_of(const Joint& handle);

}  // namespace tethys::detail
