// A scene's obstacles, and what it is asked about all that collides.

#include "core/checks.hpp"
#include "core/sorting.hpp"
#include "physics/convex_pieces.hpp"
#include "scene/contacts.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys {

namespace {

using namespace detail;

class QueryTest {
public:
    QueryTest(const QueryFilter& filter, SceneState& scene)
        : groups_(scene.collisions().groups.mask_for_query(filter.groups, scene.warnings)),
          sprite_(inside_of(filter.ignored).owner.get() == &scene ? inside_of(filter.ignored).id : Id{}),
          body_(inside_of(filter.ignored_body).owner.get() == &scene ? inside_of(filter.ignored_body).id
                                                                     : Id{}),
          triggers_(filter.triggers) {}

    CollisionWorld::Query query() const { return {groups_, std::cref(*this)}; }

    bool operator()(const Obstacle& other) const {
        const Party& party = other.party;
        return (groups_ >> party.group & 1U) != 0 && (triggers_ || other.kind != ColliderKind::trigger) &&
               (party.is_level() ||
                ((sprite_ == Id{} || party.id != sprite_) && (body_ == Id{} || party.rigid != body_)));
    }

private:
    std::uint32_t groups_;
    Id sprite_;
    Id body_;
    bool triggers_;
};

std::vector<PlacedShape> placed_at(const std::vector<Convex>& pieces, Vec2 place) {
    std::vector<PlacedShape> shapes;
    std::ranges::transform(pieces, std::back_inserter(shapes),
                           [&](const Convex& piece) { return PlacedShape::of(piece, Point::of(place)); });
    return shapes;
}

Point checked_way(Vec2 from, Vec2 to) {
    const Point way = Point::of(require_finite(to, "each end of a ray")) -
                      Point::of(require_finite(from, "each end of a ray"));
    require_in_range(way.extent(), 0.0, CollisionWorld::longest_way, "the length of a ray");
    return way;
}

std::optional<RayHit> cast_shapes(SceneState& scene, std::span<const PlacedShape> shapes, Point way,
                                  const QueryFilter& filter) {
    CollisionWorld& space = scene.collisions().fresh_space();
    const QueryTest test(filter, scene);
    std::optional<RayHit> first;
    for (const PlacedShape& shape : shapes) {
        const std::optional<CollisionWorld::Hit> hit = space.cast(shape, way, test.query());
        if (hit && (!first || static_cast<float>(hit->impact.fraction) < first->fraction)) {
            const PlacedShape stopped = shape.moved(hit->impact.travel);
            const bool is_ray = shape.bounds.low == shape.bounds.high;
            first = {collidee_of(scene, hit->obstacle.party),
                     (is_ray ? stopped.bounds.low
                             : contact_point(stopped, hit->obstacle.shape, hit->impact.normal))
                         .to_vec2(),
                     hit->impact.normal.to_vec2(), static_cast<float>(hit->impact.fraction)};
        }
    }
    return first;
}

std::vector<Collidee> overlapping_shapes(SceneState& scene, std::span<const PlacedShape> shapes,
                                         const QueryFilter& filter) {
    CollisionWorld& space = scene.collisions().fresh_space();
    const QueryTest test(filter, scene);
    std::vector<Party> parties;
    for (const PlacedShape& shape : shapes) {
        std::ranges::transform(space.overlapping(shape, test.query()), std::back_inserter(parties),
                               &Obstacle::party);
    }
    if (shapes.size() > 1) {
        sort_compactly(parties, {}, [](const Party& party) { return std::pair(party.key(), party.group); });
    }
    // One thing may have several pieces.
    parties.erase(std::ranges::unique(parties, {}, &Party::key).begin(), parties.end());
    std::vector<Collidee> found;
    std::ranges::transform(parties, std::back_inserter(found),
                           [&](const Party& party) { return collidee_of(scene, party); });
    return found;
}

void add_pieces(SceneState& scene, std::vector<Convex> pieces, ColliderKind kind, std::string_view group,
                int id) {
    const bool stops = kind == ColliderKind::solid || kind == ColliderKind::ghost;
    scene.collisions().add_obstacle(std::move(pieces), stops ? ColliderKind::platform : kind, group, id);
    ++scene.revision;
}

}  // namespace

void Scene::add_obstacle(const Shape& shape, ColliderKind kind, std::string_view group, int id) const {
    for (const Vec2 point : shape.points) {
        require_in_range(Point::of(require_finite(point, "each point of an obstacle")).extent(), 0.0, 1e7,
                         "the distance of each point of an obstacle");
    }
    std::vector<Convex> pieces = convex_pieces(shape.points, shape.kind != ShapeKind::polyline);
    if (pieces.empty()) {
        throw Error(ErrorCode::invalid_argument, "an obstacle's shape needs two different points");
    }
    add_pieces(*inside_, std::move(pieces), kind, group, id);
}

void Scene::add_obstacle(const Figure& figure, ColliderKind kind, std::string_view group, int id) const {
    add_pieces(*inside_, convex_pieces(figure), kind, group, id);
}

void Scene::remove_obstacles(int id) const {
    inside_->collisions().edit_obstacles().remove(id, inside_->origin->obstacles);
    ++inside_->revision;
}

void Scene::add_group(std::string_view name) const { inside_->collisions().groups.number_of(name); }

std::optional<RayHit> Scene::cast_ray(Vec2 from, Vec2 to, const QueryFilter& filter) const {
    return cast_shapes(*inside_, std::array{PlacedShape{{Point::of(from), Point::of(from)}}},
                       checked_way(from, to), filter);
}

std::optional<RayHit> Scene::cast_figure(const Figure& figure, Vec2 from, Vec2 to,
                                         const QueryFilter& filter) const {
    const std::vector<Convex> pieces = convex_pieces(figure);
    return cast_shapes(*inside_, placed_at(pieces, from), checked_way(from, to), filter);
}

std::vector<Collidee> Scene::overlapping(const Rect& area, const QueryFilter& filter) const {
    require_finite(area.center(), "each edge of an area");
    return overlapping_shapes(*inside_, std::array{PlacedShape{Bounds::of(area)}}, filter);
}

std::vector<Collidee> Scene::overlapping_figure(const Figure& figure, const QueryFilter& filter) const {
    const std::vector<Convex> pieces = convex_pieces(figure);
    return overlapping_shapes(*inside_, placed_at(pieces, {}), filter);
}

bool Scene::show_colliders() const { return inside_->shows_colliders; }
void Scene::set_show_colliders(bool show) const { inside_->change(inside_->shows_colliders, show); }

}  // namespace tethys
