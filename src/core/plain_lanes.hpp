#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace tethys::detail {

/// As much of a vector of GCC and Clang as the engine uses, for a compiler that has none.
template <class Number>
struct alignas(16) PlainLanes {
    static constexpr std::size_t count = 16 / sizeof(Number);

    Number operator[](std::size_t lane) const { return lanes[lane]; }

    PlainLanes operator-() const { return with(Number{-1}, std::multiplies()); }
    PlainLanes operator+(auto other) const { return with(other, std::plus()); }
    PlainLanes operator-(auto other) const { return with(other, std::minus()); }
    PlainLanes operator*(auto other) const { return with(other, std::multiplies()); }
    PlainLanes operator|(auto other) const { return with(other, std::bit_or()); }
    PlainLanes operator<<(unsigned bits) const { return with(Number{1} << bits, std::multiplies()); }
    PlainLanes operator>>(unsigned bits) const { return with(Number{1} << bits, std::divides()); }

    /// A lane is zero where it is false.
    PlainLanes operator>(PlainLanes other) const { return with(other, std::greater()); }

    PlainLanes with(PlainLanes other, auto operation) const {
        for (std::size_t lane = 0; lane < count; ++lane) {
            other.lanes[lane] = static_cast<Number>(operation(lanes[lane], other.lanes[lane]));
        }
        return other;
    }

    PlainLanes with(Number for_each_lane, auto operation) const {
        PlainLanes other{};
        other.lanes.fill(for_each_lane);
        return with(other, operation);
    }

    std::array<Number, count> lanes;
};

}  // namespace tethys::detail
