#include "widgets/toasts.hpp"

#include <ranges>
#include <utility>

#include <tethys/core/archive.hpp>

#include "core/checks.hpp"

namespace tethys::detail {

void Toasts::add(std::string_view text, Seconds duration) {
    constexpr std::size_t most = 5;
    require_in_range(duration.count(), 0.0, 3600.0, "the seconds that a toast lasts");
    toasts_.push_back({Caption(text, 1.0F, TextAlign::center), duration});
    if (toasts_.size() > most) {
        toasts_.pop_front();
    }
}

void Toasts::Toast::transfer(Archive& archive) {
    archive.field("text", caption);
    archive.field("duration", duration);
    archive.field("start", start);
    archive.field("opacity", opacity);
}

void Toasts::transfer(Archive& archive) { archive.field({}, toasts_); }

bool Toasts::advance(Nanoseconds now) {
    constexpr Seconds fade{0.2};
    bool changed = false;
    for (Toast& toast : toasts_) {
        toast.start = toast.start.value_or(now);
        const auto opacity =
            static_cast<float>(std::clamp((toast.duration - (now - *toast.start)) / fade, 0.0, 1.0));
        changed = std::exchange(toast.opacity, opacity) != opacity || changed;
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.opacity == 0.0F; });
    return changed;
}

void Toasts::draw(Canvas& canvas, const Look& look, const Rect& area) {
    const Vec2 margin{2.0F * look.padding, look.padding};
    float bottom = area.bottom() - look.em;
    for (Toast& toast : toasts_ | std::views::reverse) {
        toast.caption.draw_on_panel(canvas, look, 0.8F * area.width, margin, toast.opacity, [&](Vec2 size) {
            const Rect box{area.center().x - size.x / 2.0F, bottom - size.y, size.x, size.y};
            bottom = box.y - look.gap;
            return box;
        });
    }
}

}  // namespace tethys::detail
