#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/recording.hpp"
#include "raster/kernels.hpp"

namespace tethys::detail {

/// A band of the frame, from edge to edge: the unit of work for a thread, and small enough to stay in
/// its cache while every command passes over it.
///
/// It is divided into patches, and remembers a hash of the commands that drew each. A patch whose hash
/// is the same in the next frame already shows the right pixels.
class Strip {
public:
    static constexpr int height = 64;
    static constexpr int patch_width = 32;

    explicit Strip(const PixelRect& area);

    void begin_frame() {
        entries_.clear();
        opaque_entries_.clear();
    }

    /// Commands must be added in drawing order.
    void add(const Command& command, std::uint64_t fingerprint) {
        if (command.opaque) {
            opaque_entries_.push_back(entries_.size());
        }
        entries_.push_back({command, fingerprint});
    }

    /// Compares the commands with the last frame's.
    void find_damage(Pixel background, bool everything);
    std::span<const PixelRect> damage() const { return damage_; }

    /// `sheets` are the frame, and one like it for each depth of groups.
    void redraw_damage(const Recording& frame, const Kernels& kernels, std::span<const Target> sheets) const;

private:
    struct Entry {
        Command command;
        std::uint64_t fingerprint;
    };

    void hash_patches(Pixel background);

    /// Nothing if the background shows.
    std::optional<std::size_t> first_visible_entry(const PixelRect& area) const;

    PixelRect area_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> opaque_entries_;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> previous_hashes_;
    std::vector<PixelRect> damage_;
};

}  // namespace tethys::detail
