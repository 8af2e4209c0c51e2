#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/recording.hpp"
#include "raster/patch_hashes.hpp"
#include "raster/workbench.hpp"

namespace tethys::detail {

/// A band of the frame, from edge to edge: the unit of work for a thread, and small enough to stay in
/// its cache while every command passes over it.
class Strip {
public:
    static constexpr int height = Crowd::max_height;
    static_assert(height == 2 * PatchHashes::side);

    explicit Strip(const PixelRect& area);

    void begin_frame() { count_ = 0; }

    /// Commands must be added in drawing order. Without `keep` it is dropped again, which saves the caller a
    /// branch.
    [[gnu::always_inline]] void add(const Command& command, bool keep = true) {
        if (count_ == capacity_) {
            grow();
        }
        room_[count_] = command;
        count_ += keep ? 1 : 0;
    }

    void find_damage(const PatchHashes& hashes, bool everything);
    std::span<const PixelRect> damage() const { return damage_; }

    void redraw_damage(const Recording& frame, const Kernels& kernels, Target pixels, Workbench& bench);

private:
    std::span<const Command> commands() const { return std::span(room_).first(count_); }
    void grow();

    /// Notes what may hide what.
    void survey(const Recording& frame);

    /// Nothing if the background shows.
    std::optional<std::size_t> first_visible_command(const PixelRect& area) const;

    PixelRect area_;
    std::vector<Command> room_;
    std::size_t count_ = 0;
    std::size_t capacity_ = 0;
    std::vector<std::size_t> opaque_commands_;
    /// How many stamps cover its average pixel, less what finding the hidden ones would cost.
    float depth_ = 0.0F;
    /// Of all its paths.
    std::size_t edges_ = 0;
    std::vector<PixelRect> damage_;
};

}  // namespace tethys::detail
