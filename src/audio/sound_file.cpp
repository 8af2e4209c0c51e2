#include "audio/sound_file.hpp"

#include <fmt/core.h>

#include "audio/ogg_pages.hpp"
#include "core/binary.hpp"
#include "core/optional_readers.hpp"

namespace tethys::detail {
namespace {

bool starts_as_mp3(std::string_view bytes) {
    // After any padding: eleven ones, a version, and layer III.
    return (big_endian_at(bytes_at(bytes, bytes.find_first_not_of('\0')), 0, 2) & 0xFFE6U) == 0xFFE2U;
}

bool starts_as_wav(std::string_view bytes) { return bytes.starts_with("RIFF") || bytes.starts_with("RF64"); }

SoundReader& reader_of(std::string_view name, std::string_view bytes, const std::string& file) {
    if (name == "flac") {
        return require_reader(tethys_flac_reader(), "FLAC", file);
    }
    if (name == "mp3") {
        return require_reader(tethys_mp3_reader(), "MP3", file);
    }
    if (name == "opus") {
        return require_reader(tethys_opus_reader(), "Opus", file);
    }
    if (name == "vorbis") {
        return require_reader(tethys_vorbis_reader(), "Ogg Vorbis", file);
    }
    if (!starts_as_wav(bytes)) {
        throw Error(ErrorCode::unsupported, {file},
                    "is not WAV, Ogg Vorbis, Opus, FLAC or MP3; convert it to one of them");
    }
    return read_wav;
}

}  // namespace

void SoundFormat::check(const std::string& file) const {
    if (channels < 1 || channels > 2) {
        throw Error(ErrorCode::unsupported, {file},
                    fmt::format("has {} channels, and must be mono or stereo", channels));
    }
    if (sample_rate < 1000 || sample_rate > 384'000) {
        throw Error(ErrorCode::unsupported, {file},
                    fmt::format("has {} samples a second, and must have 1000 to 384000", sample_rate));
    }
    if (frames < 1) {
        throw Error(ErrorCode::malformed, {file}, "holds no samples");
    }
}

std::string_view sound_reader_for(std::string_view bytes) {
    const std::string_view sound = bytes_at(bytes, id3_size(bytes));
    if (sound.starts_with("OggS")) {
        return codec_in_ogg(sound);
    }
    if (sound.starts_with("fLaC")) {
        return "flac";
    }
    // After a tag, there may be padding before the first frame.
    return starts_as_mp3(sound) || (sound.size() < bytes.size() && !starts_as_wav(sound)) ? "mp3" : "";
}

SoundFile read_sound_file(std::string& bytes, const std::string& file) {
    if (bytes.empty()) {
        throw Error(ErrorCode::malformed, {file}, "is empty");
    }
    const std::string_view name = sound_reader_for(bytes);
    LoopTags tags;
    if (id3_size(bytes) > bytes.size()) {
        throw Error(ErrorCode::malformed, {file}, "is cut off in its ID3 tag");
    }
    tags.read_id3(bytes);
    bytes.erase(0, id3_size(bytes));
    if (bytes.starts_with("OggS")) {
        bytes = sound_pages_of(bytes, file);
        tags.read_comments(comments_in_ogg(bytes), file);
    }
    SoundFile sound = reader_of(name, bytes, file)(bytes, file);
    sound.format.check(file);
    sound.loop = sound.loop.empty() ? tags : sound.loop;
    return sound;
}

}  // namespace tethys::detail
