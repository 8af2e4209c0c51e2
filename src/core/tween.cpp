#include <algorithm>

#include <tethys/core/error.hpp>
#include <tethys/core/tween.hpp>

#include "core/checks.hpp"

namespace tethys {
namespace {

/// A century, of which two still add up.
constexpr Nanoseconds for_ever = std::chrono::years(100);

}  // namespace

Color blend(Color from, Color to, float amount) {
    const auto channel = [&](std::uint8_t Color::* which) {
        return static_cast<std::uint8_t>(std::clamp(blend<int>(from.*which, to.*which, amount), 0, 255));
    };
    return {channel(&Color::red), channel(&Color::green), channel(&Color::blue), channel(&Color::alpha)};
}

Tween::Tween(Nanoseconds duration, Body body)
    : duration_(duration), body_(std::make_shared<const Body>(std::move(body))) {}

void Tween::play(Nanoseconds before, Nanoseconds now) const {
    if (now >= Nanoseconds() && before < duration_) {
        (*body_)(before, std::min(now, duration_));
    }
}

Tween Tween::over(Seconds duration, std::function<void(float)> set) {
    const auto length = std::chrono::round<Nanoseconds>(
        Seconds(detail::require_in_range(duration.count(), 0.0, 1e9, "the seconds that a tween takes")));
    return {length, [length, set = std::move(set)](Nanoseconds, Nanoseconds now) {
                set(now == length ? 1.0F : static_cast<float>(Seconds(now) / length));
            }};
}

Tween Tween::wait(Seconds duration) {
    return over(duration, [](float) {});
}

Tween Tween::call(std::function<void()> action) {
    if (!action) {
        throw Error(ErrorCode::invalid_argument, "a tween needs a function to call");
    }
    return over({}, [action = std::move(action)](float) { action(); });
}

Tween Tween::sequence(std::vector<Tween> parts) {
    std::vector<Nanoseconds> ends{Nanoseconds()};
    for (const Tween& part : parts) {
        ends.push_back(std::min(ends.back() + part.duration_, for_ever));
    }
    return {ends.back(), [parts = std::move(parts), ends](Nanoseconds before, Nanoseconds now) {
                const auto first = std::upper_bound(ends.begin() + 1, ends.end(), before) - ends.begin() - 1;
                for (std::size_t index = first; index < parts.size() && ends[index] <= now; ++index) {
                    parts[index].play(before - ends[index], now - ends[index]);
                }
            }};
}

Tween Tween::together(std::vector<Tween> parts) {
    const Nanoseconds longest =
        parts.empty() ? Nanoseconds() : std::ranges::max(parts, {}, &Tween::duration).duration();
    return {longest, [parts = std::move(parts)](Nanoseconds before, Nanoseconds now) {
                for (const Tween& part : parts) {
                    part.play(before, now);
                }
            }};
}

Tween Tween::repeated(int times) const {
    detail::require_in_range(times, 0, 1'000'000, "the times that a tween is repeated");
    detail::require_in_range(Seconds(duration_).count(), 1e-3, 1e10,
                             "the seconds that a repeated tween takes");
    const std::int64_t rounds =
        std::min<std::int64_t>(times == 0 ? for_ever.count() : times, for_ever / duration_);
    return {rounds * duration_, [once = *this, rounds](Nanoseconds before, Nanoseconds now) {
                for (std::int64_t round = std::max(before, Nanoseconds()) / once.duration_;
                     round < rounds && round * once.duration_ <= now; ++round) {
                    once.play(before - round * once.duration_, now - round * once.duration_);
                }
            }};
}

}  // namespace tethys
