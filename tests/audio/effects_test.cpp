#include <algorithm>
#include <set>

#include "audio/studio.hpp"

namespace tethys::test {
namespace {

struct Effects : Studio {
    /// A mono sound whose samples are all that.
    Sound level(float value, Seconds length, int sample_rate = rate) {
        const std::vector samples(std::lround(length.count() * sample_rate),
                                  static_cast<std::int16_t>(value * 32768));
        return audio.add("level " + std::to_string(++tones), samples, sample_rate);
    }

    void set_effects(SoundGroup& group, const SoundEffects& effects) {
        group.set_effects(effects);
        record(100ms);
    }

    static float loudness_between(const Samples& samples, Seconds from, Seconds to) {
        return loudness(std::span(samples)
                            .first(std::lround(to.count() * rate))
                            .subspan(std::lround(from.count() * rate)));
    }

    static std::ptrdiff_t first_sound_in(const Samples& samples) {
        return std::ranges::find_if(samples, [](float sample) { return std::abs(sample) > 1e-3F; }) -
               samples.begin();
    }

    /// That of a tone, when it is panned to the middle.
    static constexpr float plain = 0.25F;
};

TEST_F(Effects, ALowPassIsThreeDecibelsDownAtItsCutoffAndFallsTwelveAnOctave) {
    set_effects(audio.group("under water"), {.low_pass_hz = 500});
    for (const auto& [hertz, share] : {std::pair{50.0, 1.0F}, {500.0, 0.707F}, {2000.0, 1.0F / 16}}) {
        const Voice voice = tone(hertz, 1s).play({.group = "under water"});
        EXPECT_NEAR(loudness(settled().left) / plain, share, 0.005F) << hertz;
        voice.stop();
    }
}

TEST_F(Effects, AGroupsEffectsLeaveOthersAloneAndTheMastersDoNot) {
    set_effects(audio.group("under water"), {.low_pass_hz = 100});
    tone(2000, 2s).play();
    EXPECT_NEAR(loudness(settled().left), plain, 0.002F);

    set_effects(audio.master(), {.low_pass_hz = 100});
    EXPECT_LT(loudness(settled().left), 0.002F);
    set_effects(audio.master(), {});
    EXPECT_NEAR(loudness(settled().left), plain, 0.002F);
}

TEST_F(Effects, EachEchoComesAfterTheDelayAndIsQuieterByItsShare) {
    set_effects(audio.master(), {.echo = 0.5F, .echo_delay = 100ms});
    level(0.5F, 10ms).play({.pan = -1});
    const Recording heard = record(350ms);

    for (int echo = 0; echo < 4; ++echo) {
        EXPECT_NEAR(heard.left[4800 * echo + 100], 0.5 / (1 << echo), 1e-4);
        EXPECT_EQ(heard.left[4800 * echo + 1000], 0.0F);
    }
    EXPECT_EQ(first_sound_in(Samples(heard.left.begin() + 1000, heard.left.end())), 3801);
    EXPECT_LT(loudness(heard.right), 1e-6F);
}

TEST_F(Effects, AReverbFallsBySixtyDecibelsInItsTime) {
    for (const Seconds time : {Seconds(1s), Seconds(3s)}) {
        const std::string hall = "hall " + std::to_string(time.count());
        set_effects(audio.group(hall), {.reverb = 1, .reverb_time = time});
        tone(300, 20ms).play({.group = hall});
        const Recording heard = record(2 * time);

        const float early = loudness_between(heard.left, 0.2 * time, 0.4 * time);
        const float late = loudness_between(heard.left, 0.7 * time, 0.9 * time);
        EXPECT_GT(early, 1e-3F);
        EXPECT_NEAR(20 * std::log10(early / late), 30, 4);
        EXPECT_NE(heard.left[rate / 4], heard.right[rate / 4]) << "a room is wide";
    }
}

TEST_F(Effects, ASettingOutOfRangeIsRefusedAndNothingChanges) {
    EXPECT_ERROR(audio.master().set_effects({.echo = 1}), invalid_argument, "an echo");
    EXPECT_ERROR(audio.master().set_effects({.low_pass_hz = 5}), invalid_argument, "low-pass");
    EXPECT_ERROR(audio.master().set_ducking({.gain = 2}), invalid_argument, "ducks");
    EXPECT_EQ(audio.master().effects(), SoundEffects{});
}

TEST_F(Effects, AGroupDucksWhileTheOtherPlaysAndThenComesBack) {
    audio.group("music").set_ducking({.under = "speech", .gain = 0.2F, .attack = 100ms, .release = 400ms});
    level(0.5F, 5s).play({.pan = -1, .group = "music"});
    EXPECT_NEAR(record(100ms).left.back(), 0.5F, 1e-4F);

    level(0.5F, 500ms).play({.pan = 1, .group = "speech"});
    EXPECT_NEAR(record(60ms).left.back(), 0.3F, 1e-3F);
    EXPECT_NEAR(record(440ms).left.back(), 0.1F, 1e-4F);
    EXPECT_NEAR(record(210ms).left.back(), 0.3F, 0.02F);
    EXPECT_NEAR(record(300ms).left.back(), 0.5F, 1e-4F);
    EXPECT_EQ(audio.group("music").gain(), 1.0F);
}

TEST_F(Effects, APlacedSoundFadesWithDistanceAndComesFromItsSide) {
    audio.set_listener(Vec2{1000, 0});
    const Voice voice = tone(400, 5s).play({.location = Vec2{1000, 100}, .range = 400});
    EXPECT_NEAR(loudness(settled().left), plain, 0.002F);

    voice.set_location({1000, 250});
    EXPECT_NEAR(loudness(settled().right), plain / 4, 0.002F);
    voice.set_location({750, 0});
    const Recording from_the_left = settled();
    EXPECT_NEAR(loudness(from_the_left.left), plain / 4 * std::numbers::sqrt2, 0.002F);
    EXPECT_LT(loudness(from_the_left.right), 1e-6F);
    voice.set_location({1400, 0});
    EXPECT_EQ(loudness(settled().right), 0.0F);
}

TEST_F(Effects, WithNoListenerTheCameraHearsAndTurnsWithItsEars) {
    tone(400, 5s).play({.location = Vec2{250, 0}, .range = 400});
    detail::hear_from_camera(audio, {500, 0}, {1, 0});
    EXPECT_LT(loudness(settled().right), 1e-6F);

    detail::hear_from_camera(audio, {500, 0}, {-1, 0});
    const Recording turned = settled();
    EXPECT_LT(loudness(turned.left), 1e-6F);
    EXPECT_GT(loudness(turned.right), 0.05F);
}

TEST_F(Effects, PitchVariesWithinItsShareAndAlikeInEveryRun) {
    const Sound sound = tone(1000, 1s);
    const auto pitches = [&](Effects& studio, const Sound& played) {
        std::vector<double> heard;
        for (int count = 0; count < 12; ++count) {
            const Voice voice = played.play({.pitch_variation = 0.2F});
            heard.push_back(frequency(studio.settled().left));
            voice.stop();
        }
        return heard;
    };
    struct Other final : Effects {
        void TestBody() override {}
    } other;
    const std::vector<double> heard = pitches(*this, sound);

    EXPECT_EQ(heard, pitches(other, other.tone(1000, 1s)));
    EXPECT_GE(std::ranges::min(heard), 790);
    EXPECT_LE(std::ranges::max(heard), 1210);
    EXPECT_GT(std::set(heard.begin(), heard.end()).size(), 6U);
}

TEST_F(Effects, MusicChangesOnTheNextBarToTheSample) {
    // At 137 beats a minute, two beats are 42,044 frames.
    const Voice calm = level(0.5F, 3s).play({.pan = -1, .loop = true});
    record(100ms);
    const Voice battle = calm.change_to(level(0.25F, 3s, 44100), {.tempo = 137, .every = 2}, {.pan = 1});
    const Recording heard = record(1s);

    const std::ptrdiff_t start = first_sound_in(heard.right);
    EXPECT_NEAR(static_cast<double>(start + 4800), 42044 + 1, 1);
    EXPECT_NEAR(heard.left[start - 2], 0.5F, 1e-4F);
    EXPECT_NEAR(heard.left[start + 241], 0.0F, 1e-4F);
    EXPECT_FALSE(calm.exists());
    EXPECT_NEAR(battle.position().count(), 1.1 - 42044.0 / rate, 1e-3);
}

TEST_F(Effects, OverItsFadeInTheTwoPiecesCross) {
    const Voice calm = level(0.5F, 3s).play({.pan = -1});
    calm.change_to(level(0.5F, 3s), {.tempo = 120}, {.pan = 1, .fade_in = 1s});
    const Recording heard = record(1600ms);

    EXPECT_NEAR(heard.left[rate], 0.25F, 1e-3F);
    EXPECT_NEAR(heard.right[rate], 0.25F, 0.01F);
    EXPECT_EQ(heard.left.back(), 0.0F);
    EXPECT_NEAR(heard.right.back(), 0.5F, 1e-4F);
}

TEST_F(Effects, AChangeWaitsWhileItsPieceIsPaused) {
    const Voice calm = level(0.5F, 3s).play({.pan = -1});
    calm.change_to(level(0.5F, 3s), {.tempo = 120}, {.pan = 1});
    record(200ms);
    calm.set_paused(true);
    record(10ms);
    EXPECT_EQ(loudness(record(1s).right), 0.0F);

    calm.set_paused(false);
    record(10ms);
    EXPECT_NEAR(static_cast<double>(first_sound_in(record(1s).right)), 0.29 * rate, 2);
}

TEST_F(Effects, ASecondChangeBeforeTheBeatTakesThePlaceOfTheFirst) {
    const Voice calm = level(0.5F, 3s).play({.pan = -1});
    const Voice battle = calm.change_to(level(0.5F, 3s), {}, {.pan = 1});
    record(100ms);
    battle.change_to(level(0.125F, 3s), {}, {.pan = 1});
    const Recording heard = record(1s);

    EXPECT_FALSE(battle.exists());
    EXPECT_NEAR(static_cast<double>(first_sound_in(heard.right)), 0.4 * rate, 2);
    EXPECT_NEAR(heard.right.back(), 0.125F, 1e-4F);
}

TEST_F(Effects, ASecondChangeHasItsOwnBeat) {
    const Voice calm = level(0.5F, 3s).play({.pan = -1});
    calm.change_to(level(0.5F, 3s), {.every = 4}, {.pan = 1});
    calm.change_to(level(0.5F, 3s), {}, {.pan = 1});
    EXPECT_NEAR(static_cast<double>(first_sound_in(record(1s).right)), 0.5 * rate, 2);
}

TEST_F(Effects, StoppingTheVoiceThatWaitsCallsTheChangeOff) {
    const Voice calm = level(0.5F, 3s).play({.pan = -1});
    calm.change_to(level(0.5F, 3s), {}).stop(1s);
    EXPECT_NEAR(record(2s).left.back(), 0.5F, 1e-4F);
}

TEST_F(Effects, AChangeDoesNotStealThePieceThatItWaitsFor) {
    audio.set_voice_limit(1);
    const Voice calm = level(0.5F, 3s).play({.pan = -1});
    calm.change_to(level(0.5F, 3s), {}, {.pan = 1}).change_to(level(0.5F, 3s), {}, {.pan = 1});
    EXPECT_NEAR(static_cast<double>(first_sound_in(record(1s).right)), 0.5 * rate, 2);
}

TEST_F(Effects, AChangeWhileTwoPiecesCrossReplacesTheNewOne) {
    const Voice calm = level(0.5F, 3s).play({.pan = -1, .loop = true});
    calm.change_to(level(0.5F, 3s), {}, {.pan = 1, .loop = true, .fade_in = 1s});
    record(600ms);
    calm.change_to(level(0.125F, 3s), {}, {.pan = 1});
    EXPECT_NEAR(record(1500ms).right.back(), 0.125F, 1e-4F);
}

TEST_F(Effects, AVoiceThatIsCutOffFadesThroughItsGroupsEffects) {
    set_effects(audio.group("under water"), {.low_pass_hz = 50});
    const Voice voice = tone(3001, 1s).play({.group = "under water"});
    record(330ms);
    voice.stop();
    EXPECT_LT(std::abs(record(10ms).left.front()), 0.002F);
}

TEST_F(Effects, WithoutADeviceAChangeStillComesOnTime) {
    Audio silent = detail::make_audio(data, log);
    const Sound piece = silent.add("piece", std::vector<std::int16_t>(std::size_t{3} * rate), rate);
    const Voice first = piece.play();
    const Voice second = first.change_to(piece, {.tempo = 120});
    for (int step = 0; step < 10; ++step) {
        detail::update_audio(silent, 70ms);
    }

    EXPECT_FALSE(first.exists());
    EXPECT_NEAR(second.position().count(), 0.2, 1e-4);
}

TEST_F(Effects, LayersStayInStepThroughLoopsSeeksAndPitches) {
    const Sound piece = tone(440, 100ms);
    const Sound same = tone(440, 100ms);
    const Voice voice = piece.play({.pitch = 1.3F, .loop = true, .layers = {{same, 0}}});
    EXPECT_NEAR(loudness(settled().left), plain, 0.003F);

    voice.seek(33ms);
    voice.fade_layer(same, 1, 200ms);
    record(250ms);
    EXPECT_NEAR(loudness(settled().left), 2 * plain, 0.006F) << "out of step, they would not add up";
    voice.fade_layer(piece, 0, {});
    EXPECT_NEAR(loudness(settled().left), plain, 0.003F);
    EXPECT_EQ(audio.voice_count(), 1);
}

TEST_F(Effects, AShortLayerIsSilentForTheRestOfThePiece) {
    level(0.25F, 200ms).play({.pan = -1, .loop = true, .layers = {{level(0.5F, 100ms)}}});
    const Recording heard = record(300ms);

    EXPECT_NEAR(heard.left[rate / 20], 0.75F, 1e-4F);
    EXPECT_NEAR(heard.left[3 * rate / 20], 0.25F, 1e-4F);
    EXPECT_NEAR(heard.left[5 * rate / 20], 0.75F, 1e-4F);
}

TEST_F(Effects, ALayerOfAnotherRateOrAnotherVoiceIsAnError) {
    const Sound piece = level(0.5F, 1s);
    EXPECT_ERROR(piece.play({.layers = {{level(0.5F, 1s, 44100)}}}), invalid_argument, "export them alike");
    EXPECT_ERROR(piece.play().fade_layer(level(0.5F, 1s), 1, {}), not_found, "is not among the layers");
}

}  // namespace
}  // namespace tethys::test
