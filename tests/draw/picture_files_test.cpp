#include <fmt/core.h>

#include "draw/picture_bitmaps.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

using namespace std::string_literals;

/// The first letter of the colour at the centre of each quarter.
std::string quarters_of(const Bitmap& pixels) {
    std::string letters;
    for (const int quarter : {0, 1, 2, 3}) {
        const Color color = pixels.get((1 + quarter % 2 * 2) * pixels.size().width / 4,
                                       (1 + quarter / 2 * 2) * pixels.size().height / 4);
        letters += color.alpha == 0
                       ? '.'
                       : "#rgybmcw"[color.red / 128 + color.green / 128 * 2 + color.blue / 128 * 4];
    }
    return letters;
}

/// Each frame as `show` has it, with its milliseconds.
template <class Show>
std::string film_of(const std::string& bytes, const Show& show) {
    const auto file = detail::open_picture(bytes, "a");
    std::string film;
    for (int index = 0; index < file->frame_count(); ++index) {
        const auto frame = file->read_next_frame();
        film += fmt::format("{}:{} ", show(detail::bitmap_of(frame.picture)),
                            std::lround(frame.duration.count() * 1000));
    }
    return film;
}

TEST(PictureFiles, WebpMayBeLosslessLossyOrMoving) {
    const TestData data;
    EXPECT_EQ(film_of(data.mounts().read("quarters.webp"), quarters_of), "rgb.:100 ");
    EXPECT_EQ(film_of(data.mounts().read("quarters-lossy.webp"), quarters_of), "rgbw:100 ");
    EXPECT_EQ(film_of(data.mounts().read("quarters-moving.webp"), quarters_of), "rgb.:50 gr.b:250 ");
    EXPECT_ERROR(Bitmap::decode(data.mounts().read("quarters.webp").substr(0, 40), "a.webp"), malformed,
                 "a.webp: is cut off");
}

TEST(PictureFiles, AJpegIsTurnedAsItsExifSaysInEitherByteOrder) {
    const std::string plain = TestData().mounts().read("quarters.jpg");
    for (char code = 1;
         const char* const expected : {"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"}) {
        for (const std::string& tiff : {"MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0"s + code + "\0\0"s,
                                        "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0"s + code + "\0\0\0"s}) {
            const Bitmap turned = Bitmap::decode(
                fmt::format("{}{}{}", "\xFF\xD8\xFF\xE1\0\36Exif\0\0"s, tiff, plain.substr(2)), "a.jpg");
            EXPECT_EQ(quarters_of(turned), expected) << int{code};
            EXPECT_EQ(turned.size(), code >= 5 ? (Size{16, 32}) : (Size{32, 16}));
        }
        ++code;
    }
}

/// A frame one pixel high. Letters index the palette, of which the dot is transparent.
std::string gif_frame(int x, std::string_view letters, int disposal, int hundredths) {
    // With seven bits to a pixel, each code is a byte.
    return "!\xF9\4"s + bytes_of(disposal * 4 + 1, 1) + bytes_of(hundredths, 2) + ".\0,"s + bytes_of(x, 4) +
           bytes_of(std::ssize(letters), 2) + "\1\0\0\7"s + bytes_of(std::ssize(letters) + 2, 1) + "\x80" +
           std::string(letters) + "\x81\0"s;
}

std::string gif_of(const std::string& frames) {
    std::string bytes = "GIF89a\4\0\1\0\x86z\0"s;
    for (int letter = 0; letter < 128; ++letter) {
        const Color color = ink(static_cast<char>(letter));
        bytes.append(reinterpret_cast<const char*>(&color), 3);
    }
    return bytes + frames + ";";
}

TEST(PictureFiles, AGifsFramesStayAreClearedOrAreTakenBack) {
    const std::string gif = gif_of(gif_frame(0, "aaa", 1, 5) + gif_frame(1, "b.b", 3, 0) +
                                   gif_frame(0, "c", 2, 20) + gif_frame(3, "dd", 0, 2));
    EXPECT_EQ(film_of(gif, text_of), "aaa.:50 abab:100 caa.:200 .aad:20 ");
    EXPECT_ERROR(Bitmap::decode(gif.substr(0, gif.size() - 4), "a.gif"), malformed,
                 "a.gif: is damaged: it ends too early");
}

std::string svg_of(const std::string& body, const std::string& root = R"(viewBox="0 0 8 8")") {
    return quarters_of(Bitmap::decode(
        fmt::format("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- <b> --><svg {}>{}</svg>", root, body),
        "a.svg"));
}

TEST(PictureFiles, AnSvgHasTheSizeThatItStates) {
    const auto size_of = [](const char* root) {
        return Bitmap::decode(fmt::format("<svg {}/>", root), "a.svg").size();
    };
    EXPECT_EQ(size_of(R"(width="25.4mm" height="10")"), (Size{96, 10}));
    EXPECT_EQ(size_of(R"(width="100%" height="100%" viewBox="5 5 30 20")"), (Size{30, 20}));
    EXPECT_EQ(size_of(R"(width="64" viewBox="0 0 16 8")"), (Size{64, 32}));
    EXPECT_ERROR(size_of(""), malformed, "a.svg: has no size");
    EXPECT_ERROR(size_of(R"(width="90000" height="9")"), limit_exceeded, "90000x9 pixels");
}

TEST(PictureFiles, AnSvgsStyleSheetLiesBetweenItsAttributesAndItsStyles) {
    EXPECT_EQ(
        svg_of(R"(<defs><style>/* { */ .a, .b {fill: lime} #c {fill: blue} rect {fill: red}</style></defs>
        <rect width="4" height="4" fill="white"/><rect class="x b" x="4" width="4" height="4"/>
        <rect id="c" class="a" y="4" width="4" height="4"/><rect style="fill:white" class="a" x="4" y="4" width="4" height="4"/>)"),
        "rgbw");
}

TEST(PictureFiles, AnSvgUsesWhatItDefinesAndDrawsNoClipPath) {
    EXPECT_EQ(svg_of(R"(<clipPath><rect width="8" height="8"/></clipPath>
        <symbol id="s"><rect width="4" height="4" fill="currentColor"/></symbol>
        <use href="#s" color="red"/><g color="lime"><use xlink:href="#s" x="4"/></g><use href="#s" y="4"/>)"),
              "rg#.");
}

TEST(PictureFiles, AnSvgsOpacitiesMultiply) {
    const char* const svg =
        R"(<svg width="1" height="1"><g opacity=".5"><rect opacity="50%" width="1" height="1"/></g></svg>)";
    EXPECT_NEAR(Bitmap::decode(svg, "a.svg").get(0, 0).alpha, 64, 1);
}

TEST(PictureFiles, AnSvgKeepsTheShapeOfItsViewBox) {
    const Bitmap picture = Bitmap::decode(
        R"(<svg width="3" height="1" viewBox="0 0 8 8"><rect width="8" height="8"/></svg>)", "a.svg");
    EXPECT_EQ(picture.get(0, 0).alpha, 0);
    EXPECT_EQ(picture.get(1, 0).alpha, 255);
}

TEST(PictureFiles, AnSvgsColoursAreThoseOfCss) {
    const auto filled = [](const char* style) {
        return Bitmap::decode(fmt::format(R"(<svg width="1" height="1"><g fill="currentColor">
            <rect width="1" height="1" color="lime" style="{}"/></g></svg>)",
                                          style),
                              "a.svg")
            .get(0, 0);
    };
    for (const char* const red : {"fill:Red", "fill:rgb(255 0 0)", "fill:hsl(360deg,100%,50%)", "fill:#F00F",
                                  "fill:url(#none) red", "fill:#f00;fill:color(display-p3 1 0 0)"}) {
        EXPECT_EQ(filled(red), (Color{255, 0, 0})) << red;
    }
    for (const char* const half : {"fill:rgba(0,0,0,.5)", "fill:#00000080", "fill-opacity:50%"}) {
        EXPECT_NEAR(filled(half).alpha, 128, 2) << half;
    }
    EXPECT_EQ(filled(""), (Color{0, 255, 0}));
}

TEST(PictureFiles, AnSvgsGradientSpansTheBoxOfItsShape) {
    const Bitmap picture = Bitmap::decode(R"svg(<svg width="40" height="8">
        <linearGradient id="a" x2="1" y2="1"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <linearGradient id="b" href="#a"/><rect x="8" width="32" height="8" fill="url('#b')" fill-opacity=".5"/></svg>)svg",
                                          "a.svg");

    EXPECT_GT(picture.get(8, 0).red, 230);
    EXPECT_NEAR(picture.get(39, 0).red, 128, 20);
    EXPECT_NEAR(picture.get(8, 7).red, 128, 20);
    EXPECT_NEAR(picture.get(8, 7).alpha, 128, 2);
}

TEST(PictureFiles, AnSvgsLineOfNoLengthIsADot) {
    EXPECT_EQ(svg_of(R"(<path d="M1 1h0" stroke="red" stroke-width="7" stroke-linecap="round"/>)"), "r...");
}

TEST(PictureFiles, AnSvgsStrokeMayLieUnderItsFill) {
    EXPECT_EQ(
        svg_of(
            R"(<rect width="4" height="4" fill="red" stroke="blue" stroke-width="9" paint-order="stroke"/>)"),
        "rbbb");
}

TEST(PictureFiles, AnSvgsConditionsAreNotMet) {
    EXPECT_EQ(
        svg_of(
            R"(<style>@import url(a.css); .a {fill: red} @media print {.b {fill: blue} .a {fill: blue}}</style>
        <switch><rect requiredExtensions="x" width="8" height="8"/><rect class="a" width="4" height="4"/><rect width="8" height="8"/></switch>)"),
        "r...");
}

TEST(PictureFiles, AnSvgThatIsCutShortOrEndlessIsAnError) {
    EXPECT_ERROR(Bitmap::decode("<svg width='1' height='1'>\n<rect", "a.svg"), malformed,
                 "a.svg:2: the XML is damaged");
    EXPECT_ERROR(svg_of(R"(<g id="g"><use href="#g"/></g>)"), limit_exceeded, "elements inside each other");
    EXPECT_ERROR(svg_of(R"(<path d="M0 0H8" stroke="red" stroke-dasharray=".000002"/>)"), limit_exceeded,
                 "simplify it");
}

}  // namespace
}  // namespace tethys::test
