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

    /// For those that are not a drop shadow's.
    static int margin_for(const Filters& filters);

    /// `key` must stand for all that the filters depend on, and `describe()` gives them if they are needed.
    /// The result lasts until `next_frame`.
    template <class Describe>
    const Result& get(const Image& image, StateHash key, const Describe& describe) {
        add_image(image, key);
        Entry& entry = entries_[key.value()];
        entry.used_in = frame_;
        if (!entry.result.image) {
            entry.result = make(image, describe());
        }
        return entry.result;
    }

    /// As it is now.
    static void add_image(const Image& image, StateHash& key);

    /// Lets go of those that are not in use, if they are old or take much memory.
    void next_frame();

private:
    struct Entry {
        Result result;
        std::uint64_t used_in = 0;
    };

    Result make(const Image& image, const Filters& filters);

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::size_t bytes_ = 0;
    std::size_t bytes_kept_ = 0;
    std::optional<CpuRenderer> renderer_;
};

}  // namespace tethys::detail
