#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "audio/clip.hpp"

namespace tethys::detail {

/// A voice's own sound is the first of its layers.
inline constexpr std::size_t max_sound_layers = 8;

/// What a voice plays, from start to end. Places on it count frames as they are heard, through every loop.
struct Passage {
    /// They have one rate and one number of channels.
    std::vector<std::shared_ptr<const Clip>> layers;
    /// Nothing unless it loops.
    std::optional<std::int64_t> loop_start;
    /// The frame at which it ends, or goes back.
    std::int64_t end = 0;

    const SoundFormat& format() const { return layers.front()->format(); }

    /// The frame that is heard at `place`.
    std::int64_t frame_at(std::int64_t place) const {
        return loop_start && place >= end ? *loop_start + (place - end) % (end - *loop_start) : place;
    }

    bool is_over_at(std::int64_t place) const { return !loop_start && place >= end; }
};

/// Reads one layer of a passage, which must outlive it.
class PassageReader {
public:
    PassageReader(const Passage& passage, const Clip& layer)
        : passage_(&passage), frames_(layer.format().frames), decoder_(layer.open()) {}

    /// Fills `samples` with what is heard from `place` on. Gives the frames read, which are fewer at the end.
    std::int64_t read(std::int64_t place, std::span<std::int16_t> samples) {
        const int channels = passage_->format().channels;
        const std::int64_t wanted = std::ssize(samples) / channels;
        std::int64_t filled = 0;
        while (filled < wanted && !passage_->is_over_at(place + filled)) {
            const std::int64_t frame = passage_->frame_at(place + filled);
            const std::int64_t count = std::min(wanted - filled, passage_->end - frame);
            const auto part = samples.subspan(static_cast<std::size_t>(filled * channels),
                                              static_cast<std::size_t>(count * channels));
            // A layer may be shorter than its piece.
            const auto held =
                static_cast<std::size_t>(std::clamp<std::int64_t>(frames_ - frame, 0, count) * channels);
            if (held > 0) {
                decoder_->read(frame, part.first(held));
            }
            std::ranges::fill(part.subspan(held), 0);
            filled += count;
        }
        return filled;
    }

private:
    const Passage* passage_;
    std::int64_t frames_;
    std::unique_ptr<Decoder> decoder_;
};

}  // namespace tethys::detail
