#pragma once

#include <functional>
#include <map>

#include "physics/rigid/box2d.hpp"

namespace tethys::detail {

/// Decides which of Box2D's contacts count, and keeps one record for each pair of shapes that touch.
class ContactTracker final : public b2ContactListener, public b2ContactFilter {
public:
    ContactTracker(Box2d& box2d, StableTable<RigidBodyRow>& bodies, const LevelBody& level)
        : box2d_(box2d), bodies_(bodies), level_(level) {}

    void begin_step();
    void finish_step();

    /// These are the solver's functions of like names.
    const std::vector<std::pair<Id, Vec2>>& waypoints() const { return waypoints_; }
    void list_characters(std::vector<Touching>& found) const;
    const std::vector<Touching>& crushes() const { return crushes_; }
    void note_missed(const Touching& contact);
    void take(std::vector<RigidTouching>& found, const std::function<bool(const Touching&)>& wanted);

    /// For a save and a load: those whose entry has been raised.
    std::vector<Touching> list_told() const;
    void set_told(const std::vector<Touching>& contacts);

    void forget();
    void transfer(Archive& archive);

private:
    struct Record {
        Touching touching;
        /// The last step in which Box2D has had it.
        std::uint64_t step = 0;
        bool told = false;
        bool over = false;
    };

    /// What has become of a contact with a one-way shape or a platform.
    enum class Passage : std::uint8_t { at_a_seam, stopped, passing, crushed };

    bool ShouldCollide(b2Fixture* first, b2Fixture* second) override;
    void PreSolve(b2Contact* contact, const b2Manifold* old) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;
    void EndContact(b2Contact* contact) override { passages_.erase(contact); }

    /// Whether the contact is to push the two apart.
    bool counts(b2Contact& contact, const b2WorldManifold& where);
    /// Whether a platform has pressed a body where that has no room. It then passes through the body, which
    /// would otherwise pass through the level.
    bool is_crushing(b2Contact& contact, const b2WorldManifold& where);
    /// Null for one that no body takes part in. It is brought up to this step.
    Record* record_of(b2Contact& contact);
    void note_waypoint(const FixtureRow& fixture);

    Box2d& box2d_;
    StableTable<RigidBodyRow>& bodies_;
    const LevelBody& level_;

    std::uint64_t step_ = 0;
    std::map<std::pair<Party::Key, Party::Key>, Record> records_;
    /// Only ever looked up.
    std::map<const b2Contact*, Passage> passages_;
    std::vector<std::pair<Id, Vec2>> waypoints_;
    std::vector<Touching> crushes_;
};

}  // namespace tethys::detail
