#pragma once

#include <cstddef>

#include <tethys/scene/text_block.hpp>

#include "core/track.hpp"

namespace tethys::detail {

/// How much of a text shows so far.
struct TextReveal {
    RevealOptions how;
    /// In bytes.
    std::size_t shown = 0;
    /// How many of the text's pauses and events have been met.
    std::size_t cues_met = 0;
    /// Until the next part shows.
    Track track{};

    /// Throws if the options are out of range.
    static TextReveal start(const RevealOptions& options);

    /// True if all has been shown and met.
    bool advance(const TextLayout& layout, Seconds elapsed);
    /// The next `advance` shows the rest.
    void hurry() { track.elapsed = Seconds(1e10); }

    /// One character or word, but not past the next pause or event.
    void show_more(const TextLayout& layout);

    void transfer(Archive& archive);
};

}  // namespace tethys::detail
