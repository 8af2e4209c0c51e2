// Groups. Each of a group's filters is a sheet of its own, with the first one innermost.

#include <numbers>
#include <utility>

#include <fmt/core.h>

#include <tethys/draw/canvas.hpp>

#include "core/checks.hpp"
#include "draw/figures.hpp"
#include "draw/filters.hpp"
#include "draw/recording.hpp"

namespace tethys {
namespace {

using namespace detail;

/// Greys keep their level: colours turn about the axis that they lie on, and fade to their own brightness.
Recolor recolor_of(float saturation, Angle hue) {
    constexpr std::array brightness{0.2126F, 0.7152F, 0.0722F};
    constexpr float root_of_a_third = std::numbers::inv_sqrt3_v<float>;
    const Vec2 turn = Vec2::from_angle(hue);
    const float shared = (1.0F - turn.x) / 3.0F;
    const std::array turned{shared + turn.x, shared - root_of_a_third * turn.y,
                            shared + root_of_a_third * turn.y};
    Recolor recolor{};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            recolor.rows[5 * row + column] =
                saturation * turned[(column - row + 3) % 3] + (1.0F - saturation) * brightness[column];
        }
    }
    recolor.rows[18] = 1.0F;
    return recolor;
}

Recolor recolor_of(Color flash) {
    const float share = static_cast<float>(flash.alpha) / 255.0F;
    Recolor recolor{};
    for (std::size_t row = 0; const std::uint8_t level : {flash.red, flash.green, flash.blue}) {
        recolor.rows[6 * row] = 1.0F - share;
        recolor.rows[5 * row++ + 4] = share * static_cast<float>(level) / 255.0F;
    }
    recolor.rows[18] = 1.0F;
    return recolor;
}

int whole_pixels(float length, float longest) {
    return snap(static_cast<double>(std::clamp(length, -longest, longest)));
}

/// Calls `take` with each that spreads the picture, from the last to the first.
template <class Take>
void list_spreading(const Filters& filters, const Transform& transform, const Take& take) {
    const float zoom = require_finite(std::max(transform.x_axis.length(), transform.y_axis.length()),
                                      "each position, size and transform on a canvas");
    if (const auto& bloom = filters.bloom) {
        take(Glow{Blur::of(bloom->radius * zoom), whole_pixels(bloom->threshold * 255.0F, 254.0F),
                  snap(static_cast<double>(bloom->strength) * 256.0)});
    }
    if (filters.blur > 0.0F) {
        take(Blur::of(filters.blur * zoom));
    }
    if (const auto& shadow = filters.drop_shadow) {
        const Vec2 offset = transform.x_axis * shadow->offset.x + transform.y_axis * shadow->offset.y;
        take(Shadowed{shadow->color.to_pixel(), whole_pixels(offset.x, Filters::max_length),
                      whole_pixels(offset.y, Filters::max_length), Blur::of(shadow->blur * zoom)});
    }
    if (const auto& outline = filters.outline; outline && outline->width > 0.0F) {
        take(Outlined{outline->color.to_pixel(),
                      std::max(whole_pixels(outline->width * zoom, Outlined::widest), 1)});
    }
}

/// The same for those that change its colours.
template <class Take>
void list_recoloring(const Filters& filters, Recording& out, const Take& take) {
    if (filters.flash.alpha != 0) {
        take(recolor_of(filters.flash));
    }
    if (!filters.color_matrix.empty()) {
        Recolor recolor{};
        std::ranges::copy(filters.color_matrix, recolor.rows.begin());
        take(recolor);
    }
    if (filters.saturation != 1.0F || filters.hue != Angle{}) {
        take(recolor_of(filters.saturation, filters.hue));
    }
    if (!filters.palette.empty()) {
        take(SwapColors{static_cast<std::uint32_t>(out.swaps.size()),
                        static_cast<std::uint32_t>(filters.palette.size())});
        for (const auto [from, to] : filters.palette) {
            out.swaps.push_back({Color{from.red, from.green, from.blue}.to_pixel(), to.to_pixel()});
        }
    }
}

void draw_mask(const MaskOptions& mask, Canvas& canvas) {
    if (mask.figure) {
        draw_figure(*mask.figure, {colors::white}, canvas);
    }
    canvas.depend_on(mask.image);
    if (const Vec2 own = mask.image.size().to_vec2(); own != Vec2{}) {
        const Vec2 size = mask.area.empty() ? own : mask.area.size();
        canvas.draw_image(mask.image, {.position = mask.area.position(),
                                       .scale = {size.x / own.x, size.y / own.y},
                                       .sampling = mask.sampling});
    }
}

}  // namespace

Canvas::SavedState Canvas::group(const GroupOptions& options) {
    if (state_.group_depth == max_group_depth) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("groups are nested more than {} deep, which is the limit", max_group_depth));
    }
    const State outside = state_;
    try {
        open_group(options);
    } catch (...) {
        const SavedState undone(*this, outside);
        throw;
    }
    ++state_.group_depth;
    return {*this, outside};
}

void Canvas::open_group(const GroupOptions& options) {
    const Filters& filters = options.filters;
    Color tint = options.tint;
    if (is_plain(filters)) {
        open_sheet({}, tint, options.shader);
        return;
    }
    const int outer_sheets = state_.open_sheets;
    const auto open = [&](const auto& filter) { open_sheet({filter}, std::exchange(tint, colors::white)); };
    if (checked(filters).mask || options.shader) {
        open_sheet({}, std::exchange(tint, colors::white), options.shader);
    }
    if (filters.mask) {
        draw_mask(*filters.mask, *this);
        open(Masked{filters.mask->inverted});
    }
    list_spreading(filters, state_.transform, open);
    list_recoloring(filters, recording(), open);
    if (state_.open_sheets == outer_sheets) {
        open(std::monostate());
    }
}

Canvas::SavedState Canvas::filtered(const SheetFilter& filter) {
    const State outside = state_;
    open_sheet(filter);
    if (const auto* const enlarged = filter.as<Enlarged>(); enlarged != nullptr && !state_.clip.empty()) {
        state_.clip = enlarged->source_of(state_.clip);
        state_.transform = {};
        recording().add(state_.clip, BlendMode::normal, Fill{colors::black.to_pixel()});
    }
    return {*this, outside};
}

void Canvas::open_sheet(const SheetFilter& filter, Color tint, const Shader& shader) {
    recording().begin_group(state_.clip, tint.to_pixel(), state_.blend, shader, filter);
    state_.blend = BlendMode::normal;
    ++state_.open_sheets;
}

void Canvas::end_groups(int left_open) {
    while (list_.recording_ && std::cmp_greater(list_.recording_->open_group_count(), left_open)) {
        list_.recording_->end_group();
    }
}

}  // namespace tethys
