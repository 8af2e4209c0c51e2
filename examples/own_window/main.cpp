// No engine: the program has its own entities, its own loop and its own SDL window, and Tethys only draws.
// With a number as its argument, it ends after that many frames and saves the window as own_window.bmp.

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

#include <SDL.h>

#include <tethys/core/random.hpp>
#include <tethys/draw/canvas.hpp>
#include <tethys/raster/cpu_renderer.hpp>

using namespace tethys;

namespace {

constexpr Size size{640, 360};

/// One array for each component.
struct Entities {
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    std::vector<Color> colors;
};

Entities spawn(int count) {
    Random random(1);
    Entities entities;
    for (int index = 0; index < count; ++index) {
        entities.positions.push_back(Vec2{random.fraction(), random.fraction()} * size.to_vec2());
        entities.velocities.push_back({random.between(-2.0F, 2.0F), random.between(-2.0F, 2.0F)});
        entities.colors.push_back(Color::rgb(random.whole_between(0, 0xFFFFFF) | 0x404040));
    }
    return entities;
}

void move(Entities& entities) {
    for (std::size_t index = 0; index < entities.positions.size(); ++index) {
        const Vec2 position = entities.positions[index] += entities.velocities[index];
        entities.velocities[index].x *= position.x < 0 || position.x > size.to_vec2().x ? -1.0F : 1.0F;
        entities.velocities[index].y *= position.y < 0 || position.y > size.to_vec2().y ? -1.0F : 1.0F;
    }
}

void draw(const Entities& entities, const Image& ball, Canvas& canvas) {
    for (std::size_t index = 0; index < entities.positions.size(); ++index) {
        canvas.draw_image(
            ball,
            {.position = entities.positions[index], .anchor = {0.5F, 0.5F}, .tint = entities.colors[index]});
    }
}

Image make_ball() {
    Canvas canvas({16, 16});
    canvas.draw_circle({8, 8}, 7, {colors::white});
    return Image(canvas.finish());
}

void present(CpuRenderer& renderer, const DisplayList& frame, SDL_Renderer* screen, SDL_Texture* texture) {
    for (const PixelRect& changed : renderer.render(frame)) {
        const Bitmap& pixels = renderer.pixels();
        const SDL_Rect area{changed.x, changed.y, changed.width, changed.height};
        SDL_UpdateTexture(texture, &area, &pixels.row(area.y)[area.x],
                          static_cast<int>(pixels.stride() * sizeof(Pixel)));
    }
    SDL_RenderCopy(screen, texture, nullptr, nullptr);
}

void save_window(SDL_Renderer* screen) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> copy(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888),
        SDL_FreeSurface);
    SDL_RenderReadPixels(screen, nullptr, SDL_PIXELFORMAT_RGB888, copy->pixels, copy->pitch);
    SDL_SaveBMP(copy.get(), "own_window.bmp");
}

void play(SDL_Renderer* screen, long last_frame) {
    SDL_Texture* const texture = SDL_CreateTexture(screen, SDL_PIXELFORMAT_ARGB8888,
                                                   SDL_TEXTUREACCESS_STREAMING, size.width, size.height);
    Entities entities = spawn(300);
    const Image ball = make_ball();
    CpuRenderer renderer;
    DisplayList frame;
    for (long number = 1; SDL_QuitRequested() == SDL_FALSE; ++number) {
        move(entities);
        Canvas canvas(size, Color::rgb(0x232848), std::move(frame));
        draw(entities, ball, canvas);
        frame = canvas.finish();
        present(renderer, frame, screen, texture);
        if (number == last_frame) {
            save_window(screen);
            return;
        }
        SDL_RenderPresent(screen);
        SDL_Delay(16);
    }
}

}  // namespace

int main(int argc, char** argv) {
    SDL_Window* window = nullptr;
    SDL_Renderer* screen = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(size.width, size.height, 0, &window, &screen) != 0) {
        std::fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    play(screen, argc > 1 ? std::strtol(argv[1], nullptr, 10) : 0);
    SDL_Quit();
    return 0;
}
