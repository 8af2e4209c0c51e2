#include "scene/collisions/collisions.hpp"

#include "core/compiler.hpp"
#include "scene/wrapping.hpp"

namespace tethys::detail {
namespace {

/// Obstacles come after all sprites.
constexpr std::uint64_t first_obstacle_serial = std::uint64_t{1} << 62U;

/// From the sprite's position to its collider's top left corner, in the world.
inline Point corner_of(const LayerData& layer, const SpriteData& sprite) {
    const SpriteCollider& body = *sprite.collider;
    const Vec2 mirror{sprite.look().flip.horizontal ? -1.0F : 1.0F,
                      sprite.look().flip.vertical ? -1.0F : 1.0F};
    return Point::of(layer.origin) + Point::of(body.offset * mirror - sprite.look().anchor * body.size);
}

inline void pose(const LayerData& layer, SpriteData& sprite, Vec2 position) {
    SpriteCollider& body = *sprite.collider;
    const Point corner = Point::of(position) + corner_of(layer, sprite);
    body.box = {corner, corner + Point::of(body.size)};
    body.kind = sprite.is_child() ? ColliderKind::trigger : body.own_kind;
}

[[gnu::always_inline]] inline void prefetch_sprite(SceneState& scene, Id id) {
    if (const SpritePlace* const place = scene.sprite_places.find(id)) {
        prefetch(&place->course());
        prefetch(&place->sprite().collider);
    }
}

/// Walks contacts in order, and has the sprites of those to come fetched meanwhile.
template <class Visit>
void for_each_contact(SceneState& scene, const std::vector<Touching>& contacts, const Visit& visit) {
    // Finding a sprite waits for memory too, and in a loop of their own those waits overlap.
    constexpr std::size_t batch = 64;
    for (std::size_t first = 0; first < contacts.size(); first += batch) {
        const auto some = std::span(contacts).subspan(first, std::min(batch, contacts.size() - first));
        for (const Touching& contact : some) {
            prefetch_sprite(scene, contact.subject.id);
        }
        std::ranges::for_each(some, visit);
    }
}

bool comes_first(const Touching& one, const Touching& other) { return one.key() < other.key(); }

}  // namespace

void Collisions::add_obstacle(const Shape& shape, ColliderKind kind, std::string_view group, int id) {
    const Body like{.serial = first_obstacle_serial + obstacle_ids_.size(),
                    .group = groups.number_of(group),
                    .kind = kind};
    for (Convex& convex : convex_pieces(shape.points, shape.kind != ShapeKind::polyline)) {
        FixedShape& added = obstacles_.emplace_back(FixedShape{std::move(convex), like});
        added.body.box = added.convex.bounds;
        added.body.convex = &added.convex;
        if (!stale_) {
            world_.add_fixed(added.body);
        }
    }
    obstacle_ids_.push_back(id);
}

std::pair<std::size_t, std::size_t> Collisions::replace_obstacles(std::pair<std::size_t, std::size_t> range,
                                                                  const Collisions& other) {
    const std::size_t first = obstacle_count();
    std::erase_if(obstacles_, [&](const FixedShape& shape) {
        return shape.body.serial >= first_obstacle_serial + range.first &&
               shape.body.serial < first_obstacle_serial + range.second;
    });
    for (FixedShape shape : other.obstacles_) {
        shape.body.serial += first;
        shape.body.group = groups.number_of(other.groups.name_of(shape.body.group));
        obstacles_.push_back(std::move(shape));
    }
    for (FixedShape& shape : obstacles_) {
        shape.body.convex = &shape.convex;
    }
    obstacle_ids_.insert(obstacle_ids_.end(), other.obstacle_ids_.begin(), other.obstacle_ids_.end());
    invalidate();
    return {first, obstacle_count()};
}

std::uint32_t Collisions::realm_of(const LayerData& layer) {
    return layer.wrapping == Wrapping{} ? 0 : world_.realm_of(periods_of(layer));
}

void Collisions::place(SpritePlace place) {
    // A scene that is edited for long without a step starts afresh now and then.
    stale_ = stale_ || ++placed_since_start_ > 4 * scene_.sprite_serials + 1024;
    if (!stale_) {
        pose(*place.layer, place.sprite(), place.course().position);
        world_.place(*place.sprite().collider, realm_of(*place.layer));
    }
}

void Collisions::start_afresh() {
    world_.clear();
    stale_ = false;
    placed_since_start_ = 0;
    for (FixedShape& obstacle : obstacles_) {
        obstacle.body.placement = Body::unplaced;
        world_.add_fixed(obstacle.body);
    }
}

void Collisions::begin_step() {
    terrain_.refresh();
    start_afresh();
}

void Collisions::add(const LayerData& layer, SpriteData& sprite, Vec2 goal) {
    SpriteCollider& body = *sprite.collider;
    // A platform that has been set down somewhere in this step goes there as if it moved, and so carries and
    // pushes.
    const bool platform = body.own_kind == ColliderKind::platform || body.own_kind == ColliderKind::one_way;
    body.start = platform ? sprite.course->previous_position : sprite.course->position;
    pose(layer, sprite, body.start);
    body.way = Point::of(goal) - Point::of(body.start);
    body.velocity = sprite.course->velocity;
    world_.add(body, realm_of(layer));
}

std::ptrdiff_t Collisions::move_all() {
    world_.move_all();
    std::ptrdiff_t more_gliding = 0;
    const std::vector<Body*>& corrected = world_.corrected();
    for (std::size_t index = 0; index < corrected.size(); ++index) {
        prefetch(&corrected[std::min(index + 16, corrected.size() - 1)]->owner);
        prefetch_sprite(scene_, corrected[std::min(index + 8, corrected.size() - 1)]->owner);
        const Body* const body = corrected[index];
        SpriteData& sprite = *scene_.find_sprite(body->owner);
        more_gliding -= sprite.course->position != sprite.course->previous_position ? 1 : 0;
        sprite.course->position = (Point::of(sprite.collider->start) + body->way).to_vec2();
        sprite.course->velocity = body->velocity;
        more_gliding += sprite.course->position != sprite.course->previous_position ? 1 : 0;
    }
    return more_gliding;
}

void Collisions::carry(SpritePlace child) {
    SpriteCollider& body = *child.sprite().collider;
    world_.move(body,
                Point::of(child.course().position) + corner_of(*child.layer, child.sprite()) - body.box.low);
}

CollisionWorld& Collisions::world() {
    terrain_.refresh();
    if (stale_) {
        start_afresh();
        for (const auto& layer : scene_.layers) {
            for (SpriteData& sprite : layer->sprites) {
                if (sprite.collider) {
                    pose(*layer, sprite, sprite.course->position);
                    world_.place(*sprite.collider, realm_of(*layer));
                }
            }
        }
        world_.prepare_for_queries();
    }
    return world_;
}

std::vector<Obstacle> Collisions::fixed_shapes() {
    std::vector<Obstacle> shapes;
    terrain_.refresh();
    terrain_.gather_all(shapes);
    for (const auto& [convex, body] : obstacles_) {
        shapes.push_back({{body.box, &convex}, body.kind, Party::of(body)});
    }
    return shapes;
}

Collidee Collisions::collidee_of(const Party& party) const {
    Collidee other{.cell = party.cell, .group = groups.name_of(party.group)};
    if (party.serial == 0) {
        other.layer = SceneAccess::make<Layer>(scene_, party.id);
    } else if (party.id != Id{}) {
        other.sprite = SceneAccess::make<Sprite>(scene_, party.id);
    } else {
        other.obstacle = obstacle_ids_[static_cast<std::size_t>(party.serial - first_obstacle_serial)];
    }
    return other;
}

void Collisions::tell(const Touching& touching, SpriteSignal own, SceneSignal shared) const {
    const bool scene_listens = shared != nullptr && (scene_.events.*shared).has_handlers();
    const SpriteData* const sprite = scene_.find_sprite(touching.subject.id);
    if (forgotten_ || !sprite || (!sprite->extras && !scene_listens)) {
        return;
    }
    const Contact contact{SceneAccess::make<Sprite>(scene_, touching.subject.id), collidee_of(touching.other),
                          touching.normal};
    const bool other_was_there = contact.other.sprite.exists();
    if (const std::shared_ptr<SpriteExtras> extras = sprite->extras) {
        (extras->events.*own).emit(contact);
    }
    if (scene_listens && !forgotten_ && contact.sprite.exists() &&
        contact.other.sprite.exists() == other_was_there) {
        (scene_.events.*shared).emit(contact);
    }
}

void Collisions::raise_events() {
    forgotten_ = false;
    present_.swap(world_.contacts());
    crushes_ = world_.crushes();
    // Taken out, as a handler that loads a save forgets them.
    std::vector<Touching> before = std::exchange(earlier_, std::move(spare_));
    earlier_.clear();

    auto later = present_.begin();
    for_each_contact(scene_, before, [&](const Touching& old) {
        later = std::find_if_not(later, present_.end(),
                                 [&](const Touching& one) { return comes_first(one, old); });
        if (later == present_.end() || later->key() != old.key()) {
            tell(old, &SpriteEvents::collision_exited, &SceneEvents::collision_exited);
        }
    });
    auto old = before.begin();
    for_each_contact(scene_, present_, [&](const Touching& touching) {
        old = std::find_if_not(old, before.end(),
                               [&](const Touching& one) { return comes_first(one, touching); });
        const bool stays = old != before.end() && old->key() == touching.key();
        // A gem that one hero has just taken is not there for the next.
        const bool there = touching.other.serial == 0 || touching.other.id == Id{} ||
                           scene_.sprite_places.find(touching.other.id) != nullptr;
        if ((stays || there) && !forgotten_) {
            earlier_.push_back(touching);
        }
        if (there) {
            stays ? tell(touching, &SpriteEvents::collision_stayed, &SceneEvents::collision_stayed)
                  : tell(touching, &SpriteEvents::collision_entered, &SceneEvents::collision_entered);
        }
    });
    for (const Touching& touching : crushes_) {
        tell(touching, &SpriteEvents::crushed, nullptr);
    }
    spare_ = std::move(before);
}

}  // namespace tethys::detail
