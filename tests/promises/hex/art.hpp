// Pictures and sound, made in code so that the game needs no binary files.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <tethys/tethys.hpp>

namespace hex {

using namespace tethys;
using namespace std::chrono_literals;

inline std::vector<Vec2> outline_of(const Grid& grid, Cell cell) {
    const auto corners = grid.cell_outline(cell);
    return {corners.begin(), corners.end()};
}

inline Image hexagon_image(const Grid& grid, Color color) {
    Canvas canvas(grid.cell_size());
    canvas.translate(-grid.cell_bounds({0, 0}).position());
    canvas.draw_polygon(outline_of(grid, {0, 0}), {.fill = color, .stroke = {colors::black.faded(0.3F), 1}});
    return Image(canvas.finish());
}

inline Image token_image(Color color, std::string_view letter) {
    const Gradient shine(colors::white, color);
    Canvas canvas({36, 36});
    canvas.draw_circle({18, 18}, 16,
                       {.fill = Paint::radial({12, 10}, 12, shine), .stroke = {colors::black, 2}});
    canvas.draw_text(letter, {0, 7},
                     {.size = 18, .width = 36, .align = TextAlign::center, .outline_width = 1});
    return Image(canvas.finish());
}

inline Sound add_thud(Audio& audio) {
    constexpr int sample_rate = 8000;
    constexpr int length = sample_rate / 4;
    std::vector<std::int16_t> samples(length);
    for (int index = 0; index < length; ++index) {
        const float wave = tethys::sin(Angle::from_degrees(static_cast<float>(index * 6)));
        samples[index] = static_cast<std::int16_t>(wave * static_cast<float>((length - index) * 8));
    }
    return audio.add("thud", samples, sample_rate);
}

}  // namespace hex
