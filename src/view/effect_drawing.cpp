#include "view/effect_drawing.hpp"

#include "scene/effect_channels.hpp"
#include "view/shaking.hpp"

namespace tethys::detail {

namespace {

Vec2 unit_of(Direction direction) {
    constexpr std::array<Vec2, 4> units{{{-1.0F, 0.0F}, {1.0F, 0.0F}, {0.0F, -1.0F}, {0.0F, 1.0F}}};
    return units[static_cast<int>(direction)];
}

}  // namespace

float apply_effects(const Effects& effects, const Rect& area, Canvas& canvas) {
    const auto& [fade, slide, wipe, zoom, shake, flash] = inside_of(effects)->channels;
    const auto way_of = [&](const EffectChannel& channel) {
        return unit_of(channel.direction) * area.size() * channel.amount;
    };
    if (fade.amount >= 1.0F || slide.amount >= 1.0F || wipe.amount >= 1.0F || zoom.amount > 0.999F) {
        return 0.0F;
    }
    if (wipe.amount > 0.0F) {
        canvas.clip_to({area.x + way_of(wipe).x, area.y + way_of(wipe).y, area.width, area.height});
    }
    if (slide.amount > 0.0F || zoom.amount > 0.0F) {
        shift_by_whole_pixels(way_of(slide), canvas);
        canvas.translate(area.center() * zoom.amount);
        canvas.scale({1.0F - zoom.amount, 1.0F - zoom.amount});
        canvas.clip_to(area);
    }
    return 1.0F - fade.amount;
}

}  // namespace tethys::detail
