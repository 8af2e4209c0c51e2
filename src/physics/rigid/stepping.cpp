// One step of the solver.

#include "physics/rigid/contact_tracker.hpp"
#include "physics/rigid/level_mirror.hpp"
#include "physics/rigid/proxies.hpp"
#include "physics/rigid/solver.hpp"

namespace tethys::detail {

namespace {

/// Box2D moves no body further in a step, in pixels.
constexpr float longest_step = b2_maxTranslation * pixels_per_meter;
constexpr float most_substeps = 16.0F;

/// The parts of the level that no body is near any more are dropped after so many steps.
constexpr std::uint64_t steps_between_sweeps = 128;

}  // namespace

void Solver::note_level_change(const Bounds* area) { level_mirror_->note_change(area); }

void Solver::cover_level(float time, std::span<const Character> characters) {
    const bool sweeps = steps_ % steps_between_sweeps == 0;
    level_mirror_->catch_up(sweeps);

    // Any body may be struck by the fastest, which at most doubles its speed.
    float fastest = 0.0F;
    for (const Character& character : characters) {
        fastest = std::max(fastest, static_cast<float>(character.velocity.length()));
        if (character.body->is_stoppable()) {
            ChunkRange covered;
            level_mirror_->cover(character.shape.bounds.grown({8.0, 8.0}), covered);
        }
    }
    if (level_.exists) {
        bodies.for_each([&](Id, const RigidBodyRow& row) {
            fastest = std::max(fastest, to_pixels(row.body->GetLinearVelocity()).length() +
                                            std::abs(row.body->GetAngularVelocity()) * row.shapes->reach);
        });
        const float stride =
            std::min(longest_step, 8.0F + time * (2.0F * fastest + gravity().length() * time));
        bodies.for_each([&](Id, RigidBodyRow& row) {
            const b2Body& body = *row.body;
            if (body.GetType() == b2_dynamicBody && body.IsEnabled()) {
                const bool sudden = body.GetJointList() != nullptr || body.GetGravityScale() != 1.0F;
                // It turns about its centre of mass.
                const float reach = row.shapes->reach + to_pixels(body.GetLocalCenter()).length() +
                                    (sudden ? longest_step : stride);
                const Point center = Point::of(to_pixels(body.GetWorldCenter()));
                row.covered = sweeps ? ChunkRange{} : row.covered;
                level_mirror_->cover(Bounds{center, center}.grown(Point::of({reach, reach})), row.covered);
            } else {
                row.covered = {};
            }
        });
    }
    if (sweeps) {
        level_mirror_->drop_unused();
    }
}

void Solver::apply_forces(float time) {
    bodies.for_each([&](Id, RigidBodyRow& row) {
        if (row.force != Vec2{} || row.torque != 0.0F) {
            row.body->ApplyLinearImpulseToCenter(to_meters(Point::of(std::exchange(row.force, {}) * time)),
                                                 true);
            row.body->ApplyAngularImpulse(std::exchange(row.torque, {}) * per_pixel * per_pixel * time, true);
        }
    });
}

/// Box2D's own limit is for each part of a step.
void Solver::limit_speeds(float time) {
    bodies.for_each([&](Id, const RigidBodyRow& row) {
        if (const float stride = row.body->GetLinearVelocity().Length() * time; stride > b2_maxTranslation) {
            row.body->SetLinearVelocity(b2_maxTranslation / stride * row.body->GetLinearVelocity());
        }
    });
}

void Solver::step(Seconds time, std::span<Character> characters) {
    const AllocatingIn here(box2d_->arena);
    const auto whole = static_cast<float>(time.count());
    ++steps_;
    apply_forces(whole);
    proxies_->place(characters, bodies, whole);
    cover_level(whole, characters);

    strain_ = std::min(most_substeps, std::max(strain_of_joints(whole), strain_ * 0.99F));
    const int parts = std::max(1, static_cast<int>(std::ceil(strain_)));
    const float share = 1.0F / static_cast<float>(parts);
    bodies.for_each([&](Id, RigidBodyRow& row) {
        row.was_awake = row.body->IsAwake();
        row.last_waypoint = to_pixels(row.body->GetPosition());
    });

    contacts_->begin_step();
    for (int part = 0; part < parts; ++part) {
        if (parts > 1) {
            limit_speeds(whole);
        }
        box2d_->world->Step(whole * share, 8, 3);
        add_up_reactions(whole * share, share, part == 0);
    }
    box2d_->moves = 0;
    contacts_->finish_step();
    proxies_->read_back(characters);
    break_joints();
}

const std::vector<std::pair<Id, Vec2>>& Solver::waypoints() const { return contacts_->waypoints(); }

void Solver::list_character_contacts(std::vector<Touching>& found) const {
    contacts_->list_characters(found);
}

const std::vector<Touching>& Solver::crushes() const { return contacts_->crushes(); }
void Solver::note_missed(const Touching& contact) { contacts_->note_missed(contact); }

void Solver::take_contacts(std::vector<RigidTouching>& found,
                           const std::function<bool(const Touching&)>& wanted) {
    contacts_->take(found, wanted);
}

}  // namespace tethys::detail
