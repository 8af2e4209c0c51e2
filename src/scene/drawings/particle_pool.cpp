// Highway compiles this file once for each instruction set. No step is fused, so they all agree.

#include "scene/drawings/particle_pool.hpp"

#include <tethys/core/math.hpp>

#define HWY_TARGET_INCLUDE "scene/drawings/particle_pool.cpp"

// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void advance_particles(ParticlePool& pool, const ParticleMotion& given) {
    using enum ParticlePool::Field;
    const hn::CappedTag<float, ParticlePool::padding> tag;
    // Copies, which the stores cannot be thought to change.
    const ParticleMotion motion = given;
    const std::size_t count = pool.count;
    std::array<float*, field_count> fields{};
    for (std::size_t field = 0; field < field_count; ++field) {
        fields[field] = pool.fields[field].data();
    }

    const hn::RebindToSigned<decltype(tag)> lane_tag;
    const auto lanes = hn::Iota(lane_tag, 0);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; index += hn::Lanes(tag)) {
        const auto get = [&](ParticlePool::Field field)
                             HWY_ATTR { return hn::LoadU(tag, fields[field] + index); };
        const auto times = [&](ParticlePool::Field field, float factor)
                               HWY_ATTR { return hn::Mul(get(field), hn::Set(tag, factor)); };
        const auto older = hn::Add(get(age), times(aging, motion.seconds));
        const auto alive = hn::And(hn::Lt(older, hn::Set(tag, 1.0F)), hn::FirstN(tag, count - index));
        // Compressing is slow before AVX-512, so it is done once, to the lanes' numbers, and only after a
        // death.
        const auto survivors = hn::IndicesFromVec(
            tag, hn::AllTrue(tag, alive) ? lanes : hn::Compress(lanes, hn::RebindMask(lane_tag, alive)));
        // A store reaches no further than the vector that has just been read.
        const auto put = [&](ParticlePool::Field field, auto values) HWY_ATTR {
            hn::StoreU(hn::TableLookupLanes(values, survivors), tag, fields[field] + kept);
        };
        put(x, hn::Add(get(x), hn::Add(times(velocity_x, motion.travel), hn::Set(tag, motion.fall.x))));
        put(y, hn::Add(get(y), hn::Add(times(velocity_y, motion.travel), hn::Set(tag, motion.fall.y))));
        put(velocity_x, hn::Add(times(velocity_x, motion.kept), hn::Set(tag, motion.gain.x)));
        put(velocity_y, hn::Add(times(velocity_y, motion.kept), hn::Set(tag, motion.gain.y)));
        put(angle, hn::Add(get(angle), times(spin, motion.seconds)));
        put(age, older);
        put(aging, get(aging));
        put(size, get(size));
        put(spin, get(spin));
        kept += hn::CountTrue(tag, alive);
    }
    pool.count = kept;
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tethys::detail {

HWY_EXPORT(advance_particles);

void ParticlePool::advance(const ParticleMotion& motion) {
    HWY_DYNAMIC_DISPATCH(advance_particles)(*this, motion);
}

ParticleMotion ParticleMotion::of(float seconds, Vec2 gravity, float damping) {
    const float loss = damping * seconds;
    // With little damping the exact forms cancel to noise, and the start of their series is better.
    const bool slight = loss < 0.1F;
    const float bend =
        slight ? 0.5F - loss / 6.0F + loss * loss / 24.0F : (exp(-loss) - 1.0F + loss) / (loss * loss);
    const float travel = slight ? seconds * (1.0F - loss * bend) : (1.0F - exp(-loss)) / damping;
    return {seconds, travel, gravity * (bend * seconds * seconds), 1.0F - damping * travel, gravity * travel};
}

}  // namespace tethys::detail
#endif
