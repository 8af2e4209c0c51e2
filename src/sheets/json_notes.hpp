#pragma once

#include "core/json_field.hpp"
#include "pictures/sheet_notes.hpp"

namespace tethys::detail {

/// From an object with "x", "y", "w" and "h". Only the first two may be negative.
PixelRect json_rectangle(const JsonField& field);

/// The tags, slices and layers in the "meta" of Aseprite's export.
SheetNotes read_json_notes(const JsonField& meta);

}  // namespace tethys::detail
