// The rigid bodies' part of a step.

#include "core/sorting.hpp"
#include "world/rigid/rigid_bodies.hpp"

namespace tethys::detail {

void RigidBodies::step(Seconds time) {
    Collisions& collisions = world_.collisions();
    std::optional<Bounds> edited;
    watch_.update(collisions, [this, &edited](const Bounds* area) {
        solver.note_level_change(area);
        edited = area ? edited.value_or(*area).united(*area) : edited;
    });
    if (edited && solver.level().exists) {
        dig_out(*edited);
    }

    // With nothing to meet or to report them, the collision world does without the bodies until it is asked.
    placed_ = collisions.has_colliders() || collisions.space().has_triggers();
    solver.bodies.for_each(
        [&](Id, const RigidBodyRow& row) { placed_ = placed_ || row.shapes->has_triggers; });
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

void RigidBodies::dig_out(const Bounds& area) {
    solver.bodies.for_each([&](Id body, const RigidBodyRow& row) {
        const BodyState state = solver.state_of(body);
        const Bounds place{Point::of(state.position), Point::of(state.position)};
        if (!area.touches(place.grown(Point::of({row.shapes->reach, row.shapes->reach}))) ||
            solver.kind_of(body) != BodyKind::dynamic || solver.has_joints(body)) {
            return;
        }
        const std::vector<RigidPiece>& pieces = image_of(body).pieces;
        const RigidPiece& first = pieces.front();
        const auto depth_of = [&](const Bounds& box, Point direction) {
            near_.clear();
            world_.collisions().gather_level(box, near_);
            double depth = 0.0;
            for (const Obstacle& solid : near_) {
                const bool is_in = solid.kind == ColliderKind::platform &&
                                   first.filter.hits(solid.party.group) &&
                                   overlaps({box}, solid.shape, box.slop());
                depth = is_in ? std::max(depth, way_out({box}, solid.shape, direction)) : depth;
            }
            return depth;
        };
        const Bounds middle = Bounds{first.box.center(), first.box.center()}.grown({0.1, 0.1});
        if (first.kind == ColliderKind::trigger || depth_of(middle, {0.0, -1.0}) == 0.0) {
            return;
        }
        Bounds all = first.box;
        std::ranges::for_each(pieces, [&](const RigidPiece& piece) { all = all.united(piece.box); });
        const Point way = shortest_way_out(
            [&](Point shift, Point direction) { return depth_of(all.moved(shift), direction); }, false);
        solver.set_pose(body, state.position + way.to_vec2(), state.rotation);
    });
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
    solver.bodies.for_each([&](Id body, const RigidBodyRow& /*row*/) {
        if (solver.is_enabled(body) && solver.kind_of(body) == BodyKind::dynamic) {
            for (const RigidPiece& piece : images_[body.index].pieces) {
                near_.clear();
                space.gather_neighbors(piece, near_);
                std::ranges::for_each(
                    near_, [&](const Obstacle& near) { enlist(near, time, piece.velocity.length()); });
            }
        }
    });
    put_characters_in_order();
    std::ranges::for_each(characters_, [this](Character& character) { bring_near(character); });

    // What a character stands on must bear it in Box2D too, and may stand on something itself.
    constexpr std::size_t highest_stack = 8;
    const std::size_t most = characters_.size() * highest_stack;
    // NOLINTNEXTLINE(modernize-loop-convert): it adds to them
    for (std::size_t index = 0; index < characters_.size(); ++index) {
        const Body& body = *characters_[index].body;
        near_.clear();
        space.gather_neighbors(body, near_);
        const auto floor = std::ranges::find_if(near_, [&](const Obstacle& one) {
            return body.sides.floor && one.party.serial == body.floor && one.kind != ColliderKind::trigger;
        });
        if (floor != near_.end()) {
            characters_[index].floor = body.walks || has_weight() ? floor->party.rigid : Id{};
            characters_[index].velocity =
                characters_[index].velocity +
                (floor->body->is_platform() ? floor->body->way * (1.0 / time) : Point{});
            if (characters_.size() < most) {
                enlist(*floor, time, 0.0F);
            }
        }
    }
    put_characters_in_order();
}

/// Box2D moves nothing far in one step, so one that goes further starts just before the body that it hits.
void RigidBodies::bring_near(Character& character) {
    constexpr double run_up = 32.0;
    const Body& body = *character.body;
    if (body.way.length() <= 1.5 * run_up || !body.is_stoppable()) {
        return;
    }
    const auto hit = world_.collisions().space().cast(
        character.shape, body.way,
        {body.filter.mask, [&](const Obstacle& other) { return can_stop(other, body); }});
    if (hit && is_dynamic(hit->obstacle)) {
        character.shape = character.shape.moved(
            body.way * std::max(hit->impact.fraction - run_up / body.way.length(), 0.0));
    }
}

void RigidBodies::enlist(const Obstacle& near, double time, float threat) {
    const PlacedShape start = near.shape.moved(-near.body->way);
    // Box2D has no place for what is further out.
    const bool in_reach = start.bounds.low.extent() < 1e9 && start.bounds.high.extent() < 1e9;
    if (near.party.serial >= first_rigid_serial || near.kind == ColliderKind::trigger || !in_reach) {
        return;
    }
    const auto& collider = static_cast<const SpriteCollider&>(*near.body);
    const ColliderDetails* const details = world_.collider_details.find(collider.details);
    const float usual_mass = std::max(collider.settled.width * collider.settled.height, 1.0F) / 1024.0F;
    characters_.push_back({near.body, start, collider.way * (1.0 / time),
                           details ? details->mass.value_or(usual_mass) : usual_mass, threat});
}

void RigidBodies::put_characters_in_order() {
    // Of the copies of one in a layer that wraps, the same is kept on every platform.
    sort_compactly(characters_, {}, [](const Character& one) {
        return std::tuple(one.body->serial, one.shape.bounds.low.x, one.shape.bounds.low.y, one.floor == Id{},
                          -one.threat, one.velocity.x, one.velocity.y);
    });
    characters_.erase(std::ranges::unique(characters_, {}, &Character::body).begin(), characters_.end());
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
            carriers_.push_back({row.serial, start,
                                 Point::of(Vec2::from_angle(image.rotation - start_rotation)), way,
                                 !has_weight()});
        }
    });
    sort_compactly(carriers_, {}, &Carrier::serial);
    std::ranges::for_each(carriers_, [&](const Carrier& carrier) { space.add_carrier(carrier); });
}

void RigidBodies::pass_on_blows() {
    CollisionWorld& space = world_.collisions().space();
    std::ranges::for_each(solver.crushes(), [&](const Touching& crush) { space.note_crush(crush); });
    blows_.clear();
    solver.list_character_contacts(blows_);
    for (const Touching& blow : blows_) {
        const auto character = std::ranges::lower_bound(
            characters_, blow.subject.serial, {}, [](const Character& one) { return one.body->serial; });
        // What it does to a body that does not give way, the collision world finds by itself.
        if (character == characters_.end() || character->body->serial != blow.subject.serial ||
            !exists(blow.other.rigid) || solver.kind_of(blow.other.rigid) != BodyKind::dynamic) {
            continue;
        }
        space.note(blow);
        Body& body = *character->body;
        const Point normal = Point::of(blow.normal);
        const double gain =
            std::min(character->gained.dot(normal),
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
