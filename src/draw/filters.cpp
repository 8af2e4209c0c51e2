#include "draw/filters.hpp"

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/transfer.hpp"
#include "draw/figures.hpp"

namespace tethys {

using namespace detail;

const Filters& detail::checked(const Filters& filters) {
    constexpr float longest = Filters::max_length;
    constexpr float largest = 1000.0F;
    require_in_range(filters.palette.size(), std::size_t{0}, Filters::max_swaps,
                     "the number of a palette's swaps");
    require_in_range(filters.saturation, 0.0F, largest, "a saturation");
    require_finite(filters.hue.degrees(), "a hue");
    if (const std::size_t count = filters.color_matrix.size(); count != 0 && count != 20) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("a colour matrix has {} numbers, and needs four rows of five", count));
    }
    for (const float number : filters.color_matrix) {
        require_in_range(number, -largest, largest, "each number of a colour matrix");
    }
    if (filters.outline) {
        require_in_range(filters.outline->width, 0.0F, longest, "an outline's width");
    }
    if (const auto& shadow = filters.drop_shadow) {
        require_in_range(shadow->offset.x, -longest, longest, "a drop shadow's offset");
        require_in_range(shadow->offset.y, -longest, longest, "a drop shadow's offset");
        require_in_range(shadow->blur, 0.0F, longest, "a drop shadow's blur");
    }
    require_in_range(filters.blur, 0.0F, longest, "a blur's radius");
    if (const auto& bloom = filters.bloom) {
        require_in_range(bloom->radius, 0.0F, longest, "a bloom's radius");
        require_in_range(bloom->threshold, 0.0F, 1.0F, "a bloom's threshold");
        require_in_range(bloom->strength, 0.0F, 4.0F, "a bloom's strength");
    }
    if (const auto& mask = filters.mask) {
        if (!mask->figure && !mask->image) {
            throw Error(ErrorCode::invalid_argument, "a mask needs a figure or an image");
        }
        require_finite(mask->area.center(), "each edge of a mask's area");
        check_drawable(mask->figure.value_or(Figure()));
    }
    return filters;  // NOLINT(bugprone-return-const-ref-from-parameter): each caller copies it at once
}

bool detail::is_plain(const Filters& filters) {
    static const Filters plain;
    return filters == plain;
}

void detail::add_flash(Filters& filters, Color flash) {
    const Color showing{255, 255, 255, static_cast<std::uint8_t>(255 - flash.alpha)};
    if (filters.flash.alpha == 0) {
        filters.flash = flash;
    } else if (flash.alpha != 0) {
        filters.flash = Color::from_pixel(flash.to_pixel() + (filters.flash * showing).to_pixel());
    }
}

void transfer(Archive& archive, Filters& filters) {
    if (keep_whole(archive, filters)) {
        return;
    }
    transfer_each(archive, "palette", filters.palette, [&](ColorSwap& swap) {
        archive.field("from", swap.from);
        archive.field("to", swap.to);
    });
    archive.field("saturation", filters.saturation);
    archive.field("hue", filters.hue);
    archive.field("color_matrix", filters.color_matrix);
    archive.field("flash", filters.flash);
    transfer_optional(archive, "outline", filters.outline, [&](OutlineOptions& outline) {
        archive.field("color", outline.color);
        archive.field("width", outline.width);
    });
    transfer_optional(archive, "drop_shadow", filters.drop_shadow, [&](DropShadowOptions& shadow) {
        archive.field("color", shadow.color);
        archive.field("offset", shadow.offset);
        archive.field("blur", shadow.blur);
    });
    archive.field("blur", filters.blur);
    transfer_optional(archive, "bloom", filters.bloom, [&](BloomOptions& bloom) {
        archive.field("radius", bloom.radius);
        archive.field("threshold", bloom.threshold);
        archive.field("strength", bloom.strength);
    });
    transfer_optional(archive, "mask", filters.mask, [&](MaskOptions& mask) {
        transfer_optional(archive, "figure", mask.figure, [&](Figure& figure) { archive.field({}, figure); });
        archive.field("image", mask.image);
        archive.field("area", mask.area);
        transfer_choice(archive, "sampling", mask.sampling, Sampling::unsnapped);
        archive.field("inverted", mask.inverted);
    });
    if (is_loading(archive)) {
        checked(filters);
    }
}

void detail::transfer_filters(Archive& archive, Filters& filters) {
    if (!walk_of(archive).by_fields()) {
        archive.keep(filters);
    } else if (!transfer_part(archive, "filters", !is_plain(filters), [&] { archive.field({}, filters); })) {
        filters = {};
    }
}

}  // namespace tethys
