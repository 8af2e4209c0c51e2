#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tethys::detail {

struct SoundFormat;

/// The frames that repeat, from `start` to one before `end`.
struct LoopPoints {
    std::int64_t start = 0;
    std::int64_t end = 0;
};

/// What a file's tags say of its loop. Each value counts frames, or is a time such as 1:02.5.
struct LoopTags {
    std::string start;
    std::string end;
    std::string length;

    bool empty() const { return start.empty() && end.empty() && length.empty(); }

    /// From the list of Vorbis comments that Ogg and FLAC have. Throws if that is damaged.
    void read_comments(std::string_view comments, const std::string& file);
    /// From the ID3 tag that `bytes` start with, if they do.
    void read_id3(std::string_view bytes);

    /// The whole sound if they name no loop that fits it.
    LoopPoints points_in(const SoundFormat& format) const;

private:
    void take(std::string_view name, std::string_view value);
};

/// How many bytes the ID3 tag at the start claims. Zero if there is none.
std::size_t id3_size(std::string_view bytes);

}  // namespace tethys::detail
