#include "audio/clip.hpp"
#include "support/bytes.hpp"
#include "support/dice.hpp"
#include "support/errors.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

using detail::Clip;
using namespace std::string_literals;

std::string chunk(const std::string& name, const std::string& body) {
    return name + bytes_of(std::ssize(body), 4) + body + std::string(body.size() % 2, '\0');
}

std::string wav(int encoding, int bits, const std::string& data, int channels = 1,
                const std::string& extension = "") {
    const std::string format = bytes_of(encoding, 2) + bytes_of(channels, 2) + bytes_of(8000, 4) +
                               bytes_of(0, 4) + bytes_of(std::max(channels * bits / 8, 1), 2) +
                               bytes_of(bits, 2) + extension;
    return chunk("RIFF", "WAVE" + chunk("LIST", "odd") + chunk("fmt ", format) + chunk("data", data));
}

std::vector<int> samples_of(const std::string& bytes) {
    const Clip clip(bytes, "a.wav", false);
    return {clip.samples().begin(), clip.samples().end()};
}

TEST(SoundFiles, EveryPlainKindOfWavGivesTheSameSamples) {
    const std::vector expected{16384, -32768};

    EXPECT_EQ(samples_of(wav(1, 8, "") + "\xC0\x00"s), expected) << "the size was never filled in";
    EXPECT_EQ(samples_of(wav(1, 8, "\xC0\x00"s)), expected);
    EXPECT_EQ(samples_of(wav(1, 16, "\x00\x40\x00\x80"s, 2)), expected);
    EXPECT_EQ(samples_of(wav(1, 24, "\x00\x00\x40\x00\x00\x80"s)), expected);
    EXPECT_EQ(samples_of(wav(3, 32, bytes_of(0x3F00'0000, 4) + bytes_of(0xC000'0000, 4))), expected);
    EXPECT_EQ(samples_of(wav(0xFFFE, 32, bytes_of(0x4000'0000, 4) + bytes_of(0x8000'0000, 4), 1,
                             bytes_of(22, 8) + bytes_of(1, 8) + bytes_of(0, 8))),
              expected);
}

TEST(SoundFiles, TelephoneEncodingsGiveTheLevelsOfG711) {
    EXPECT_EQ(samples_of(wav(7, 8, "\x00\x80\xFF"s)), (std::vector{-32124, 32124, 0}));
    EXPECT_EQ(samples_of(wav(6, 8, "\x2A\xAA\xD5"s)), (std::vector{-32256, 32256, 8}));
}

TEST(SoundFiles, ASamplersLoopIncludesItsLastFrame) {
    const std::string sampler = bytes_of(0, 28) + bytes_of(1, 16) + bytes_of(3, 4) + bytes_of(6, 12);
    const Clip clip(wav(1, 8, "0123456789") + chunk("smpl", sampler), "a.wav", false);

    EXPECT_EQ(clip.loop().start, 3);
    EXPECT_EQ(clip.loop().end, 7);
}

TEST(SoundFiles, ALoopThatDoesNotFitIsTheWholeSound) {
    const std::string sampler = bytes_of(0, 28) + bytes_of(1, 16) + bytes_of(30, 4) + bytes_of(60, 12);
    const Clip clip(wav(1, 8, "0123456789") + chunk("smpl", sampler), "a.wav", false);

    EXPECT_EQ(clip.loop().start, 0);
    EXPECT_EQ(clip.loop().end, 10);
}

TEST(SoundFiles, ADamagedOrUnusualOneIsAnErrorThatNamesIt) {
    const std::string whole = wav(1, 16, std::string(100, 'a'));

    EXPECT_ERROR(samples_of(""), malformed, "a.wav: is empty");
    EXPECT_ERROR(samples_of("ID3 and so on"), malformed, "a.wav: is cut off in its ID3 tag");
    EXPECT_ERROR(samples_of("FORM and so on"), unsupported,
                 "a.wav: is not WAV, Ogg Vorbis, Opus, FLAC or MP3");
    EXPECT_ERROR(samples_of(whole.substr(0, 100)), malformed, "a.wav: is cut off");
    EXPECT_ERROR(samples_of(whole.substr(0, 48)), malformed, R"(and then a "data" chunk)");
    EXPECT_ERROR(samples_of(wav(0x31, 8, "abcd")), unsupported, "save it as plain PCM");
    EXPECT_ERROR(samples_of(wav(1, 16, std::string(24, 'a'), 6)), unsupported, "has 6 channels");
    EXPECT_ERROR(samples_of(wav(1, 16, "")), malformed, "holds no samples");
    EXPECT_ERROR(samples_of(wav(1, 16, "") + std::string("LIST\4\0\0\0INFO", 12)), malformed,
                 "holds no samples");
}

TEST(SoundFiles, AnyDamageToMusicIsFoundWhenItIsLoaded) {
    const std::string whole = TestData().mounts().read("tones.ogg");
    Dice dice(1);
    for (int round = 0; round < 200; ++round) {
        const int place = dice.between(4, static_cast<int>(whole.size()) - 1);
        std::string changed = whole;
        changed[place] = static_cast<char>(changed[place] ^ 1 << dice.between(0, 7));

        EXPECT_ERROR(Clip(changed, "a.ogg", true), malformed, "a.ogg: is ");
        EXPECT_ERROR(Clip(whole.substr(0, place), "a.ogg", true), malformed, "a.ogg: is cut off");
    }
    EXPECT_ERROR(Clip(whole + whole, "a.ogg", true), unsupported, "several streams");
}

TEST(SoundFiles, AStreamReadsFromAnyPlaceWhatDecodingItWholeGives) {
    const std::string bytes = TestData().mounts().read("tones.ogg");
    const Clip whole(bytes, "a.ogg", false);
    const Clip streamed(bytes, "a.ogg", true);
    const auto decoder = streamed.open();
    for (const int frame : {23900, 0, 1, 12345, 960, 1060}) {
        std::array<std::int16_t, 200> part{};
        decoder->read(frame, part);

        EXPECT_TRUE(std::ranges::equal(part, whole.samples().subspan(2 * frame, part.size()))) << frame;
    }
}

}  // namespace
}  // namespace tethys::test
