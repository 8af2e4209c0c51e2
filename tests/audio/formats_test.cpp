#include <fmt/core.h>

#include "audio/clip.hpp"
#include "audio/studio.hpp"
#include "audio/tags.hpp"
#include "support/dice.hpp"

namespace tethys::test {
namespace {

struct Formats : Studio, testing::WithParamInterface<const char*> {
    static constexpr int tenth = rate / 10;

    /// How far `heard` is from the steps with those numbers, one after another.
    static float distance_from(const Recording& heard, const std::vector<int>& steps) {
        Samples difference;
        // The mixer is a frame behind.
        for (int frame = 0; frame + 1 < tenth * std::ssize(steps); ++frame) {
            const auto level = static_cast<float>(
                0.5 * std::sin(2 * std::numbers::pi * 400 * steps[frame / tenth] * frame / rate));
            difference.push_back(heard.left[frame + 1] - level);
            difference.push_back(heard.right[frame + 1] + level / 2);
        }
        return loudness(difference);
    }

    /// One frame early or late would be twice this.
    static constexpr float tolerance = 0.015F;

    const std::string file = GetParam();
    const bool has_loop = !file.ends_with(".wav");
};

TEST_P(Formats, ItSoundsAsWhatWasEncodedAndIsExactlyAsLong) {
    for (const Sound& sound : {audio.sound(file), audio.music(file)}) {
        sound.play();
        EXPECT_LT(distance_from(record(300ms), {1, 2, 3}), tolerance);
        EXPECT_EQ(std::lround(sound.duration().count() * rate), 3 * tenth);
        record(50ms);
    }
}

TEST_P(Formats, ALoopIsThatOfItsTags) {
    audio.music(file).play({.loop = true});
    EXPECT_LT(
        distance_from(record(500ms), has_loop ? std::vector{1, 2, 2, 2, 2} : std::vector{1, 2, 3, 1, 2}),
        tolerance);
}

TEST_P(Formats, TheWholeSoundLoopsWithoutAGap) {
    const Sound sound = audio.music(file);
    sound.play({.loop = true, .loop_end = sound.duration()});
    EXPECT_LT(distance_from(record(700ms), {1, 2, 3, 1, 2, 3, 1}), tolerance);
}

TEST_P(Formats, ALoopMayEndBeforeTheSound) {
    audio.sound(file).play({.loop = true, .loop_end = 200ms});
    EXPECT_LT(distance_from(record(500ms), {1, 2, 1, 2, 1}), tolerance);
}

TEST_P(Formats, AStreamReadsFromAnyPlaceWhatDecodingItWholeGives) {
    const std::string bytes = data.mounts().read(file);
    const detail::Clip whole(bytes, file, false);
    const detail::Clip stream(bytes, file, true);
    const auto decoder = stream.open();
    Dice dice(2);
    for (int round = 0; round < 40; ++round) {
        std::vector<std::int16_t> part(600);
        const std::size_t frame = dice.between(0, 3 * tenth - 300);
        decoder->read(static_cast<std::int64_t>(frame), part);
        for (std::size_t index = 0; index < part.size(); ++index) {
            // Opus only comes near after a seek.
            ASSERT_NEAR(part[index], whole.samples()[2 * frame + index], file.ends_with(".opus") ? 400 : 0)
                << frame;
        }
    }
}

TEST_P(Formats, OneThatIsCutOffIsAnErrorThatNamesIt) {
    const std::string bytes = data.mounts().read(file);
    for (std::size_t size = 13; size < bytes.size() - 500; size += 97) {
        EXPECT_ERROR(detail::Clip(bytes.substr(0, size), file, true), malformed, file + ": ") << size;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Formats,
                         testing::Values("steps.mp3", "steps.flac", "steps.opus", "steps-cover.ogg",
                                         "steps-ima.wav", "steps-ms.wav"));

TEST(Mp3, ZerosMayComeBeforeItsFrames) {
    std::string bytes = TestData().mounts().read("steps.mp3");
    bytes.replace(0, detail::id3_size(bytes), 100, '\0');
    EXPECT_EQ(detail::Clip(bytes, "a.mp3", false).format().frames, 14400);
}

TEST(Mp3, TagsAfterItsFramesAreNoPartOfTheSound) {
    const std::string bytes = TestData().mounts().read("steps.mp3");
    const detail::Clip tagged(bytes + fmt::format("{:<128}", "TAG\xFF\xFB\x90"), "a.mp3", false);
    EXPECT_EQ(tagged.format().frames, 14400);
}

}  // namespace
}  // namespace tethys::test
