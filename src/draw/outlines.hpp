#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <tethys/draw/path.hpp>

namespace tethys::detail {

/// Several lines of straight edges. It keeps its memory when it is cleared.
struct Outlines {
    struct Piece {
        /// One beyond its last point.
        std::size_t end;
        bool closed;
    };

    std::vector<Vec2> points;
    std::vector<Piece> pieces;

    void clear() {
        points.clear();
        pieces.clear();
    }

    /// The points that have been added since the last call become a piece, if there are any.
    void end_piece(bool closed) {
        if (points.size() > (pieces.empty() ? 0 : pieces.back().end)) {
            pieces.push_back({points.size(), closed});
        }
    }

    /// Calls `take` with the points of each piece, and with whether it is closed.
    template <class Take>
    void for_each(const Take& take) const {
        for (std::size_t first = 0; const Piece& piece : pieces) {
            take(std::span(points).subspan(first, piece.end - first), piece.closed);
            first = piece.end;
        }
    }

    /// Becomes `path`, within a tenth of a pixel if a unit covers `zoom` pixels.
    void flatten(const Path& path, float zoom);
};

}  // namespace tethys::detail
