#pragma once

#include <cstdint>
#include <random>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys::test {

/// Seeded choices for property tests, the same with every standard library.
class Dice {
public:
    explicit Dice(int seed) : generator_(static_cast<std::uint32_t>(seed)) {}

    /// Both ends included.
    int between(int low, int high) {
        return low + static_cast<int>(generator_() % static_cast<unsigned>(high - low + 1));
    }

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(between(0, 1 << 16)) / (1 << 16);
    }

    bool one_in(int times) { return between(1, times) == 1; }
    Vec2 point(float low, float high) { return {between(low, high), between(low, high)}; }
    Color color() { return {byte(), byte(), byte(), one_in(2) ? std::uint8_t{255} : byte()}; }

    template <class Items>
    auto& pick(Items& items) {
        return items[between(0, static_cast<int>(std::size(items)) - 1)];
    }

private:
    std::uint8_t byte() { return static_cast<std::uint8_t>(between(0, 255)); }

    std::mt19937 generator_;
};

}  // namespace tethys::test
