#include "audio/loudspeaker.hpp"
#include "audio/studio.hpp"
#include "core/thread_modes.hpp"

namespace tethys::test {
namespace {

struct Loudspeaking : Studio {
    /// The whole game's, for a hundredth of a second at a time.
    Samples hear(Seconds length) {
        Samples heard;
        for (long left = std::lround(length / 10ms); left > 0; --left) {
            speaker.update(*inside_of(volumes));
            const Samples more = record(10ms).left;
            heard.insert(heard.end(), more.begin(), more.end());
        }
        return heard;
    }

    static Seconds time_heard(const Samples& samples) {
        int blocks = 0;
        for (std::size_t first = 0; first + 480 <= samples.size(); first += 480) {
            blocks += loudness(std::span(samples).subspan(first, 480)) > 0.05F ? 1 : 0;
        }
        return blocks * 10ms;
    }

    static Voice guess(const Sound& sound) {
        const detail::Rerun guessing;
        return sound.play();
    }

    /// As a restore does.
    void take_back(const Voice& voice) {
        speaker.take_back_guesses();
        voice.stop();
    }

    Audio volumes = detail::make_audio(data, log);
    detail::Loudspeaker speaker{*inside_of(audio)};
};

TEST_F(Loudspeaking, ASoundThatIsPlayedAgainAfterARollbackIsHeardOnce) {
    const Sound sound = tone(440, 200ms);
    const Voice guessed = guess(sound);
    const Seconds before = time_heard(hear(100ms));
    take_back(guessed);
    sound.play();

    EXPECT_NEAR((before + time_heard(hear(400ms))).count(), 0.2, 0.021);
}

TEST_F(Loudspeaking, OneThatIsOverIsNotHeardAgain) {
    const Sound sound = tone(440, 50ms);
    const Voice guessed = guess(sound);
    hear(100ms);
    take_back(guessed);
    sound.play();

    EXPECT_EQ(time_heard(hear(100ms)), 0ms);
}

TEST_F(Loudspeaking, AWrongGuessIsCut) {
    const Voice guessed = guess(tone(440, 1s));
    hear(100ms);
    take_back(guessed);

    EXPECT_LE(time_heard(hear(200ms)), 20ms);
}

TEST_F(Loudspeaking, OneThatARollbackFindsLateIsHeardWhole) {
    const Voice voice = tone(440, 100ms).play();
    detail::update_audio(audio, 300ms);
    ASSERT_FALSE(voice.exists());

    EXPECT_NEAR(time_heard(hear(300ms)).count(), 0.1, 0.021);
}

TEST_F(Loudspeaking, TheGameKnowsAVoiceOnlyByItsClock) {
    const Voice voice = tone(440, 1s).play();
    speaker.update(*inside_of(volumes));
    std::array<float, rate> half_a_second{};
    audio.mix(half_a_second);
    detail::update_audio(audio, 100ms);

    EXPECT_NEAR(voice.position().count(), 0.1, 1e-4);
}

TEST_F(Loudspeaking, ThePlayersOwnVolumeHolds) {
    tone(440, 1s).play();
    hear(50ms);
    const float full = loudness(hear(100ms));
    volumes.master().set_gain(0.5F);
    hear(50ms);

    EXPECT_NEAR(loudness(hear(100ms)), full / 2, 0.01F);
}

}  // namespace
}  // namespace tethys::test
