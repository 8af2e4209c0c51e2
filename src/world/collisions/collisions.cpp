#include "world/collisions/collisions.hpp"

#include <algorithm>

#include "core/compiler.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {

namespace {

/// Obstacles come after all sprites.
constexpr std::uint64_t first_obstacle_serial = std::uint64_t{1} << 62U;

/// From the sprite's position to its collider's top left corner, in the world.
inline Point corner_of(const SpriteRef& sprite, const SpriteCollider& body) {
    const SpriteLook& look = sprite.look();
    const Vec2 mirror{look.flip.horizontal ? -1.0F : 1.0F, look.flip.vertical ? -1.0F : 1.0F};
    return Point::of(sprite.layer->origin) + Point::of(body.offset * mirror - look.anchor * body.size);
}

inline void pose(const SpriteRef& sprite, SpriteCollider& body, Vec2 position) {
    const Point corner = Point::of(position) + corner_of(sprite, body);
    const ColliderKind kind = sprite.is_child() ? ColliderKind::trigger : body.own_kind;
    body.box = {corner, corner + Point::of(body.size)};
    body.kind = kind;
}

}  // namespace

void Collisions::add_obstacle(const Shape& shape, ColliderKind kind, std::string_view group, int id) {
    const std::uint8_t number = groups.number_of(group);
    Obstacles& all = obstacles_.edit();
    for (Convex& convex : convex_pieces(shape.points, shape.kind != ShapeKind::polyline)) {
        all.pieces.push_back({std::move(convex), first_obstacle_serial + all.ids.size(), number, kind});
        if (indexed_ && !stale_) {
            world_.add_fixed(add_fixed_body(all.pieces.back()));
        }
    }
    all.ids.push_back(id);
}

Body& Collisions::add_fixed_body(const FixedShape& piece) {
    return fixed_bodies_.emplace_back(Body{.box = piece.convex.bounds,
                                           .serial = piece.serial,
                                           .group = piece.group,
                                           .kind = piece.kind,
                                           .convex = &piece.convex});
}

int Collisions::obstacle_id(const Party& party) const {
    return obstacles_->ids[static_cast<std::size_t>(party.serial - first_obstacle_serial)];
}

std::pair<std::size_t, std::size_t> Collisions::replace_obstacles(std::pair<std::size_t, std::size_t> range,
                                                                  const Collisions& other) {
    const std::size_t first = obstacle_count();
    Obstacles& all = obstacles_.edit();
    std::erase_if(all.pieces, [&](const FixedShape& piece) {
        return piece.serial >= first_obstacle_serial + range.first &&
               piece.serial < first_obstacle_serial + range.second;
    });
    for (FixedShape piece : other.obstacles_->pieces) {
        piece.serial += first;
        piece.group = groups.number_of(other.groups.name_of(piece.group));
        all.pieces.push_back(std::move(piece));
    }
    all.ids.insert(all.ids.end(), other.obstacles_->ids.begin(), other.obstacles_->ids.end());
    fixed_bodies_.clear();
    invalidate();
    return {first, obstacle_count()};
}

std::uint32_t Collisions::realm_of(const LayerRow& layer) {
    return layer.wrapping == Wrapping{} ? 0 : world_.realm_of(periods_of(layer));
}

void Collisions::place(const SpriteRef& sprite) {
    // A scene that is edited for long without a step starts afresh now and then.
    stale_ = stale_ || ++placed_since_start_ > 4 * owner_.sprite_serials + 1024;
    if (!stale_) {
        pose(sprite, *sprite.collider(), sprite.position());
    }
    if (indexed_ && !stale_) {
        world_.place(*sprite.collider(), realm_of(*sprite.layer));
    }
}

void Collisions::start_afresh() {
    world_.clear();
    indexed_ = true;
    while (fixed_bodies_.size() < obstacles_->pieces.size()) {
        add_fixed_body(obstacles_->pieces[fixed_bodies_.size()]);
    }
    for (Body& body : fixed_bodies_) {
        world_.add_fixed(body);
    }
}

void Collisions::begin_step() {
    terrain_.refresh();
    start_afresh();
    stale_ = false;
    placed_since_start_ = 0;
}

void Collisions::add(const SpriteRef& sprite, Vec2 goal) {
    SpriteCollider& body = *sprite.collider();
    const Kinematics& now = sprite.kinematics();
    // A platform that has been set down somewhere in this step goes there as if it moved, and so carries and
    // pushes.
    const bool platform = body.own_kind == ColliderKind::platform || body.own_kind == ColliderKind::one_way;
    body.start = platform ? now.previous_position : now.position;
    pose(sprite, body, body.start);
    body.way = Point::of(goal) - Point::of(body.start);
    body.velocity = now.velocity;
    world_.add(body, realm_of(*sprite.layer));
}

std::ptrdiff_t Collisions::move_all() {
    world_.move_all();
    std::ptrdiff_t more_gliding = 0;
    const std::vector<Body*>& corrected = world_.corrected();
    for (std::size_t index = 0; index < corrected.size(); ++index) {
        prefetch(&corrected[std::min(index + 16, corrected.size() - 1)]->owner);
        prefetch(
            &owner_.find_sprite(corrected[std::min(index + 8, corrected.size() - 1)]->owner).kinematics());
        const auto& body = static_cast<const SpriteCollider&>(*corrected[index]);
        Kinematics& sprite = owner_.find_sprite(body.owner).kinematics();
        more_gliding -= sprite.position != sprite.previous_position ? 1 : 0;
        sprite.position = (Point::of(body.start) + body.way).to_vec2();
        sprite.velocity = body.velocity;
        more_gliding += sprite.position != sprite.previous_position ? 1 : 0;
    }
    return more_gliding;
}

void Collisions::carry(const SpriteRef& child) {
    SpriteCollider& body = *child.collider();
    world_.move(body, Point::of(child.position()) + corner_of(child, body) - body.box.low);
}

void Collisions::finish_step() {
    world_.finish_step();
    new_contacts_.swap(world_.contacts());
    crushes_ = world_.crushes();
}

CollisionWorld& Collisions::world() {
    terrain_.refresh();
    if (indexed_ && !stale_) {
        return world_;
    }
    start_afresh();
    // A step leaves a box more exactly than its sprite's position says, so it is kept if it can be.
    const bool posed = !std::exchange(stale_, false);
    placed_since_start_ = posed ? placed_since_start_ : 0;
    for (LayerRow* const layer : owner_.layers) {
        owner_.for_each_sprite(*layer, [&](const SpriteRef& sprite) {
            if (SpriteCollider* const body = sprite.collider()) {
                if (!posed) {
                    pose(sprite, *body, sprite.position());
                }
                world_.place(*body, realm_of(*layer));
            }
        });
    }
    world_.prepare_for_queries();
    return world_;
}

std::vector<Obstacle> Collisions::fixed_shapes() {
    std::vector<Obstacle> shapes;
    terrain_.refresh();
    terrain_.gather_all(shapes);
    for (const auto& [convex, serial, group, kind] : obstacles_->pieces) {
        shapes.push_back({{convex.bounds, &convex}, kind, {serial, {}, {}, group}});
    }
    return shapes;
}

void Collisions::for_each_shape(const ShapeVisitor& visit) const {
    for (const FixedShape& piece : obstacles_->pieces) {
        visit({piece.convex.bounds, &piece.convex}, piece.kind, {});
    }
    for (LayerRow* const layer : owner_.layers) {
        owner_.for_each_sprite(*layer, [&](const SpriteRef& sprite) {
            if (const SpriteCollider* const original = sprite.collider()) {
                SpriteCollider body = *original;
                pose(sprite, body, sprite.position());
                visit({body.box, nullptr}, body.kind, periods_of(*layer));
            }
        });
    }
}

void Collisions::Obstacles::transfer(Archive& archive) {
    archive.field("ids", ids);
    for (std::size_t index = 0; FixedShape & piece : pieces) {
        const FieldGroup item(archive, index++);
        archive.field("points", piece.convex.points);
        archive.field("group", piece.group);
        archive.field("kind", piece.kind);
    }
}

void transfer(Archive& archive, Touching& contact) {
    archive.field("sprite", contact.subject.serial);
    archive.field("other", contact.other.serial);
    archive.field("cell", contact.other.cell);
}

void Collisions::transfer(Archive& archive) {
    if (groups.transfer(archive)) {
        terrain_.forget_shapes();
    }
    if (obstacles_.field(archive, "obstacles")) {
        fixed_bodies_.clear();
    }
    archive.field("contacts", contacts);
    archive.keep(stale_);
    archive.keep(placed_since_start_);
    indexed_ = indexed_ && !archive.restoring();
}

}  // namespace tethys::detail
