// What an artist has attached to the frames of an animation, in Aseprite's own file or in its JSON.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/properties.hpp>

namespace tethys::detail {

struct TagNote {
    std::string name;
    /// The first frame and the last.
    int from = 0;
    int to = 0;
    bool reversed = false;
    bool bounces = false;
    /// Each way of a bounce counts as one. Zero is for ever.
    int passes = 0;
    Properties data{};
};

/// A slice from some frame on.
struct SliceKey {
    int frame = 0;
    /// Empty while the slice is hidden.
    PixelRect area{};
    /// These two count from the area's corner. The middle is empty unless it is a nine-slice.
    PixelRect middle{};
    std::optional<Vec2> pivot{};
};

struct SliceNote {
    std::string name;
    std::vector<SliceKey> keys{};
    Properties data{};
};

struct LayerNote {
    /// With the names of its groups: "items/sword".
    std::string path;
    Properties data{};
    /// That of its cels, by their frames.
    std::map<int, Properties> cels{};
};

/// Each `data` is Aseprite's user data: its properties, with "text" and "color".
struct SheetNotes {
    std::vector<TagNote> tags;
    std::vector<SliceNote> slices;
    std::vector<LayerNote> layers;
    Properties data;
};

}  // namespace tethys::detail
