#include <array>
#include <stdexcept>

#include <SDL_ttf.h>
#include <fmt/core.h>

#include <tethys/core/random.hpp>
#include <tethys/draw/canvas.hpp>
#include <tethys/raster/cpu_renderer.hpp>

#include "allocations.hpp"
#include "painters.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

constexpr int text_size = 16;
constexpr int line_height = 19;
constexpr int line_count = screen.height / line_height;

/// For each frame, lines of words and numbers that reach across the screen.
std::vector<std::vector<std::string>> make_pages() {
    constexpr std::array words{"The",    "hero",  "gathers", "seventeen", "gems,",   "and",    "AVOIDS",
                               "water;", "frame", "took",    "café",      "jumping", "(twice)"};
    Random random(1);
    std::vector pages(frame_count, std::vector<std::string>(line_count));
    for (auto& page : pages) {
        for (std::string& line : page) {
            while (line.size() < 205) {
                line += fmt::format("{} {} ", words[random.bits() % words.size()],
                                    random.bits() % 4 == 0 ? std::to_string(random.bits() % 10'000)
                                                           : words[random.bits() % words.size()]);
            }
        }
    }
    return pages;
}

class TethysText {
public:
    Screenful paint(const std::vector<std::string>& lines) {
        Canvas canvas(screen, colors::black, std::move(list_));
        for (int row = 0; const std::string& line : lines) {
            canvas.draw_text(line, Size{0, line_height * row++}.to_vec2(), style_);
        }
        list_ = canvas.finish();
        renderer_.render(list_);
        return {renderer_.pixels().row(0).data(), renderer_.pixels().stride(), screen};
    }

private:
    TextStyle style_{.size = text_size};
    DisplayList list_;
    CpuRenderer renderer_{1};
};

/// It has the same FreeType and HarfBuzz, and a glyph cache of its own.
class SdlText {
public:
    SdlText() {
        TTF_Init();
        font_.reset(TTF_OpenFont(TETHYS_DEFAULT_FONT, text_size));
        if (!font_) {
            throw std::runtime_error(TTF_GetError());
        }
        TTF_SetFontHinting(font_.get(), TTF_HINTING_NONE);
    }

    Screenful paint(const std::vector<std::string>& lines) {
        SDL_FillRect(screen_.get(), nullptr, 0);
        for (int row = 0; const std::string& line : lines) {
            const Surface drawn(TTF_RenderUTF8_Blended(font_.get(), line.c_str(), {255, 255, 255, 255}),
                                SDL_FreeSurface);
            SDL_Rect place{0, line_height * row++, 0, 0};
            SDL_BlitSurface(drawn.get(), nullptr, screen_.get(), &place);
        }
        return {static_cast<const Pixel*>(screen_->pixels), screen_->pitch / 4, screen};
    }

private:
    using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font_{nullptr, TTF_CloseFont};
    Surface screen_{
        SDL_CreateRGBSurfaceWithFormat(0, screen.width, screen.height, 32, SDL_PIXELFORMAT_RGB888),
        SDL_FreeSurface};
};

/// The two round the places of glyphs differently, so each line is compared by how much ink it has.
void require_same_ink(Screenful ours, Screenful theirs) {
    for (int line = 0; line < line_count; ++line) {
        const auto ink = [&](Screenful picture) {
            double sum = 0.0;
            for (int index = 0; index < line_height * screen.width; ++index) {
                sum += picture.pixels[(line * line_height + index / screen.width) * picture.stride +
                                      index % screen.width] &
                       255U;
            }
            return sum;
        };
        if (const double ratio = ink(ours) / ink(theirs); !(std::abs(ratio - 1.0) < 0.03)) {
            throw std::runtime_error(
                fmt::format("line {} has {:.2f} times the ink that SDL2_ttf gives it", line, ratio));
        }
    }
}

std::vector<Time> measure_text(Effort effort) {
    const auto pages = make_pages();
    TethysText ours;
    SdlText theirs;
    const std::vector<Contestant> contestants{
        {"tethys", [&](int frame) { ours.paint(pages[frame % frame_count]); }},
        {"sdl2_ttf", [&](int frame) { theirs.paint(pages[frame]); }}};
    require_no_allocations(contestants.front(), frame_count);
    require_same_ink(ours.paint(pages[0]), theirs.paint(pages[0]));
    return race(contestants, frame_count, effort);
}

}  // namespace

Workload text_workload() { return {"text", measure_text}; }

}  // namespace bench
