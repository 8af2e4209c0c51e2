// What a scene is asked about its colliders.

#include "core/checks.hpp"
#include "core/sorting.hpp"
#include "scene/contacts.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys {
namespace {

using namespace detail;

struct ObstacleFilter {
    ObstacleFilter(const QueryFilter& filter, SceneState& scene)
        : mask(scene.collisions().groups.mask_for_query(filter.groups, scene.warnings)),
          ignored(inside_of(filter.ignored).id),
          triggers(filter.triggers) {}

    bool operator()(const Obstacle& other) const {
        return (mask >> other.party.group & 1U) != 0 && (triggers || other.kind != ColliderKind::trigger) &&
               (other.party.serial == 0 || ignored == Id{} || other.party.id != ignored);
    }

    std::uint32_t mask;
    Id ignored;
    bool triggers;
};

/// Joins boxes that make one box, first along rows and then down columns. Bodies would catch on the seams.
void join_boxes(std::vector<Bounds>& boxes) {
    for (const auto along : {&Point::x, &Point::y}) {
        const auto across = along == &Point::x ? &Point::y : &Point::x;
        const auto band = [across](const Bounds& box) {
            return std::pair(box.low.*across, box.high.*across);
        };
        detail::sort_compactly(boxes, {}, [&](const Bounds& box) {
            return std::tuple(band(box), box.low.*along, box.high.*along);
        });
        std::vector<Bounds> joined;
        for (const Bounds& box : boxes) {
            if (!joined.empty() && band(joined.back()) == band(box) &&
                box.low.*along <= joined.back().high.*along) {
                joined.back() = joined.back().united(box);
            } else {
                joined.push_back(box);
            }
        }
        boxes = std::move(joined);
    }
}

}  // namespace

void Scene::add_obstacle(const Shape& shape, ColliderKind kind, std::string_view group, int id) const {
    inside_->collisions().add_obstacle(
        shape, kind == ColliderKind::solid || kind == ColliderKind::ghost ? ColliderKind::platform : kind,
        group, id);
    ++inside_->revision;
}

void Scene::add_group(std::string_view name) const { inside_->collisions().groups.number_of(name); }

std::optional<RayHit> Scene::cast_ray(Vec2 from, Vec2 to, const QueryFilter& filter) const {
    require_finite(from, "each end of a ray");
    require_finite(to, "each end of a ray");
    require_in_range((Point::of(to) - Point::of(from)).extent(), 0.0, CollisionWorld::longest_way,
                     "the length of a ray");
    Collisions& collisions = inside_->collisions();
    const auto hit =
        collisions.world().cast_ray(Point::of(from), Point::of(to), ObstacleFilter(filter, *inside_));
    if (!hit) {
        return std::nullopt;
    }
    return RayHit{collidee_of(*inside_, hit->obstacle.party),
                  (Point::of(from) + hit->impact.travel).to_vec2(), hit->impact.normal.to_vec2(),
                  static_cast<float>(hit->impact.fraction)};
}

std::vector<Collidee> Scene::overlapping(const Rect& area, const QueryFilter& filter) const {
    require_finite(area.center(), "each edge of an area");
    Collisions& collisions = inside_->collisions();
    std::vector<Collidee> found;
    const Party* last = nullptr;
    // One tile or obstacle may have several pieces.
    for (const Obstacle& other :
         collisions.world().overlapping(Bounds::of(area), ObstacleFilter(filter, *inside_))) {
        if (last == nullptr || last->key() != other.party.key()) {
            found.push_back(collidee_of(*inside_, other.party));
        }
        last = &other.party;
    }
    return found;
}

RigidWorld& Scene::physics() const {
    if (!inside_->physics) {
        inside_->physics = std::make_shared<RigidWorld>();
    }
    return *inside_->physics;
}

RigidBody Scene::add_level_body(const RigidShape& material) const {
    RigidBodyOptions level{.kind = BodyKind::fixed};
    const auto add = [&](Figure outline, bool one_way) {
        level.shapes.push_back(material);
        level.shapes.back().figure = std::move(outline);
        level.shapes.back().one_way = one_way;
    };
    const std::vector<Obstacle> shapes = inside_->collisions().fixed_shapes();
    for (const ColliderKind kind : {ColliderKind::platform, ColliderKind::one_way}) {
        std::vector<Bounds> boxes;
        for (const Obstacle& fixed : shapes) {
            const Convex& convex = *fixed.shape.convex;
            if (fixed.kind == kind && convex.slopes.empty()) {
                boxes.push_back(fixed.shape.bounds);
            } else if (fixed.kind == kind) {
                add(figure::Polygon{fixed.shape.points()}, kind == ColliderKind::one_way);
            }
        }
        join_boxes(boxes);
        for (const Bounds& box : boxes) {
            add(figure::Rectangle{box.to_rect()}, kind == ColliderKind::one_way);
        }
    }
    return physics().add_body(level);
}

bool Scene::show_colliders() const { return inside_->shows_colliders; }
void Scene::set_show_colliders(bool show) const { inside_->change(inside_->shows_colliders, show); }

}  // namespace tethys
