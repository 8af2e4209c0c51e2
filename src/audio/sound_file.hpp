// What the reader of each format makes of a sound's file.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "audio/tags.hpp"

namespace tethys::detail {

/// A frame is one sample for each channel.
struct SoundFormat {
    int channels = 1;
    int sample_rate = 48000;
    std::int64_t frames = 0;

    /// Throws unless it can be played. `file` names it.
    void check(const std::string& file) const;
};

/// Reads a sound from any place on.
class Decoder {
public:
    virtual ~Decoder() = default;

    /// Fills `samples` from that frame on. They must not reach beyond the end. False if damage has left some
    /// silent.
    virtual bool read(std::int64_t frame, std::span<std::int16_t> samples) = 0;
};

/// It points into the file's bytes.
struct SoundFile {
    SoundFormat format;
    std::function<std::unique_ptr<Decoder>()> open_decoder;
    LoopTags loop{};
};

/// Throws if the file is damaged.
using SoundReader = SoundFile(std::string_view bytes, const std::string& file);

SoundReader read_wav;

// See core/optional_readers.hpp.
extern "C" {
SoundReader* tethys_flac_reader();
SoundReader* tethys_mp3_reader();
SoundReader* tethys_opus_reader();
SoundReader* tethys_vorbis_reader();
}

/// The name of the optional reader that a file with this start needs. Empty if it needs none, or is no sound.
std::string_view sound_reader_for(std::string_view bytes);

/// Reads a file of any format. It first takes from `bytes` what the reader would stumble over, such as a
/// cover picture.
SoundFile read_sound_file(std::string& bytes, const std::string& file);

}  // namespace tethys::detail
