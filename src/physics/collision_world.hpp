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

    void clear();
    std::uint32_t realm_of(const Periods& periods) { return index_.realm_of(periods); }

    /// It goes all of its way at once, and `move_all` takes that back if anything may have been in the way.
    /// Bodies move in the order in which they were added.
    void add(Body& body, std::uint32_t realm);

    /// These come before any other.
    void add_fixed(Body& shape);

    /// These two are for between steps, and only change what queries find.
    void place(Body& body, std::uint32_t realm);
    void remove(Body& body) { index_.remove(body); }
    /// After a `clear` that no step follows, once the bodies have been placed.
    void prepare_for_queries() { index_.build(); }

    /// Moves the platforms, and then the rest.
    void move_all();
    /// Between the two, for a body that is carried by other means.
    void move(Body& body, Point by);
    /// Finds what passes through what, and puts the step's contacts in order.
    void finish_step();

    /// Those whose way or velocity may not be what they were added with. One may come twice.
    const std::vector<Body*>& corrected() const { return corrected_; }
    std::vector<Touching>& contacts() { return contacts_; }
    /// Each body that has held a platform up, with that platform.
    const std::vector<Touching>& crushes() const { return crushes_; }

    using Filter = std::function<bool(const Obstacle&)>;
    std::optional<Hit> cast_ray(Point from, Point to, const Filter& wanted);
    /// It lasts until the next call of anything.
    const std::vector<Obstacle>& overlapping(const Bounds& area, const Filter& wanted);

private:
    struct Mover {
        Body* body;
        Point way;
        std::uint32_t placement;
    };

    /// When a body must be moved with care.
    enum class Care : std::uint8_t { never, if_crowded, always };

    /// Fills `nearby_`. With a body, it may leave that one out.
    void gather(const Bounds& area, const Body* body);

    /// Calls `visit` with what is near each stretch of a way, and the fraction at which that ends, until it
    /// returns false.
    template <class Visit>
    void along(const Bounds& box, Point way, const Body* body, const Visit& visit);

    /// Fills `hits_` with what the body meets first, which may be several tiles of one wall. False if it
    /// meets nothing.
    bool find_hits(const Body& body, Point way, const Body* ignored = nullptr);
    void note_hits(Body& body);
    void note(const Body& body, const Obstacle& other, Point normal);

    // sliding.cpp
    void move_stoppable(Body& body, Point way);
    void eject(Body& body);
    void slide(Body& body, Point way);

    // platforms.cpp
    void move_platform(Body& platform, Point way);
    /// Gives how much of `way` the platform can go.
    Point clear_the_way(Body& platform, Point way);
    /// Gives the fraction of `way` that the body has gone.
    double shove(Body& body, Point way, const Body& pusher, int& shoves_left);

    void find_overlaps(const Body& body);

    TileSource& tiles_;
    BodyIndex index_;
    bool has_fixed_triggers_ = false;
    bool has_tiles_ = false;
    bool tiles_have_triggers_ = false;
    /// By placement.
    std::vector<Care> care_;
    std::vector<Body*> corrected_;
    std::vector<Mover> platforms_;
    std::vector<Mover> movers_;
    std::vector<Body*> passing_;
    std::vector<Touching> contacts_;
    std::vector<Touching> crushes_;

    // Only their memory lasts.
    std::vector<std::uint32_t> doubtful_;
    std::vector<Obstacle> nearby_;
    std::vector<Hit> hits_;
    std::vector<Obstacle> in_the_way_;
    std::vector<Obstacle> riders_;
};

/// Whether `other` can stop the body, from some side.
inline bool can_stop(const Obstacle& other, const Body& body) {
    const bool stops = other.kind == ColliderKind::platform ||
                       (other.kind == ColliderKind::one_way && !body.dropping) ||
                       (other.kind == ColliderKind::solid && body.kind == ColliderKind::solid);
    return stops && other.body != &body &&
           (other.body ? body.meets(*other.body) : body.hits(other.party.group));
}

}  // namespace tethys::detail
