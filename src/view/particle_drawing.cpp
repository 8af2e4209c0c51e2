#include <algorithm>
#include <array>

#include "draw/image_swarm.hpp"
#include "draw/paint_access.hpp"
#include "view/drawing_painter.hpp"

namespace tethys::detail {

namespace {

const Image& soft_disc() {
    static const Image image = [] {
        constexpr int side = 64;
        Bitmap pixels({side, side});
        for (int index = 0; index < side * side; ++index) {
            const Vec2 away =
                (Size{index % side, index / side}.to_vec2() + Vec2{0.5F, 0.5F}) / (side / 2.0F) -
                Vec2{1.0F, 1.0F};
            pixels.set(index % side, index / side,
                       colors::white.faded(std::clamp(3.0F * (1.0F - away.length()), 0.0F, 1.0F)));
        }
        return Image(std::move(pixels));
    }();
    return image;
}

}  // namespace

void draw_particles(const EmitterContent& emitter, Canvas& canvas, Color tint) {
    const ParticleOptions& particles = emitter.options;
    const ParticlePool& pool = emitter.pool;
    std::array<Pixel, Brush::ramp_length> shades{};
    std::ranges::transform(PaintAccess::colors(particles.color), shades.begin(), [tint](Pixel shade) {
        return tint == colors::white ? shade : (Color::from_pixel(shade) * tint).to_pixel();
    });
    // A part at a time, which stays in the cache.
    std::array<float, 512> widths{};
    std::array<Pixel, widths.size()> tints{};
    for (std::size_t first = 0; first < pool.count; first += widths.size()) {
        const std::size_t count = std::min(widths.size(), pool.count - first);
        const auto part = [&](ParticlePool::Field field) {
            return std::span(pool.fields[field]).subspan(first, count);
        };
        const std::span ages = part(ParticlePool::age);
        const std::span sizes = part(ParticlePool::size);
        const float growth = particles.end_scale - 1.0F;
        for (std::size_t index = 0; index < count; ++index) {
            widths[index] = sizes[index] * (1.0F + growth * ages[index]);
            tints[index] = shades[static_cast<int>(ages[index] * (Brush::ramp_length - 1))];
        }
        canvas.draw_swarm({particles.image ? particles.image : soft_disc(), part(ParticlePool::x),
                           part(ParticlePool::y), widths, tints,
                           emitter.spins() ? part(ParticlePool::angle) : std::span<float>()});
    }
}

}  // namespace tethys::detail
