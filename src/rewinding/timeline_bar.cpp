#include "rewinding/timeline_bar.hpp"

#include <fmt/core.h>

namespace tethys::detail {

namespace {

constexpr Color bar_ink = Color::rgb(0xDDE3EC);
constexpr Color bar_faint = Color::rgb(0x8C98A9);
constexpr Color bar_accent = Color::rgb(0x6CB8FF);
constexpr Color bar_well = Color::rgb(0x2B3442);

}  // namespace

TimelineBar::TimelineBar(const Playhead& playhead, const Display& display)
    : playhead_(playhead),
      unit_(std::clamp(std::min(14.0F * display.density, static_cast<float>(display.size.width) / 36.0F),
                       4.0F, 256.0F)) {
    const Vec2 size = display.size.to_vec2();
    area_ = {0.0F, size.y - 4.5F * unit_, size.x, 4.5F * unit_};
    track_ = {unit_, area_.y + 0.8F * unit_, std::max(size.x - 2.0F * unit_, 1.0F), 0.5F * unit_};
    constexpr std::array widths{2.0F, 5.6F, 2.0F, 3.6F, 4.8F};
    float x = unit_;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_.at(index) = {x, area_.y + 2.2F * unit_, widths.at(index) * unit_, 1.8F * unit_};
        x += (widths.at(index) + 0.4F) * unit_;
    }
}

std::optional<TimelineBar::Action> TimelineBar::button_at(Vec2 point) const {
    const auto found =
        std::ranges::find_if(buttons_, [&](const Rect& button) { return button.contains(point); });
    return found == buttons_.end() ? std::nullopt
                                   : std::optional(static_cast<Action>(found - buttons_.begin()));
}

float TimelineBar::x_of(std::size_t moment) const {
    const Past& past = playhead_.past();
    const Seconds start = past[past.first()].time;
    const Seconds length = std::max<Seconds>(past[past.last()].time - start, Seconds(1e-6));
    return track_.x + track_.width * static_cast<float>((past[moment].time - start) / length);
}

std::size_t TimelineBar::moment_at(float x) const {
    const Past& past = playhead_.past();
    const Nanoseconds start = past[past.first()].time;
    const auto share = static_cast<double>(std::clamp((x - track_.x) / track_.width, 0.0F, 1.0F));
    return past.moment_at(start + std::chrono::ceil<Nanoseconds>((past[past.last()].time - start) * share));
}

void TimelineBar::draw_track(Canvas& canvas) const {
    canvas.fill_rect(track_, bar_well);
    const float from = x_of(playhead_.from());
    canvas.fill_rect({from, track_.y, x_of(playhead_.to()) - from, track_.height},
                     playhead_.looping ? Color::rgb(0xF2C14E) : bar_accent.faded(0.45F));
    canvas.fill_rect({x_of(playhead_.at()) - 0.15F * unit_, track_.y - 0.45F * unit_, 0.3F * unit_,
                      track_.height + 0.9F * unit_},
                     bar_ink);
}

void TimelineBar::draw(Canvas& canvas, bool is_replay) const {
    const auto saved = canvas.save();
    canvas.fill_rect(area_, {14, 17, 23, 235});
    draw_track(canvas);
    const auto write = [&](std::string_view text, Vec2 place, float share, Color ink) {
        const TextLayout layout(text, {.size = unit_});
        canvas.draw_text(layout, place - Vec2{layout.size().x * share, layout.size().y / 2.0F}, ink);
    };
    const std::array<std::string_view, 5> labels{"<", playhead_.playing() ? "Pause" : "Play again", ">",
                                                 "Loop", is_replay ? "Go on" : "Play on"};
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const bool is_lit = static_cast<Action>(index) == Action::loop && playhead_.looping;
        canvas.fill_rect(buttons_.at(index), is_lit ? Color::rgb(0x7A6228) : bar_well);
        write(labels.at(index), buttons_.at(index).center(), 0.5F, bar_ink);
    }
    const Past& past = playhead_.past();
    const Seconds ago = past[past.last()].time - past[playhead_.at()].time;
    write(fmt::format("step {}, {:.2f} s ago", past[playhead_.at()].step, ago.count()),
          {track_.right(), buttons_[0].center().y}, 1.0F, bar_faint);
}

}  // namespace tethys::detail
