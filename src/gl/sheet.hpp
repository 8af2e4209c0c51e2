#pragma once

#include <memory>
#include <vector>

#include <tethys/draw/bitmap.hpp>

#include "gl/api.hpp"

namespace tethys::detail::gl {

/// Between a `Pixel` and the order of bytes that every OpenGL takes, in either direction.
constexpr Pixel swap_red_and_blue(Pixel pixel) {
    return (pixel & 0xFF00FF00U) | (pixel >> 16U & 0xFFU) | (pixel & 0xFFU) << 16U;
}

/// A texture to draw into. Its first row is the top one, as in a bitmap; only `show` turns it over.
class Sheet {
public:
    Sheet(const Api& gl, Size size, int samples);

    Size size() const { return size_; }

    /// Makes it what is drawn into.
    void bind() const;
    void clear(const PixelRect& area, Pixel color) const;

    /// Brings `area` of the texture up to what was drawn.
    void resolve(const PixelRect& area) const;
    GLuint texture() const { return texture_.name(); }

    /// Frees the samples of a sheet that will not be drawn into again.
    void settle();
    bool settled() const { return settled_; }

    Bitmap read() const;

    /// Copies it to the top left corner of the context's window.
    void show(Size window) const;

private:
    void require_complete() const;

    const Api& gl_;
    Size size_;
    Object texture_;
    Object framebuffer_{gl_.GenFramebuffers, gl_.DeleteFramebuffers};
    /// Empty without multisampling.
    Object samples_;
    Object samples_framebuffer_;
    bool settled_ = false;
};

/// Keeps sheets that are no longer in use for a while, as the next frame usually wants the same sizes.
class SheetPool {
public:
    SheetPool(const Api& gl, int samples) : gl_(gl), samples_(samples) {}

    /// Throws if the size is beyond the driver.
    std::unique_ptr<Sheet> take(Size size);
    void give_back(std::unique_ptr<Sheet> sheet) {
        if (!sheet->settled()) {
            idle_.push_back({std::move(sheet)});
        }
    }

    void next_frame();

private:
    struct Idle {
        std::unique_ptr<Sheet> sheet;
        int frames = 0;
    };

    const Api& gl_;
    int samples_;
    std::vector<Idle> idle_;
};

}  // namespace tethys::detail::gl
