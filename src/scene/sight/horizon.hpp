// What can be seen from a point, among straight edges.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/shapes.hpp"

namespace tethys::detail {

/// One side of something that blocks the sight. It blocks only from outside, and its shape goes round
/// clockwise.
struct SightEdge {
    Point from;
    Point to;
    /// It is of something that can be stood on: a tile, an obstacle or a platform.
    bool is_ground = false;
};

struct Gaze {
    Point eye{};
    double range = 0.0;
    /// It sees what lies clockwise of the first of these directions, up to the second. If they are the same,
    /// it sees all round.
    Point first{1.0, 0.0};
    Point last{1.0, 0.0};
    /// How far it sees into what blocks it. A slanting ray goes no more than twice as far.
    double depth = 0.0;
};

/// Where an eye can be that is meant to be `shift` away from `center`. It is just outside the ground that the
/// centre lies on, as a sprite's feet do, and never beyond an edge that faces the centre.
Point place_eye(Point center, Point shift, std::span<const SightEdge> edges);

/// Finds the nearest edge in each direction. It keeps its memory from one use to the next.
class Horizon {
public:
    /// Appends the corners of what is seen, clockwise. Where nothing is in the way, they lie just outside the
    /// circle of the range.
    void trace(const Gaze& gaze, std::span<const SightEdge> edges, std::vector<Vec2>& corners);

private:
    /// An edge that faces the eye, as seen from there: the eye is the origin, and `Gaze::first` the x axis.
    struct Facing {
        Point start;
        Point along;
        /// The bearings of its ends, clockwise.
        double first;
        double last;
        bool is_rim;

        /// How many times `ray` it is away.
        double distance(Point ray) const { return start.cross(along) / ray.cross(along); }
    };

    struct Nearest {
        const Facing* edge = nullptr;
        double distance = 0.0;
        /// At the other side of its sector, which breaks a tie.
        double other_distance = 0.0;

        void offer(const Facing& other, double here, double there);
    };

    /// All directions from one bearing to the next, between which no edge begins or ends.
    struct Sector {
        double bearing;
        Point ray;
        Nearest at_start{};
        Nearest at_end{};
    };

    void add_facing(Point start, Point end, bool is_rim);
    void make_sectors(double widest);
    void find_nearest();
    /// Gives the corners between the edges that are nearest at the two sides of a sector, each with its edge.
    template <class Take>
    void for_each_crossing(const Facing& one, const Facing& other, const Take& take, int depth = 0) const;

    std::vector<Facing> facing_;
    /// The last only ends the one before it.
    std::vector<Sector> sectors_;
};

}  // namespace tethys::detail
