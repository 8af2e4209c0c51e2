#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include <tethys/core/state_hash.hpp>
#include <tethys/draw/filters.hpp>
#include <tethys/raster/cpu_renderer.hpp>

namespace tethys::detail {

/// Images with filters on them, each made once. A sprite that has filters then costs a renderer no more than
/// any other.
class FilteredImages {
public:
    struct Result {
        Image image;
        /// How many pixels it has more on each side.
        int margin = 0;
    };

    /// How far the filters spread a picture on each side. A drop shadow is not counted.
    static int margin_for(const Filters& filters);

    /// `key` must stand for all that the filters depend on, and `describe()` gives them if they are needed.
    /// The result lasts until `next_view`.
    template <class Describe>
    const Result& get(const Image& image, StateHash key, const Describe& describe) {
        add_image(image, key);
        Entry& entry = entries_[key.value()];
        entry.used_in = views_;
        if (!entry.result.image) {
            entry.result = make(image, describe());
            entry.made_from = forget_earlier_versions(image);
        }
        return entry.result;
    }

    /// Adds to `key` what the image shows at this moment.
    static void add_image(const Image& image, StateHash& key);

    /// Lets go of those that are not in use, if they are old or take much memory.
    void next_view();

private:
    struct Entry {
        Result result;
        std::uint64_t used_in = 0;
        /// The version of the image's texture.
        std::uint64_t made_from = 0;
    };

    Result make(const Image& image, const Filters& filters);
    /// Lets go of what was made from the image before an update, and gives its present version.
    std::uint64_t forget_earlier_versions(const Image& image);

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::uint64_t views_ = 0;
    std::size_t bytes_ = 0;
    std::size_t bytes_kept_ = 0;
    std::optional<CpuRenderer> renderer_;
};

}  // namespace tethys::detail
