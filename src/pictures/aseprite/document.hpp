// An Aseprite file with its pixels still packed. It points into the file's bytes.

#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include <tethys/core/time.hpp>

#include "pictures/aseprite/blending.hpp"
#include "pictures/sheet_notes.hpp"

namespace tethys::detail::aseprite {

struct Layer {
    enum class Kind : std::uint8_t { pixels, group, tilemap };

    Kind kind = Kind::pixels;
    /// How many groups it lies in. A group comes before what is in it.
    int depth = 0;
    bool visible = true;
    /// In indexed colour, it has no transparent index.
    bool is_background = false;
    /// It is only for the artist to trace.
    bool is_reference = false;
    Blend blend = Blend::normal;
    std::uint8_t opacity = 255;
    std::uint32_t tileset = 0;
};

/// Which bits of a tilemap's cell mean what.
struct TileBits {
    std::uint32_t index = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t diagonal = 0;
};

/// What one layer has in one frame.
struct Cel {
    /// In a tilemap, the size counts tiles.
    PixelRect area;
    std::uint8_t opacity = 255;
    /// How many layers later it is drawn.
    int z_index = 0;
    std::string_view data;
    bool compressed = false;
    TileBits tile_bits;
};

using Palette = std::vector<Color>;

struct Frame {
    Seconds duration;
    /// By their layers.
    std::map<int, Cel> cels{};
    std::shared_ptr<const Palette> palette{};
};

struct Tileset {
    Size tile_size;
    std::uint32_t count = 0;
    /// All tiles, one under another, compressed. Empty if they are in another file.
    std::string_view data;
};

struct Document {
    Size size;
    /// 1 for indexed colour, 2 for grey and 4 for RGBA.
    int bytes_per_pixel = 4;
    std::uint8_t transparent_index = 0;
    /// A group is drawn by itself, and then with its own blend mode and opacity.
    bool composes_groups = false;
    /// From the lowest up, as the notes have them too.
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    SheetNotes notes;
};

/// Throws if it is damaged or past a limit.
Document read_document(std::string_view bytes, const std::string& file);

}  // namespace tethys::detail::aseprite
