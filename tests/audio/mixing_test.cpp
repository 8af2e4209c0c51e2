#include "audio/studio.hpp"

namespace tethys::test {
namespace {

using Mixing = Studio;

/// Every stretch of one period must be as loud as the others, and no step larger than a sine's own.
void expect_unbroken(const Samples& samples, int hertz) {
    const std::span<const float> steady = std::span(samples).subspan(rate / 50);
    const float level = loudness(steady);
    const int period = rate / hertz;
    ASSERT_GT(level, 0.1F);
    for (std::size_t index = period; index < steady.size(); ++index) {
        ASSERT_NEAR(steady[index], steady[index - period], 0.12F * level) << "at sample " << index;
    }
}

TEST_F(Mixing, PitchChangesTheFrequencyAndTheLength) {
    const Voice voice = tone(440, 2s, 22050).play();
    EXPECT_NEAR(frequency(record(500ms).left), 440, 3);

    voice.set_pitch(1.5F);
    EXPECT_NEAR(frequency(record(500ms).left), 660, 3);
    record(480ms);
    EXPECT_TRUE(voice.exists());
    record(40ms);
    EXPECT_FALSE(voice.exists());
}

TEST_F(Mixing, PanMovesASoundBetweenTheSpeakers) {
    for (const Sound& sound : {tone(400, 1s), audio.sound("tones.ogg")}) {
        const Voice voice = sound.play({.loop = true});
        const auto balance = [&](float pan) {
            voice.set_pan(pan);
            const Recording heard = settled();
            return loudness(heard.right) / (loudness(heard.left) + loudness(heard.right));
        };

        EXPECT_LT(balance(-1), 0.01F);
        EXPECT_NEAR(balance(0), 0.5F, 0.01F);
        EXPECT_THAT(balance(0.5F), testing::AllOf(testing::Gt(0.6F), testing::Lt(0.9F)));
        EXPECT_GT(balance(1), 0.99F);
        voice.stop();
    }
}

TEST_F(Mixing, TheGainsOfAVoiceItsGroupAndTheMasterMultiply) {
    const Voice voice = tone(400, 1s).play({.loop = true, .group = "effects"});
    const float full = loudness(settled().left);

    voice.set_gain(0.5F);
    EXPECT_NEAR(loudness(settled().left) / full, 0.5F, 0.005F);
    audio.group("music").set_gain(0);
    audio.group("effects").set_gain(0.4F);
    EXPECT_NEAR(loudness(settled().left) / full, 0.2F, 0.005F);
    audio.master().set_gain(0.5F);
    EXPECT_NEAR(loudness(settled().left) / full, 0.1F, 0.005F);
}

TEST_F(Mixing, AStereoFileKeepsItsChannelsApartDecodedOrStreamed) {
    for (const Sound& sound : {audio.sound("tones.ogg"), audio.music("tones.ogg")}) {
        EXPECT_EQ(sound.duration(), 0.5s);
        sound.play();
        const Recording heard = record(500ms);

        EXPECT_NEAR(frequency(heard.left), 400, 5);
        EXPECT_NEAR(frequency(heard.right), 600, 5);
        EXPECT_NEAR(loudness(heard.left), 0.3535, 0.01);
        EXPECT_EQ(loudness(settled().left), 0.0F);
        EXPECT_EQ(audio.voice_count(), 0);
    }
}

TEST_F(Mixing, ALoopHasNoGap) {
    for (const Sound& sound : {tone(400, 70ms), audio.sound("tones.ogg"), audio.music("tones.ogg")}) {
        for (const Seconds loop_start : {0.0s, 0.02s}) {
            const Voice voice = sound.play({.loop = true, .loop_start = loop_start});

            expect_unbroken(record(2.6s).left, 400);

            EXPECT_LT(voice.position(), sound.duration());
            voice.stop();
        }
    }
}

TEST_F(Mixing, MusicGoesOnThroughAStallOfAnyLength) {
    audio.music("tones.ogg").play({.loop = true});
    Samples mixed(2 * 5 * rate);

    audio.mix(mixed);

    EXPECT_GT(loudness(std::span(mixed).last(rate / 10)), 0.3F);
    expect_unbroken(record(1s).left, 400);
}

TEST_F(Mixing, AMonoSoundHasTheSamePowerWhereverItIsPanned) {
    const Voice voice = tone(400, 1s).play({.loop = true});
    for (const float pan : {-1.0F, -0.3F, 0.0F, 0.8F}) {
        voice.set_pan(pan);
        const Recording heard = settled();

        EXPECT_NEAR(std::hypot(loudness(heard.left), loudness(heard.right)), 0.5 / std::numbers::sqrt2,
                    0.002);
    }
}

TEST_F(Mixing, NoChangeOfAVoiceClicks) {
    const std::vector<std::int16_t> level(rate, 16384);
    const Voice voice = audio.add("level", level, rate).play({.pan = -1});
    Samples heard = settled().left;
    const auto level_after_change = [&] {
        const Samples more = record(20ms).left;
        heard.insert(heard.end(), more.begin(), more.end());
        return heard.back();
    };

    voice.set_pan(1);
    EXPECT_EQ(level_after_change(), 0.0F);
    voice.set_pan(-1);
    voice.set_gain(0.5F);
    EXPECT_EQ(level_after_change(), 0.25F);
    voice.set_paused(true);
    EXPECT_EQ(level_after_change(), 0.0F);
    voice.set_paused(false);
    EXPECT_EQ(level_after_change(), 0.25F);
    voice.stop();
    EXPECT_EQ(level_after_change(), 0.0F);

    for (std::size_t index = 1; index < heard.size(); ++index) {
        ASSERT_NEAR(heard[index], heard[index - 1], 0.01F) << index;
    }
}

TEST_F(Mixing, EveryRateAndPitchTakesItsTime) {
    for (const int sample_rate : {1000, 11025, 384'000}) {
        for (const float pitch : {0.25F, 1.1F, 4.0F}) {
            const Voice voice = tone(100, 1s, sample_rate).play({.pitch = pitch});

            record(200ms);

            EXPECT_NEAR(voice.position().count(), 0.2 * pitch, 0.002) << sample_rate;
            voice.stop();
        }
    }
}

TEST_F(Mixing, APauseHoldsThePlaceAndASeekMovesIt) {
    for (const Sound& sound : {tone(400, 0.5s), audio.music("tones.ogg")}) {
        const Voice voice = sound.play({.start_at = 100ms, .group = "world"});
        record(100ms);
        voice.set_paused(true);
        EXPECT_EQ(loudness(settled().left), 0.0F);
        EXPECT_NEAR(voice.position().count(), 0.2, 0.001);

        voice.seek(350ms);
        audio.group("world").set_paused(true);
        voice.set_paused(false);
        EXPECT_EQ(loudness(settled().left), 0.0F);
        EXPECT_NEAR(voice.position().count(), 0.35, 0.001);

        audio.group("world").set_paused(false);
        EXPECT_GT(loudness(settled().left), 0.2F);
        record(50ms);
        EXPECT_FALSE(voice.exists());
    }
}

TEST_F(Mixing, FadesRiseAndFallEvenlyAndAStopIsNoCompletion) {
    const Sound sound = tone(400, 5s);
    const Connection connection = sound.events().playback_completed.connect([] { ADD_FAILURE(); });
    const Voice voice = sound.play({.fade_in = 1s});
    record(450ms);
    const float halfway = loudness(record(100ms).left);
    record(500ms);
    EXPECT_NEAR(halfway / loudness(settled().left), 0.5F, 0.02F);

    voice.stop(200ms);
    EXPECT_GT(loudness(record(100ms).left), halfway);
    record(110ms);
    EXPECT_FALSE(voice.exists());
    EXPECT_EQ(loudness(settled().left), 0.0F);
}

}  // namespace
}  // namespace tethys::test
