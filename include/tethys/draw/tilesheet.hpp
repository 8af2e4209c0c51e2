#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/signal.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

/// A part of a sheet that holds equal frames in rows.
struct SheetRegion {
    /// Empty for the whole sheet.
    PixelRect area{};
    /// Zero for one frame that fills the area.
    Size frame_size{};
    /// The pixels between the area's edges and the frames, and between one frame and the next.
    int margin = 0;
    int spacing = 0;
};

/// A picture with named regions of frames. Copies share one sheet.
class Tilesheet {
public:
    /// No sheet. Every call but `exists` and `dispose` throws.
    Tilesheet() = default;
    explicit Tilesheet(Image image);

    /// A new sheet each time, of a picture that is shared. Pixels of the colour `key` become transparent.
    static Tilesheet load(ResourceCache& cache, std::string_view path, std::optional<Color> key = {});

    bool exists() const;

    /// Lets go of the picture and raises `disposed`. Frames that were taken from it go on working.
    void dispose() const;
    Signal<>& disposed() const;

    /// Throws if the name is taken, or if the region is not in the picture or has no room for a frame.
    void add_region(std::string name, const SheetRegion& region) const;

    /// The index counts row by row from 0.
    Image frame(std::string_view region, int index = 0) const;
    Image frame(std::string_view region, Cell cell) const;
    std::vector<Image> frames(std::string_view region) const;

    /// The columns and rows of frames in a region.
    Size grid(std::string_view region) const;

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    struct State;

    State& state() const;
    void describe(Archive& archive);

    std::shared_ptr<State> state_;
};

}  // namespace tethys
