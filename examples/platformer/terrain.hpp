#pragma once

#include <tethys/tethys.hpp>

/// The tiles that stop a body: those with the property `solid`, and from above those with `one_way`.
class Terrain {
public:
    struct Move {
        tethys::Vec2 distance;
        bool hit_wall = false;
        bool hit_floor = false;
        bool hit_ceiling = false;
    };

    Terrain(const tethys::Scene& scene, tethys::Layer ground) : scene_(scene), ground_(std::move(ground)) {}

    /// How far `body` gets towards `wanted`, which must be less than a cell each way.
    Move slide(tethys::Rect body, tethys::Vec2 wanted) const;

private:
    /// Whether a tile with that property lies under any part of `area`.
    bool touches(const tethys::Rect& area, std::string_view property) const;
    tethys::Rect cell_around(tethys::Vec2 point) const;

    tethys::Scene scene_;
    tethys::Layer ground_;
};
