#pragma once

#include <tethys/draw/filters.hpp>

namespace tethys::detail {

/// Throws if a number is beyond its limits. Gives its argument.
const Filters& checked(const Filters& filters);

bool is_plain(const Filters& filters);

/// Puts another flash over their own.
void add_flash(Filters& filters, Color flash);

/// What a flash that fades out looks like at that point of its way, from 0 to 1.
inline Color faded_flash(Color flash, float progress) { return flash.faded(1.0F - progress * progress); }

/// As the field "filters", which a save leaves out if they do nothing.
void transfer_filters(Archive& archive, Filters& filters);

}  // namespace tethys::detail
