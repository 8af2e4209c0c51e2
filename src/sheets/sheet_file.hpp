// What is read from the files of a sheet.

#pragma once

#include <set>
#include <string>
#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/world/animation.hpp>

#include "draw/texture.hpp"
#include "pictures/sheet_notes.hpp"

namespace tethys::detail {

struct SheetFrame {
    Size size;
    Packing packing;
    Seconds duration{0.1};
    /// Its number in the artist's file, by which slices and cels name it. An export may leave frames out.
    int original = 0;
    /// For one of an atlas: its name, pivot and borders.
    std::optional<Slice> own{};
};

struct SheetFile {
    /// On disk, for messages.
    std::string file;
    /// With the JSON of other pages, and their pictures.
    std::set<std::string> files{};
    std::vector<Image> pages{};
    std::vector<SheetFrame> frames{};
    /// Its tags count places in `frames`.
    SheetNotes notes{};
    /// The animations of an atlas, with the places of their frames.
    std::vector<std::pair<std::string, std::vector<int>>> sequences{};
};

/// Aseprite's export, or TexturePacker's.
SheetFile read_json_sheet(ResourceCache& cache, const std::string& path, std::string_view text);

/// The frames of a picture's file, which are trimmed and packed onto pages. `layer` may be empty.
SheetFile read_picture_sheet(std::string_view bytes, const std::string& file, std::string_view layer);

}  // namespace tethys::detail
