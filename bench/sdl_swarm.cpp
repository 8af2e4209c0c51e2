#include <array>
#include <stdexcept>

#include <SDL.h>

#include "swarm.hpp"

namespace bench {
namespace {

template <class Made>
Made* required(Made* made) {
    if (!made) {
        throw std::runtime_error(std::string("SDL2 cannot start OpenGL: ") + SDL_GetError());
    }
    return made;
}

SDL_Window* open_invisible_window() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Init(SDL_INIT_VIDEO);
    return required(SDL_CreateWindow("", 0, 0, screen.width, screen.height, SDL_WINDOW_OPENGL));
}

class SdlSwarm final : public SwarmPainter {
public:
    SdlSwarm(const Swarm& swarm, bool as_geometry) : swarm_(swarm), as_geometry_(as_geometry) {
        const tethys::Bitmap& art = swarm.sheet().pixels;
        texture_ = required(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STATIC, art.size().width, art.size().height));
        SDL_UpdateTexture(texture_, nullptr, art.row(0).data(),
                          static_cast<int>(art.stride() * sizeof(tethys::Pixel)));
        SDL_SetTextureBlendMode(
            texture_, SDL_ComposeCustomBlendMode(
                          SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                          SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
        SDL_SetRenderDrawColor(renderer_.get(), background.red, background.green, background.blue, 255);
        for (int index = 0; index < Sheet::cell_count; ++index) {
            const tethys::PixelRect cell = swarm.sheet().cell(index);
            cells_.push_back({cell.x, cell.y, cell.width, cell.height});
        }
        if (as_geometry) {
            prepare_geometry(static_cast<float>(art.size().width));
        }
    }

    void paint_next() override {
        const int frame = swarm_frame(++count_);
        SDL_RenderClear(renderer_.get());
        as_geometry_ ? draw_geometry(frame) : draw_copies(frame);
        SDL_RenderFlush(renderer_.get());
    }

    tethys::Bitmap read() override {
        tethys::Bitmap pixels(screen);
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.row(0).data(),
                             static_cast<int>(pixels.stride() * sizeof(tethys::Pixel)));
        return pixels;
    }

private:
    tethys::Vec2 corner(int index) const { return tethys::Size{index % 2, index / 2}.to_vec2() * side_; }

    void prepare_geometry(float sheet_side) {
        for (const Swarm::Mover& mover : swarm_.movers) {
            for (const int index : {0, 1, 2, 2, 1, 3}) {
                indices_.push_back(static_cast<int>(texels_.size()) + index);
            }
            for (int index = 0; index < 4; ++index) {
                texels_.push_back((swarm_.sheet().cell(mover.cell).position() + corner(index)) / sheet_side);
            }
        }
        corners_.resize(texels_.size());
    }

    void draw_copies(int frame) {
        for (const Swarm::Mover& mover : swarm_.movers) {
            const SDL_FRect to{mover.at(frame).x, mover.at(frame).y, side_, side_};
            SDL_RenderCopyF(renderer_.get(), texture_, &cells_[mover.cell], &to);
        }
    }

    void draw_geometry(int frame) {
        const std::array offsets{corner(0), corner(1), corner(2), corner(3)};
        for (std::size_t next = 0; const Swarm::Mover& mover : swarm_.movers) {
            const tethys::Vec2 position = mover.at(frame);
            for (const tethys::Vec2 offset : offsets) {
                corners_[next++] = position + offset;
            }
        }
        const SDL_Color white{255, 255, 255, 255};
        SDL_RenderGeometryRaw(renderer_.get(), texture_, &corners_[0].x, sizeof(tethys::Vec2), &white, 0,
                              &texels_[0].x, sizeof(tethys::Vec2), static_cast<int>(corners_.size()),
                              indices_.data(), static_cast<int>(indices_.size()), sizeof(int));
    }

    const Swarm& swarm_;
    bool as_geometry_;
    float side_ = static_cast<float>(swarm_.sheet().cell_size);
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{open_invisible_window(),
                                                                      SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{
        required(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED)), SDL_DestroyRenderer};
    /// The renderer owns it.
    SDL_Texture* texture_ = nullptr;
    std::vector<SDL_Rect> cells_;
    std::vector<tethys::Vec2> corners_;
    std::vector<tethys::Vec2> texels_;
    std::vector<int> indices_;
    int count_ = 0;
};

}  // namespace

std::unique_ptr<SwarmPainter> make_sdl_swarm(const Swarm& swarm, bool as_geometry) {
    return std::make_unique<SdlSwarm>(swarm, as_geometry);
}

}  // namespace bench
