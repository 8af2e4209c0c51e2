#include "terrain.hpp"

#include <algorithm>

using namespace tethys;

namespace {

/// A body that rests against a tile is not inside it, give or take this much rounding.
constexpr float skin = 0.01F;

}  // namespace

Terrain::Move Terrain::slide(Rect body, Vec2 wanted) const {
    const Vec2 start = body.position();
    Move move;

    // One axis at a time, so that a body slides along a floor or a wall.
    body.x = std::clamp(body.x + wanted.x, scene_.bounds().x, scene_.bounds().right() - body.width);
    if (touches(body, "solid")) {
        move.hit_wall = true;
        body.x = wanted.x > 0.0F ? cell_around({body.right(), body.y}).x - body.width
                                 : cell_around(body.position()).right();
    }

    const float old_feet = body.bottom();
    body.y += wanted.y;
    const Rect underfoot = cell_around({body.x, body.bottom()});
    const bool lands_on_plank = wanted.y > 0.0F && old_feet <= underfoot.y + skin &&
                                touches({body.x, underfoot.y, body.width, underfoot.height}, "one_way");
    if (lands_on_plank || touches(body, "solid")) {
        move.hit_floor = wanted.y > 0.0F;
        move.hit_ceiling = !move.hit_floor;
        body.y = move.hit_floor ? underfoot.y - body.height : cell_around(body.position()).bottom();
    }

    move.distance = body.position() - start;
    return move;
}

bool Terrain::touches(const Rect& area, std::string_view property) const {
    const Cell first = ground_.grid().cell_at({area.x + skin, area.y + skin});
    const Cell last = ground_.grid().cell_at({area.right() - skin, area.bottom() - skin});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (scene_.definition(ground_.tile({column, row})).properties.get_or(property, false)) {
                return true;
            }
        }
    }
    return false;
}

Rect Terrain::cell_around(Vec2 point) const {
    return ground_.grid().cell_bounds(ground_.grid().cell_at(point));
}
