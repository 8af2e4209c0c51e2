#pragma once

#include <cstddef>
#include <vector>

#include <tethys/draw/text.hpp>

namespace tethys::detail {

/// The places in one laid-out line where a caret can stand, as bytes of its text.
class CaretStops {
public:
    /// What lies between two stops. Where text runs from right to left, `lead` is right of `trail`.
    struct Piece {
        std::size_t begin;
        std::size_t end;
        float lead;
        float trail;
    };

    CaretStops() = default;
    explicit CaretStops(const TextLayout& layout);

    /// In the order of the text.
    const std::vector<Piece>& pieces() const { return pieces_; }

    /// These two stay at the ends.
    std::size_t before(std::size_t offset) const;
    std::size_t after(std::size_t offset) const;

    float x_of(std::size_t offset) const;
    std::size_t nearest(float x) const;

private:
    std::vector<Piece> pieces_;
};

}  // namespace tethys::detail
