#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

/// What some time does to a particle under gravity and damping. It is exact, so the frame rate does not
/// matter.
struct ParticleMotion {
    float seconds;
    /// The position grows by `velocity * travel + fall`, and the velocity becomes `velocity * kept + gain`.
    float travel;
    Vec2 fall;
    float kept;
    Vec2 gain;

    static ParticleMotion of(float seconds, Vec2 gravity, float damping);
};

/// Living particles, from the oldest on, with an array for each of their numbers.
struct ParticlePool {
    /// The age goes from 0 to 1, by `aging` in each second.
    enum Field : unsigned char { x, y, velocity_x, velocity_y, age, aging, size, angle, spin, field_count };

    /// Each array has room for a whole vector beyond the capacity.
    static constexpr std::size_t padding = 16;

    std::array<std::vector<float>, field_count> fields;
    std::size_t count = 0;

    /// Moves them all, with the widest vectors that the processor has, and drops the dead.
    void advance(const ParticleMotion& motion);
};

}  // namespace tethys::detail
