#pragma once

#include "physics/rigid/solver.hpp"
#include "world/collisions/level_watch.hpp"
#include "world/rigid/rigid_system.hpp"

namespace tethys::detail {

/// Joins the solver to a world: it tells it of the level and of the colliders that are near its bodies, and
/// gives the collision world their shapes.
class RigidBodies final : public RigidSystem {
public:
    explicit RigidBodies(World& world);

    /// After a change of a body's pose, shapes, kind, sprite or being enabled, call `note_change`.
    Solver solver;

    /// Checks them, and cuts them up.
    std::shared_ptr<const BodyShapes> prepare(const std::vector<RigidShape>& shapes);
    /// The same for the level's body, of which only the material counts.
    static std::shared_ptr<const BodyShapes> material_of(const RigidShape& shape);
    void note_change(Id body);

    void reset() override;
    void transfer(Archive& archive) override;

    // rigid_fields.cpp
    bool is_untouched() override;
    void describe(Archive& archive) override;
    std::uint64_t serial_of(Thing kind, Id id) const override;
    std::vector<Listed> list(Thing kind) override;
    void begin_load(Archive& archive) override;
    Id load(Archive& archive, Thing kind, const Listed& thing) override;
    void finish_load(Archive& archive, const std::vector<std::pair<Thing, Id>>& unknown) override;
    void remove_thing(Thing kind, Id id) override;

    bool exists(Id body) const override { return solver.bodies.find(body) != nullptr; }
    BodyState state_of(Id body) const override { return solver.state_of(body); }
    void set_pose(Id body, Vec2 position, Angle rotation) override;
    void set_velocity(Id body, Vec2 velocity) override { solver.set_velocity(body, velocity); }
    void set_spin(Id body, Angle spin) override { solver.set_spin(body, spin); }
    void remove(Id body) override;
    const LevelBody& level() const override { return solver.level(); }

    void step(Seconds time) override;
    const Body* first_piece_of(Id body) const override {
        return placed_ && solver.is_enabled(body) && !images_[body.index].pieces.empty()
                   ? images_[body.index].pieces.data()
                   : nullptr;
    }
    bool may_report(const Touching& contact) const override;
    void take_contacts(std::vector<RigidTouching>& found,
                       const std::function<bool(const Touching&)>& wanted) override {
        solver.take_contacts(found, wanted);
    }
    void note_missed(const Touching& contact) override { solver.note_missed(contact); }
    std::vector<Id> take_broken_joints() override { return solver.take_broken_joints(); }
    void place_pieces(bool anew) override;
    void trace(const std::function<void(std::span<const Vec2>, bool)>& outline) override;

private:
    /// A body as the collision world has it. All of it is derived.
    struct Image {
        std::shared_ptr<const BodyShapes> shapes;
        Vec2 position;
        Angle rotation;
        /// Turned, and measured from the position.
        std::vector<Convex> turned;
        std::vector<RigidPiece> pieces;
    };

    /// Brings it up to date, and leaves its pieces' places in the collision world alone.
    Image& image_of(Id body);
    void withdraw(Id body);
    void describe_own(Archive& archive);
    void describe_body(Archive& archive, Id id);
    /// Takes those whose middles lie in what has been built there out, by the shortest straight way.
    void dig_out(const Bounds& area);
    void add_pieces(float time);
    void find_characters(double time);
    void enlist(const Obstacle& near, double time, float threat);
    void bring_near(Character& character);
    void put_characters_in_order();
    /// Without that, a character that does not walk only pushes the body below it, and does not ride on it.
    bool has_weight() const { return solver.gravity().y > 0.0F; }
    void move_pieces();
    void pass_on_blows();

    World& world_;
    LevelWatch watch_;

    /// By the slots of their bodies.
    std::vector<Image> images_;
    /// The collision world has all bodies but `changed_`.
    bool placed_ = false;
    std::vector<Id> changed_;
    // Only their memory lasts.
    std::vector<Character> characters_;
    std::vector<Obstacle> near_;
    std::vector<Touching> blows_;
    std::vector<Carrier> carriers_;
};

std::uint64_t digest_of_shape(RigidShape shape);

}  // namespace tethys::detail
