// A solver's lifetime, and what a snapshot has of it.

#include "physics/rigid/solver.hpp"

#include <new>

#include "physics/rigid/contact_tracker.hpp"
#include "physics/rigid/level_mirror.hpp"
#include "physics/rigid/proxies.hpp"

namespace tethys::detail {

Solver::Solver(LevelSource level)
    : box2d_(std::make_unique<Box2d>()),
      contacts_(std::make_unique<ContactTracker>(*box2d_, bodies, level_)),
      level_mirror_(std::make_unique<LevelMirror>(*box2d_, std::move(level))),
      proxies_(std::make_unique<Proxies>(*box2d_)) {
    start_world();
}

// All that Box2D's destructors would do is free memory, and the arena does that.
Solver::~Solver() = default;

void Solver::start_world() {
    const AllocatingIn here(box2d_->arena);
    auto* const world = new (box2d::malloc(sizeof(b2World))) b2World(to_meters(Point::of(first_gravity)));
    world->SetContactListener(contacts_.get());
    world->SetContactFilter(contacts_.get());
    const b2BodyDef fixed;
    box2d_->world = world;
    box2d_->ground = world->CreateBody(&fixed);
}

void Solver::reset() {
    box2d_->arena.clear();
    box2d_->fixtures.clear();
    box2d_->moves = 0;
    bodies.clear();
    joints.clear();
    contacts_->forget();
    level_mirror_->forget();
    proxies_->forget();
    level_ = {};
    broken_.clear();
    serials = steps_ = 0;
    strain_ = 0.0F;
    start_world();
}

Vec2 Solver::gravity() const { return to_pixels(box2d_->world->GetGravity()); }

void Solver::set_gravity(Vec2 gravity) {
    b2World& world = *box2d_->world;
    const b2Vec2 pull = to_meters(gravity, "gravity");
    for (b2Body* body = world.GetBodyList(); body != nullptr && pull != world.GetGravity();
         body = body->GetNext()) {
        body->SetAwake(true);
    }
    world.SetGravity(pull);
}

void Solver::transfer(Archive& archive) {
    box2d_->arena.transfer(archive);
    archive.keep(box2d_->world);
    archive.keep(box2d_->ground);
    archive.keep(box2d_->moves);
    archive.field({}, box2d_->fixtures);
    archive.keep(serials);
    archive.field({}, bodies);
    archive.field({}, joints);
    archive.keep(strain_);
    archive.keep(level_);
    archive.keep(broken_);
    archive.keep(steps_);
    contacts_->transfer(archive);
    level_mirror_->transfer(archive);
    proxies_->transfer(archive);
}

}  // namespace tethys::detail
