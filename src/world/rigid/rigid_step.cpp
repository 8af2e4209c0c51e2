// The rigid bodies' part of a step.

#include "core/sorting.hpp"
#include "world/rigid/rigid_bodies.hpp"

namespace tethys::detail {

void RigidBodies::step(Seconds time) {
    Collisions& collisions = world_.collisions();
    watch_.update(collisions, [this](const Bounds* area) { solver.note_level_change(area); });

    // With nothing to meet or to report them, the collision world does without the bodies until it is asked.
    placed_ = collisions.has_colliders() || collisions.space().has_triggers();
    solver.bodies.for_each([&](Id, const RigidBodyRow& row) { placed_ = placed_ || row.shapes->has_triggers; });
    changed_.clear();
    characters_.clear();
    if (placed_) {
        add_pieces(static_cast<float>(time.count()));
    }
    collisions.space().build();
    if (collisions.has_colliders()) {
        find_characters(time.count());
    }
    solver.step(time, characters_);
    if (placed_) {
        move_pieces();
        pass_on_blows();
    }
}

void RigidBodies::add_pieces(float time) {
    CollisionWorld& space = world_.collisions().space();
    solver.bodies.for_each([&](Id body, const RigidBodyRow& row) {
        if (!solver.is_enabled(body)) {
            return;
        }
        const BodyState state = solver.state_of(body);
        const Vec2 way = (state.velocity * time).limited(64.0F);
        // With room to be pushed, so that a character is known before the two meet.
        const float leeway = 4.0F + std::min(std::abs(state.spin.radians()) * time, 2.0F) * row.shapes->reach;
        for (RigidPiece& piece : image_of(body).pieces) {
            const float margin = piece.motion == BodyKind::fixed ? 0.0F : leeway;
            space.add_rigid(piece, piece.box.swept(Point::of(way)).grown(Point::of({margin, margin})));
        }
    });
}

void RigidBodies::find_characters(double time) {
    CollisionWorld& space = world_.collisions().space();
    near_.clear();
    solver.bodies.for_each([&](Id body, const RigidBodyRow& /*row*/) {
        if (solver.is_enabled(body) && solver.kind_of(body) == BodyKind::dynamic) {
            for (const RigidPiece& piece : images_[body.index].pieces) {
                space.gather_neighbors(piece, near_);
            }
        }
    });
    for (const Obstacle& near : near_) {
        Body& body = *near.body;
        const PlacedShape start = near.shape.moved(-body.way);
        // Box2D has no place for what is further out, or faster.
        const bool sane = start.bounds.low.extent() < 1e9 && start.bounds.high.extent() < 1e9;
        if (body.serial < first_rigid_serial && body.kind != ColliderKind::trigger && sane) {
            characters_.push_back({&body, start, body.way * (1.0 / time)});
        }
    }
    const auto rank = [](const Character& one) { return std::tuple(one.body->serial, one.shape.bounds.low.x, one.shape.bounds.low.y); };
    sort_compactly(characters_, {}, rank);
    characters_.erase(std::ranges::unique(characters_, {}, &Character::body).begin(), characters_.end());

    for (Character& character : characters_) {
        const auto& collider = static_cast<const SpriteCollider&>(*character.body);
        const ColliderDetails* const details = world_.collider_details.find(collider.details);
        const Vec2 size = (collider.box.high - collider.box.low).to_vec2();
        character.mass = details && details->mass ? *details->mass : std::max(std::round(size.x * size.y), 1.0F) / 1024.0F;
        near_.clear();
        space.gather_neighbors(collider, near_);
        const auto floor = std::ranges::find(near_, collider.floor, [](const Obstacle& one) { return one.party.serial; });
        if (collider.sides.floor && floor != near_.end()) {
            character.floor = floor->party.rigid;
            character.velocity = character.velocity + (floor->body->is_platform() ? floor->body->way * (1.0 / time) : Point{});
        }
    }
}

void RigidBodies::move_pieces() {
    CollisionWorld& space = world_.collisions().space();
    for (const auto& [body, place] : solver.waypoints()) {
        for (RigidPiece& piece : images_[body.index].pieces) {
            space.move(piece, Point::of(place) - Point::of(images_[body.index].position) - piece.way);
        }
    }
    carriers_.clear();
    solver.bodies.for_each([&](Id body, const RigidBodyRow& row) {
        if (!solver.is_enabled(body)) {
            return;
        }
        const Point start = Point::of(images_[body.index].position);
        const Angle start_rotation = images_[body.index].rotation;
        Image& image = image_of(body);
        const Point way = Point::of(image.position) - start;
        for (RigidPiece& piece : image.pieces) {
            const Bounds end = piece.box;
            piece.box = end.moved(piece.way - way);
            space.move(piece, way - piece.way);
            piece.box = end;
        }
        if (way != Point{} || image.rotation != start_rotation) {
            carriers_.push_back({row.serial, start, Point::of(Vec2::from_angle(image.rotation - start_rotation)), way});
        }
    });
    sort_compactly(carriers_, {}, &Carrier::serial);
    std::ranges::for_each(carriers_, [&](const Carrier& carrier) { space.add_carrier(carrier); });
}

void RigidBodies::pass_on_blows() {
    CollisionWorld& space = world_.collisions().space();
    blows_.clear();
    solver.list_character_contacts(blows_);
    for (const Touching& blow : blows_) {
        const auto character = std::ranges::lower_bound(characters_, blow.subject.serial, {}, [](const Character& one) { return one.body->serial; });
        // What it does to a body that does not give way, the collision world finds by itself.
        if (character == characters_.end() || character->body->serial != blow.subject.serial || !exists(blow.other.rigid) ||
            solver.kind_of(blow.other.rigid) != BodyKind::dynamic) {
            continue;
        }
        space.note(blow);
        Body& body = *character->body;
        const Point normal = Point::of(blow.normal);
        const double gain = std::min(character->gained.dot(normal),
                                     (character->velocity + character->gained - Point::of(body.velocity)).dot(normal));
        if (body.is_stoppable() && gain > 0.0 && !(body.walks && is_floor(normal))) {
            // A walker on the ground is knocked along it.
            const bool level = body.walks && body.sides.floor;
            body.velocity += Point{normal.x * gain, level ? 0.0 : normal.y * gain}.to_vec2();
            space.note_correction(body);
        }
    }
}

}  // namespace tethys::detail
