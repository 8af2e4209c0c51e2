#include "audio/mixer.hpp"
#include "audio/studio.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;

/// A loopback device that can be unplugged.
struct Unpluggable final : detail::Output {
    explicit Unpluggable(const bool& is_plugged) : plugged(is_plugged) {}

    std::string name() const override { return "headphones"; }
    bool connected() override { return plugged; }
    void mix(std::span<float> samples) override { inner->mix(samples); }

    std::unique_ptr<detail::Channel> open_channel(const detail::Passage& passage,
                                                  const detail::ChannelStart& start) override {
        return inner->open_channel(passage, start);
    }

    bool set_effects(const SoundGroup* group, const SoundEffects& effects) override {
        return inner->set_effects(group, effects);
    }

    const bool& plugged;
    std::unique_ptr<detail::Output> inner = detail::open_loopback_output(rate);
};

struct Voices : Studio {
    Connection count_completions(const Sound& sound) {
        return sound.events().playback_completed.connect([this] { ++completions; });
    }

    int completions = 0;
};

// Guarantee 16.
TEST_F(Voices, WithNoDeviceSoundsRunSilentlyAndEndOnTime) {
    detail::Mixer& mixer = *inside_of(audio);
    mixer.set_output(nullptr);
    mixer.open_output = []() -> std::unique_ptr<detail::Output> {
        throw Error(ErrorCode::platform, "there is none");
    };
    const Sound sound = audio.music("tones.ogg");
    const Connection connection = count_completions(sound);
    sound.play({.pitch = 2});
    const Voice loop = audio.sound("tones.ogg").play({.loop = true, .loop_start = 200ms});

    detail::update_audio(audio, 240ms);
    EXPECT_EQ(completions, 0);
    detail::update_audio(audio, 10ms);
    EXPECT_EQ(completions, 1);
    detail::update_audio(audio, 1s);
    EXPECT_NEAR(loop.position().count(), 0.35, 0.001);
    EXPECT_EQ(audio.device(), "");
    EXPECT_THAT(logged, ElementsAre("playing without sound: there is none"));
}

// Guarantee 16.
TEST_F(Voices, WhenTheDeviceGoesTheyGoOnSilentlyOrOnTheNextOne) {
    for (const bool has_another : {false, true}) {
        bool plugged = true;
        detail::Mixer& mixer = *inside_of(audio);
        mixer.set_output(std::make_unique<Unpluggable>(plugged));
        mixer.open_output = [&] {
            return has_another ? detail::open_loopback_output(rate)
                               : throw Error(ErrorCode::platform, "no more");
        };
        const Sound sound = tone(400, 2s);
        const Connection connection = count_completions(sound);
        sound.play();
        record(1500ms);

        plugged = false;  // NOLINT(clang-analyzer-deadcode.DeadStores): the device reads it.
        detail::update_audio(audio, 0s);
        EXPECT_EQ(audio.device(), has_another ? "loopback" : "");
        const auto pass = [&](Seconds time) {
            has_another ? static_cast<void>(record(time)) : detail::update_audio(audio, time);
        };
        pass(480ms);
        EXPECT_EQ(completions, 0);
        pass(40ms);
        EXPECT_EQ(std::exchange(completions, 0), 1);
        EXPECT_THAT(logged, testing::Contains("the sound device has gone"));
    }
}

TEST_F(Voices, ANewOneStealsTheLowestThenOneThatDoesNotLoopThenTheOldest) {
    const Sound sound = tone(400, 1s);
    audio.set_voice_limit(4);
    std::vector voices{sound.play({.priority = 1}), sound.play({.loop = true}), sound.play(), sound.play()};
    const auto after = [&](int priority) {
        voices.push_back(sound.play({.priority = priority}));
        std::string alive;
        std::ranges::transform(voices, std::back_inserter(alive),
                               [](const Voice& voice) { return voice.exists() ? '+' : '-'; });
        return alive;
    };

    EXPECT_EQ(after(1), "++-++");
    EXPECT_EQ(after(1), "++--++");
    EXPECT_EQ(after(-1), "++--++-");
    EXPECT_EQ(after(1), "+---++-+");
    voices[1].set_gain(0.5F);
    voices[1].stop();
}

TEST_F(Voices, ACompletionHandlerMayPlayAgainOrDisposeOfTheSound) {
    const Sound sound = tone(400, 50ms);
    Voice voice = sound.play();
    const Connection connection = sound.events().playback_completed.connect([&](const Voice& ended) {
        EXPECT_EQ(ended, voice);
        ++completions < 3 ? static_cast<void>(voice = sound.play()) : sound.dispose();
    });

    record(400ms);

    EXPECT_EQ(completions, 3);
    EXPECT_FALSE(sound.exists());
}

TEST_F(Voices, DisposingOfASoundStopsThemAndRaisesBothEventsOnce) {
    const Sound sound = audio.sound("tones.ogg");
    EXPECT_EQ(audio.sound("./TONES.ogg"), sound);
    std::vector<std::string> heard;
    const Connection own = sound.events().disposed.connect([&] { heard.emplace_back("disposed"); });
    const Connection managed = audio.sound_disposed.connect(
        [&](const std::string& key, const Sound& gone) { heard.push_back(gone == sound ? key : "another"); });
    const Voice voice = sound.play({.loop = true});

    sound.dispose();
    sound.dispose();

    EXPECT_THAT(heard, ElementsAre("disposed", "tones.ogg"));
    EXPECT_FALSE(voice.exists());
    EXPECT_EQ(loudness(settled().left), 0.0F);
    EXPECT_ERROR(sound.play(), stale_handle, "disposed of");
    EXPECT_TRUE(audio.sound("tones.ogg").play().exists());
}

TEST_F(Voices, OneThatIsStoppingIgnoresItsGainAndIsStolenFirst) {
    const Sound sound = tone(400, 1s);
    audio.set_voice_limit(2);
    const Voice oldest = sound.play({.loop = true});
    const Voice stolen = sound.play({.loop = true, .priority = 5});
    stolen.stop(1s);
    sound.play();
    EXPECT_FALSE(stolen.exists());

    oldest.stop(100ms);
    oldest.set_gain(0.5F);
    EXPECT_TRUE(oldest.exists());
    record(100ms);
    EXPECT_FALSE(oldest.exists());
}

TEST_F(Voices, ValuesOutOfRangeAreRefusedAndStealNothing) {
    const Sound sound = tone(400, 1s);
    audio.set_voice_limit(1);
    const Voice voice = sound.play();

    EXPECT_ERROR(sound.play({.gain = 2}), invalid_argument, "a gain");
    EXPECT_ERROR(sound.play({.pitch = 0}), invalid_argument, "pitch");
    EXPECT_ERROR(sound.play({.loop = true, .loop_start = 1s}), invalid_argument, "a loop must start");
    EXPECT_ERROR(voice.set_pan(NAN), invalid_argument, "pan");
    EXPECT_ERROR(voice.seek(2s), invalid_argument, "seeks");
    EXPECT_TRUE(voice.exists());
}

}  // namespace
}  // namespace tethys::test
