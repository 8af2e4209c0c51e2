#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/easing.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

/// The value `amount` of the way from one to the other. A type of your own needs these operators, or an
/// overload.
template <class Value>
Value blend(const Value& from, const Value& to, float amount) {
    if constexpr (std::is_integral_v<Value>) {
        const double exact = blend(static_cast<double>(from), static_cast<double>(to), amount);
        return static_cast<Value>(exact < 0.0 ? exact - 0.5 : exact + 0.5);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return from + (to - from) * static_cast<Value>(amount);
    } else {
        return from + (to - from) * amount;
    }
}

Color blend(Color from, Color to, float amount);

/// A plan of changes over time. It has no state, so it can be copied, combined and run many times, by
/// `Timers::run`.
class Tween {
public:
    /// Calls `set` with values from `from` to exactly `to`.
    template <class Value, class Set>
    static Tween of(Value from, Value to, Seconds duration, Easing easing, Set set) {
        return over(duration, [from, to, easing, set = std::move(set)](float progress) {
            set(progress >= 1.0F ? to : blend(from, to, ease(easing, progress)));
        });
    }

    static Tween wait(Seconds duration);
    static Tween call(std::function<void()> action);
    static Tween sequence(std::vector<Tween> parts);
    /// It lasts as long as the longest.
    static Tween together(std::vector<Tween> parts);

    Tween followed_by(const Tween& next) const { return sequence({*this, next}); }

    /// Zero means for ever.
    Tween repeated(int times = 0) const;

    Nanoseconds duration() const { return duration_; }

    /// Does all that comes after `before`, up to and with `now`. At its start, `before` is negative.
    void play(Nanoseconds before, Nanoseconds now) const;

private:
    using Body = std::function<void(Nanoseconds, Nanoseconds)>;

    Tween(Nanoseconds duration, Body body);

    static Tween over(Seconds duration, std::function<void(float)> set);

    Nanoseconds duration_;
    std::shared_ptr<const Body> body_;
};

}  // namespace tethys
