#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include <tethys/audio/audio.hpp>
#include <tethys/core/log.hpp>

#include "audio/running.hpp"
#include "support/errors.hpp"
#include "support/test_data.hpp"

namespace tethys::test {

using namespace std::chrono_literals;

using Samples = std::vector<float>;

inline constexpr int rate = 48000;

inline float loudness(std::span<const float> samples) {
    double sum = 0.0;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return static_cast<float>(std::sqrt(sum / static_cast<double>(samples.size())));
}

inline double frequency(const Samples& samples) {
    int rises = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        rises += samples[index - 1] < 0.0F && samples[index] >= 0.0F ? 1 : 0;
    }
    return rises * static_cast<double>(rate) / static_cast<double>(samples.size());
}

/// An audio that is mixed through the loopback device, with an update every hundredth of a second.
struct Studio : testing::Test {
    struct Recording {
        Samples left;
        Samples right;
    };

    Studio() {
        log.set_mode(LoggingMode::synchronous);
        audio.use_loopback(rate);
    }

    /// At half of full scale.
    Sound tone(double hertz, Seconds length, int sample_rate = rate) {
        std::vector<std::int16_t> samples(std::lround(length.count() * sample_rate));
        for (std::size_t index = 0; index < samples.size(); ++index) {
            samples[index] = static_cast<std::int16_t>(
                16384 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(index) / sample_rate));
        }
        return audio.add("tone " + std::to_string(++tones), samples, sample_rate);
    }

    Recording record(Seconds length) {
        Recording heard;
        for (long left = std::lround(length / 10ms); left > 0; --left) {
            std::array<float, 2 * rate / 100> mixed{};
            audio.mix(mixed);
            detail::update_audio(audio, 10ms);
            for (std::size_t index = 0; index < mixed.size(); ++index) {
                (index % 2 == 0 ? heard.left : heard.right).push_back(mixed[index]);
            }
        }
        return heard;
    }

    /// Once a change has had time to glide in.
    Recording settled() {
        record(30ms);
        return record(100ms);
    }

    TestData data;
    std::vector<std::string> logged;
    Log log{[this](LogLevel, std::string_view line) { logged.emplace_back(line); }};
    Audio audio = detail::make_audio(data, log);
    int tones = 0;
};

}  // namespace tethys::test
