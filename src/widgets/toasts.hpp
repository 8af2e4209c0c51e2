#pragma once

#include <deque>
#include <optional>
#include <string_view>

#include "widgets/look.hpp"

namespace tethys::detail {

/// Messages that pile up from the bottom of the surface, the newest lowest.
class Toasts {
public:
    void add(std::string_view text, Seconds duration);

    /// True if they look different now. `now` is real time.
    bool advance(Nanoseconds now);
    void draw(Canvas& canvas, const Look& look, const Rect& area);

    void transfer(Archive& archive);

private:
    struct Toast {
        Caption caption;
        Seconds duration{};
        /// Of its first frame, so that a long load does not use its time up.
        std::optional<Nanoseconds> start{};
        float opacity = 0.0F;

        void transfer(Archive& archive);
    };

    std::deque<Toast> toasts_;
};

}  // namespace tethys::detail
