#include <SDL.h>

#include "peer_screen.hpp"

namespace bench {
namespace {

using tethys::PixelRect;

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

Surface wrap(PeerScreen& target) {
    const auto [width, height] = target.size();
    return {SDL_CreateRGBSurfaceWithFormatFrom(target.pixels(), width, height, 32, 4 * width,
                                               SDL_PIXELFORMAT_RGB888),
            SDL_FreeSurface};
}

/// A part of a sheet with straight alpha, the only kind that SDL2 blends in software.
Surface copy_of(const Sheet& sheet, const PixelRect& area) {
    Surface surface(
        SDL_CreateRGBSurfaceWithFormat(0, area.width, area.height, 32,
                                       sheet.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const tethys::Color color = sheet.pixels.get(area.x + x, area.y + y);
            static_cast<Uint32*>(surface->pixels)[y * surface->pitch / 4 + x] =
                SDL_MapRGBA(surface->format, color.red, color.green, color.blue, color.alpha);
        }
    }
    return surface;
}

class RendererPainter final : public Painter {
public:
    explicit RendererPainter(const Pictures& pictures) : pictures_(pictures) {
        SDL_SetRenderDrawColor(renderer_.get(), background.red, background.green, background.blue, 255);
        for (const auto& sheet : pictures.sheets) {
            // A streaming texture is not run-length encoded, which is slow for parts of a sheet.
            const Surface art = copy_of(*sheet, sheet->pixels.bounds());
            SDL_Texture* const texture = SDL_CreateTexture(renderer_.get(), art->format->format,
                                                           SDL_TEXTUREACCESS_STREAMING, art->w, art->h);
            SDL_UpdateTexture(texture, nullptr, art->pixels, art->pitch);
            SDL_SetTextureBlendMode(texture, sheet->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
            SDL_SetTextureScaleMode(texture,
                                    pictures.transformed ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
            textures_.push_back(texture);
        }
    }

    Screenful paint(int frame) override {
        if (!pictures_.hides_background()) {
            SDL_RenderClear(renderer_.get());
        }
        for (const Stamp& stamp : pictures_.frames[frame]) {
            SDL_Texture* const texture = textures_[stamp.sheet->number];
            const PixelRect cell = stamp.sheet->cell(stamp.cell);
            const SDL_Rect from{cell.x, cell.y, cell.width, cell.height};
            if (pictures_.variation.tinted) {
                SDL_SetTextureColorMod(texture, stamp.tint.red, stamp.tint.green, stamp.tint.blue);
            }
            if (pictures_.transformed) {
                const float side = static_cast<float>(cell.width) * stamp.scale;
                const SDL_FRect to{static_cast<float>(stamp.x) - side / 2,
                                   static_cast<float>(stamp.y) - side / 2, side, side};
                SDL_RenderCopyExF(renderer_.get(), texture, &from, &to,
                                  static_cast<double>(stamp.angle.degrees()), nullptr, SDL_FLIP_NONE);
            } else {
                const SDL_Rect to{stamp.x, stamp.y, stamp.size.width, stamp.size.height};
                SDL_RenderCopyEx(renderer_.get(), texture, &from, &to, 0.0, nullptr,
                                 stamp.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
            }
        }
        SDL_RenderFlush(renderer_.get());
        return screen_.view();
    }

private:
    const Pictures& pictures_;
    PeerScreen screen_{pictures_.variation.size};
    Surface target_ = wrap(screen_);
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{
        SDL_CreateSoftwareRenderer(target_.get()), SDL_DestroyRenderer};
    /// The renderer owns these.
    std::vector<SDL_Texture*> textures_;
};

class SurfacePainter final : public Painter {
public:
    explicit SurfacePainter(const Pictures& pictures) : pictures_(pictures) {
        for (const auto& sheet : pictures.sheets) {
            for (int index = 0; index < Sheet::cell_count; ++index) {
                cells_.push_back(copy_of(*sheet, sheet->cell(index)));
                SDL_SetSurfaceRLE(cells_.back().get(), sheet->opaque ? 0 : 1);
            }
        }
    }

    Screenful paint(int frame) override {
        if (!pictures_.hides_background()) {
            SDL_FillRect(target_.get(), nullptr, background.to_pixel());
        }
        for (const Stamp& stamp : pictures_.frames[frame]) {
            SDL_Rect corner{stamp.x, stamp.y, 0, 0};
            SDL_BlitSurface(cells_[stamp.cell_number()].get(), nullptr, target_.get(), &corner);
        }
        return screen_.view();
    }

private:
    const Pictures& pictures_;
    PeerScreen screen_{pictures_.variation.size};
    Surface target_ = wrap(screen_);
    std::vector<Surface> cells_;
};

}  // namespace

std::unique_ptr<Painter> make_sdl_renderer_painter(const Pictures& pictures) {
    return std::make_unique<RendererPainter>(pictures);
}

std::unique_ptr<Painter> make_sdl_surface_painter(const Pictures& pictures) {
    return std::make_unique<SurfacePainter>(pictures);
}

}  // namespace bench
