// From what a game asks for to the state of a voice.

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <tethys/core/random.hpp>

#include "audio/mixer.hpp"
#include "core/checks.hpp"

namespace tethys::detail {
namespace {

LoopPoints loop_of(const Clip& clip, const PlayOptions& options) {
    if (options.loop_start == Seconds() && options.loop_end == Seconds()) {
        return clip.loop();
    }
    const SoundFormat& format = clip.format();
    LoopPoints loop{frame_of(options.loop_start, format, "the second at which a loop starts"), format.frames};
    if (options.loop_end != Seconds()) {
        frame_of(options.loop_end, format, "the second at which a loop ends");
        loop.end = std::llround(options.loop_end.count() * format.sample_rate);
    }
    // Samplers have shorter loops, so the file's own may be.
    const bool is_own = loop.start == clip.loop().start && loop.end == clip.loop().end;
    if (!is_own && loop.end - loop.start < std::min<std::int64_t>(format.sample_rate / 100, format.frames)) {
        throw Error(ErrorCode::invalid_argument, "a loop must start at least 0.01 seconds before it ends");
    }
    return loop;
}

void add_layer(VoiceState& voice, const std::shared_ptr<SoundState>& sound, float gain) {
    const SoundFormat& own = sound->clip->format();
    const SoundFormat& piece = voice.sound->clip->format();
    if (own.sample_rate != piece.sample_rate || own.channels != piece.channels) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format(
                R"(the layer "{}" has {} channels at {} Hz, and "{}" has {} at {} Hz; export them alike)",
                sound->key, own.channels, own.sample_rate, voice.sound->key, piece.channels,
                piece.sample_rate));
    }
    voice.passage.layers.push_back(sound->clip.snapshot());
    start_fade(voice.layers.emplace_back(VoiceLayer{sound, {}}).gain, gain, {});
}

/// It follows from the voice's number, so it is the same in a replay.
float varied_pitch(const PlayOptions& options, std::uint64_t number) {
    const float pitch = require_in_range(options.pitch, 0.25F, 4.0F, "a voice's pitch");
    const float variation = require_in_range(options.pitch_variation, 0.0F, 0.5F, "a variation of pitch");
    return std::clamp(pitch * (1.0F + variation * Random(number).between(-1.0F, 1.0F)), 0.25F, 4.0F);
}

}  // namespace

float checked_pan(float pan) { return std::clamp(require_finite(pan, "a voice's pan"), -1.0F, 1.0F); }

std::int64_t frame_of(Seconds time, const SoundFormat& format, std::string_view what) {
    require_in_range(time.count(), 0.0, static_cast<double>(format.frames) / format.sample_rate, what);
    return std::min<std::int64_t>(std::llround(time.count() * format.sample_rate), format.frames - 1);
}

std::shared_ptr<VoiceState> make_voice(const std::shared_ptr<SoundState>& sound, const PlayOptions& options,
                                       std::uint64_t number) {
    const Clip& clip = *sound->clip;
    const LoopPoints loop = loop_of(clip, options);
    auto voice = std::make_shared<VoiceState>(VoiceState{
        .mixer = sound->mixer,
        .sound = sound,
        .passage = options.loop ? Passage{{}, loop.start, loop.end} : Passage{{}, {}, clip.format().frames},
        .own = {.now = 0.0F},
        .group = &sound->mixer.audio.group(options.group),
        .pan = checked_pan(options.pan),
        .pitch = varied_pitch(options, number),
        .location = options.location,
        .range = require_in_range(options.range, 1.0F, 1e9F, "a voice's range"),
        .priority = options.priority,
        .place = static_cast<double>(
            frame_of(options.start_at, clip.format(), "the second at which a voice starts")),
        .number = number});
    require_finite(options.location.value_or(Vec2{}), "a voice's location");
    start_fade(voice->own, options.gain, options.fade_in);
    require_in_range<std::size_t>(options.layers.size(), 0, max_sound_layers - 1,
                                  "the number of a voice's layers");
    add_layer(*voice, sound, 1.0F);
    for (const MusicLayer& layer : options.layers) {
        add_layer(*voice, sound_of(layer.sound), layer.gain);
    }
    return voice;
}

std::int64_t next_beat(const VoiceState& voice, Beat beat) {
    // A device has that much on its way already.
    constexpr double notice_seconds = 0.05;
    const Passage& passage = voice.passage;
    const double rate = passage.format().sample_rate;
    const double apart = 60.0 * rate * beat.every / static_cast<double>(beat.tempo);
    const std::int64_t soonest =
        std::llround(voice.place + notice_seconds * rate * static_cast<double>(voice.pitch));
    if (voice.ending && voice.ending.begins < soonest) {
        return voice.ending.begins;
    }
    const std::int64_t frame = passage.frame_at(soonest);
    const std::int64_t on_beat = std::llround(std::ceil(static_cast<double>(frame) / apart) * apart);
    return soonest + std::min(on_beat, passage.end) - frame;
}

}  // namespace tethys::detail
