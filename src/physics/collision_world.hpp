#pragma once

#include <functional>
#include <vector>

#include "physics/body_index.hpp"

namespace tethys::detail {

/// Moves bodies among tiles and each other. It is filled anew for each step, and runs no game code.
class CollisionWorld {
public:
    /// No step or ray goes further.
    static constexpr double longest_way = 1e6;

    struct Hit {
        Impact impact;
        Obstacle obstacle;
    };

    explicit CollisionWorld(TileSource& tiles) : tiles_(tiles) {}

    /// A step is the functions from here to `finish_step`, in order. `periods` is null for a body that does
    /// not repeat.
    void clear();
    void add_fixed(Body& shape);
    /// It goes all of its way at once, and `move_all` takes that back if anything may have been in the way.
    /// Bodies move in the order in which they were added.
    void add(Body& body, const Periods* periods);
    /// The same for one whose box is already at the end of a way that is not too long.
    void add_arrived(Body& body, const BodyIndex::Box& room, const Periods* periods);
    /// For the body that was added last: it is to have that shape, which is placed where its way starts.
    void reshape(Body& body, const PlacedShape& wanted);
    /// It is expected to stay within `area`.
    void add_rigid(RigidPiece& piece, const Bounds& area);
    void build() { index_.build(); }

    /// Appends the bodies whose ways may touch its own.
    void gather_neighbors(const Body& body, std::vector<Obstacle>& found) const;
    /// For a body that other means have moved, through whatever was in the way.
    void move(Body& body, Point by);
    /// Carriers that are rigid bodies come last, by their serials.
    void add_carrier(const Carrier& carrier) { carriers_.push_back(carrier); }
    /// A body has been given another velocity, or has met something, by other means.
    void note_correction(Body& body) { corrected_.push_back(&body); }
    void note(const Touching& contact);
    void note_crush(const Touching& contact) { crushes_.push_back(contact); }

    /// Moves the platforms, and then the rest.
    void move_all();
    /// Takes a trigger from where it started along the way of `leader`, which may be null, and then to
    /// `shape`.
    void carry(Body& body, const Body* leader, const PlacedShape& shape);
    /// Finds what passes through what, and puts the step's contacts in order. With `level_is_rigid`, the
    /// triggers of rigid bodies report tiles and obstacles.
    void finish_step(bool level_is_rigid);

    /// Those whose way or velocity may not be what they were added with. One may come twice.
    const std::vector<Body*>& corrected() const { return corrected_; }
    struct Reshaping {
        Body* body;
        PlacedShape wanted;
        bool done = false;
    };
    const std::vector<Reshaping>& reshapings() const { return reshapings_; }
    std::vector<Touching>& contacts() { return contacts_; }
    /// Each body that has had no room, with what pressed it.
    const std::vector<Touching>& crushes() const { return crushes_; }
    /// Whether anything that has been added reports what passes through it.
    bool has_triggers() const { return !passing_.empty() || has_fixed_triggers_ || tiles_have_triggers_; }

    /// These two are for between steps, and only change what queries find.
    void place(Body& body, const Periods* periods);
    void remove(Body& body) { index_.remove(body); }

    struct Query {
        std::uint32_t groups;
        std::function<bool(const Obstacle&)> wanted;
    };
    /// A ray is a shape with no size.
    std::optional<Hit> cast(const PlacedShape& shape, Point way, const Query& query);
    /// It lasts until the next call of anything.
    const std::vector<Obstacle>& overlapping(const PlacedShape& shape, const Query& query);

private:
    struct Mover {
        Body* body;
        Point way;
        std::uint32_t placement;
    };

    /// A straight part of a body's way.
    struct Leg {
        Point way;
        std::uint32_t earlier;
    };

    /// One push, which may pass from body to body.
    struct Shoving {
        /// The sine of the angle to the push that a surface needs for a body to slide along it.
        double least_slant;
        int bodies_left = 64;
    };

    /// When a body must be moved with care.
    enum class Care : std::uint8_t { never, if_crowded, always };

    void set_care(const Body& body, Care care);

    /// Fills `nearby_`. With a body, it may leave out that one and those that it does not meet.
    void gather(const Bounds& area, const Body* body, std::uint32_t groups = ~0U);

    /// Calls `visit` with what is near each stretch of a way, and the fraction at which that ends, until it
    /// returns false.
    template <class Visit>
    void along(const Bounds& box, Point way, const Body* body, std::uint32_t groups, const Visit& visit) {
        constexpr double stretch = 64.0;
        const int count = 1 + static_cast<int>(std::min(longest_way, way.extent()) / stretch);
        for (int index = 0; index < count; ++index) {
            gather(box.moved(way * (static_cast<double>(index) / count)).swept(way * (1.0 / count)), body,
                   groups);
            if (!visit(static_cast<double>(index + 1) / count)) {
                return;
            }
        }
    }

    /// Fills `hits_` with what the body would meet first if it had that shape, which may be several tiles of
    /// one wall. False if it meets nothing. `ignored` is a serial.
    bool find_hits(const Body& body, const PlacedShape& shape, Point way, std::uint64_t ignored = 0);
    bool find_hits(const Body& body, Point way) { return find_hits(body, body.shape(), way); }
    /// A ray that starts along a surface is lifted off it, or it would hit the first seam.
    Point lift_of(Point start, Point way, const Query& query);
    bool is_inside(const PlacedShape& shape, const Query& query);
    /// Once the body has gone there.
    void note_hits(Body& body);
    static Touching touching(const Body& body, const Obstacle& other, Point normal);

    // sliding.cpp
    void move_stoppable(Body& body, Point way);
    void eject(Body& body);
    void slide(Body& body, Point way, bool stood);
    /// Gives the fraction of `forward` that a walker has gone on the ledge before it, or 0.
    double step_up(Body& body, double forward);
    /// How far the body would come with that shape, sliding along what it meets. It does not move.
    Point glide(const Body& body, const PlacedShape& shape, Point way, std::uint64_t ignored = 0);

    // reshaping.cpp
    /// False if there is no room.
    bool change_shape(Body& body, const PlacedShape& wanted);
    /// Gives a shape that lies about the body's own a place in which it is clear.
    std::optional<PlacedShape> make_room(const Body& body, PlacedShape shape);

    // platforms.cpp
    void move_platform(Body& platform, Point way);
    /// Gives how much of `way` the platform can go.
    Point clear_the_way(Body& platform, Point way);
    /// Moves the body as far along `normal` as `way` does. Gives the fraction of that which it has gone.
    double shove(Body& body, Point way, Point normal, const Body& pusher, Shoving& shoving);
    /// Carries the body with what has turned or moved under it. False if it stands on no such thing.
    bool ride(Body& body);
    /// Takes it out of the way of what jostles. `ridden` is the serial of what has just carried it.
    void give_way(Body& body, std::uint64_t ridden);
    void yield_to(Body& body, const Obstacle& other, Point way, Point normal);

    // overlaps.cpp
    void find_overlaps(const Body& body, bool level_is_rigid);
    /// Gives its legs, from the first on.
    void list_legs(const Body& body, std::vector<Point>& legs) const;

    TileSource& tiles_;
    BodyIndex index_;
    bool has_fixed_triggers_ = false;
    bool has_tiles_ = false;
    bool tiles_have_triggers_ = false;
    bool has_jostlers_ = false;
    /// By placement, for as many as have been added.
    std::vector<Care> care_;
    std::uint32_t added_ = 0;
    std::vector<Body*> corrected_;
    std::vector<Reshaping> reshapings_;
    std::vector<Carrier> carriers_;
    std::vector<Mover> platforms_;
    std::vector<Mover> movers_;
    std::vector<Body*> passing_;
    std::vector<Leg> legs_;
    std::vector<Touching> contacts_;
    std::vector<Touching> crushes_;

    // Only their memory lasts.
    std::vector<std::uint32_t> doubtful_;
    std::vector<Obstacle> nearby_;
    std::vector<Hit> hits_;
    std::vector<Hit> wall_hits_;
    std::vector<Obstacle> in_the_way_;
    std::vector<std::pair<Body*, double>> riders_;
    std::vector<Point> own_legs_;
    std::vector<Point> other_legs_;
};

[[gnu::always_inline]] inline void CollisionWorld::set_care(const Body& body, Care care) {
    if (body.placement >= care_.size()) {
        care_.resize(index_.capacity());
    }
    care_[body.placement] = care;
    added_ = body.placement + 1;
}

[[gnu::always_inline]] inline void CollisionWorld::add_arrived(Body& body, const BodyIndex::Box& room,
                                                               const Periods* periods) {
    index_.add(body, room, index_.realm_of(body.filter, periods));
    body.last_leg = Body::none;
    body.jostles = false;
    if (body.is_platform()) {
        set_care(body, body.way == Point{} ? Care::never : Care::always);
        return;
    }
    if (body.kind != ColliderKind::solid || has_fixed_triggers_ || tiles_have_triggers_) {
        passing_.push_back(&body);
    }
    const bool stoppable = body.kind != ColliderKind::trigger;
    if (stoppable &&
        (body.sides.floor || body.dropping || (has_tiles_ && !tiles_.is_clear(body.box.swept(-body.way))))) {
        set_care(body, Care::always);
        return;
    }
    set_care(body, stoppable ? Care::if_crowded : Care::never);
    body.sides = {};
}

/// The shortest straight way up, sideways or down by which something gets clear, or zero. `depth_of` is given
/// a shift and a direction, and says how far it must go from there to leave all that it is in.
Point shortest_way_out(const std::function<double(Point, Point)>& depth_of, bool may_sink);

/// Whether `other` can stop the body, from some side.
inline bool can_stop(const Obstacle& other, const Body& body) {
    const bool stops = other.kind == ColliderKind::platform ||
                       (other.kind == ColliderKind::one_way && !body.dropping) ||
                       (other.kind == ColliderKind::solid && body.kind == ColliderKind::solid);
    return stops && other.body != &body &&
           (other.body ? body.filter.meets(other.body->filter) : body.filter.hits(other.party.group));
}

/// Whether it gives way itself, and so may lie a little inside a body.
inline bool is_dynamic(const Obstacle& other) {
    return other.party.is_rigid() && static_cast<const RigidPiece*>(other.body)->motion == BodyKind::dynamic;
}

/// Whether the body, with that shape, can stand where it has hit something. A round walker stands on the edge
/// of a ledge that it could step up, as a box would.
inline bool is_footing(const Body& body, const PlacedShape& shape, const CollisionWorld::Hit& hit) {
    const Point normal = hit.impact.normal;
    if (is_floor(normal) || !body.walks || shape.radius == 0.0 || normal.y > -0.1) {
        return is_floor(normal);
    }
    const double rise = shape.radius * (1.0 + normal.y);
    return rise <= static_cast<double>(body.step_height) + 0.01 &&
           shape.bounds.high.y - rise <= hit.obstacle.shape.bounds.low.y + 0.01;
}

}  // namespace tethys::detail
