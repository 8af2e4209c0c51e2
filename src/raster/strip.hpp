#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/recording.hpp"
#include "raster/workbench.hpp"

namespace tethys::detail {

/// A band of the frame, from edge to edge: the unit of work for a thread, and small enough to stay in
/// its cache while every command passes over it.
///
/// It is divided into patches, and remembers a hash of the commands that drew each. A patch whose hash
/// is the same in the next frame already shows the right pixels.
class Strip {
public:
    static constexpr int height = Crowd::max_height;
    static constexpr int patch_side = height / 2;

    explicit Strip(const PixelRect& area);

    void begin_frame() {
        commands_.clear();
        marks_.clear();
    }

    /// What a command does to the frame.
    struct Mark {
        /// The pixels that it may change. Only a filter around it makes them other than its bounds.
        PixelRect influence;
        std::uint64_t fingerprint;
    };

    /// Commands must be added in drawing order.
    void add(const Command& command, const Mark& mark) {
        commands_.push_back(command);
        marks_.push_back(mark);
    }

    /// Their fingerprints are left to `find_damage`, which threads can share.
    void add_stamp(PixelRect bounds, std::uint32_t index, Command::Kind kind, const Command& run,
                   bool opaque) {
        // Built in place: copying it at once would wait for each of its parts to be stored.
        Command& command = commands_.emplace_back();
        command.bounds = bounds;
        command.index = index;
        command.kind = kind;
        command.blend = run.blend;
        command.replaces = run.replaces;
        command.opaque = opaque;
    }

    /// Compares the commands with the last frame's.
    void find_damage(const Recording& frame, bool everything);
    std::span<const PixelRect> damage() const { return damage_; }

    void redraw_damage(const Recording& frame, const Kernels& kernels, Target pixels, Workbench& bench) const;

private:
    /// The hashes of two patches, one above the other.
    struct Column {
        std::uint64_t upper;
        std::uint64_t lower;
    };

    /// Hashes the patches, and notes what may hide what.
    void survey(const Recording& frame);

    /// Nothing if the background shows.
    std::optional<std::size_t> first_visible_command(const PixelRect& area) const;

    PixelRect area_;
    std::vector<Command> commands_;
    /// Of those that are not stamps.
    std::vector<Mark> marks_;
    std::vector<std::size_t> opaque_commands_;
    /// True if stamps lie so deep that finding what they hide may pay.
    bool crowded_ = false;
    /// Of all its paths.
    std::size_t edges_ = 0;
    std::vector<Column> hashes_;
    std::vector<Column> previous_hashes_;
    std::vector<PixelRect> damage_;
};

}  // namespace tethys::detail
