#pragma once

#include <cstddef>
#include <vector>

#include <tethys/draw/text.hpp>

namespace tethys::detail {

/// The places in a laid-out text where a caret can stand, as bytes of that text.
class CaretStops {
public:
    /// What a reader takes for one character. Where text runs from right to left, `lead` is right of `trail`.
    struct Piece {
        std::size_t begin;
        std::size_t end;
        std::size_t line;
        float lead;
        float trail;
    };

    struct Place {
        float x;
        std::size_t line;
    };

    CaretStops() = default;
    explicit CaretStops(const TextLayout& layout);

    /// In the order of the text.
    const std::vector<Piece>& pieces() const { return pieces_; }

    /// These two stay at the ends.
    std::size_t before(std::size_t offset) const;
    std::size_t after(std::size_t offset) const;

    Place place_of(std::size_t offset) const;
    /// Of the stops on that line.
    std::size_t nearest(Place place) const;

    /// The first and the last stop of a line.
    std::size_t start_of_line(std::size_t line) const { return lines_[line].begin; }
    std::size_t end_of_line(std::size_t line) const;

private:
    struct Line {
        std::size_t begin = 0;
        /// For a caret at its start.
        float x = 0.0F;
    };

    std::vector<Piece> pieces_;
    std::vector<Line> lines_{1};
};

}  // namespace tethys::detail
