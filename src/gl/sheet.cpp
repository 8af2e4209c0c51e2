#include "gl/sheet.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail::gl {

Sheet::Sheet(const Api& gl, Size size, int samples) : gl_(gl), size_(size), texture_(make_texture(gl, size)) {
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    require_complete();
    if (samples > 1) {
        samples_ = Object(gl.GenRenderbuffers, gl.DeleteRenderbuffers);
        gl.BindRenderbuffer(GL_RENDERBUFFER, samples_.name());
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, size.width, size.height);
        samples_framebuffer_ = Object(gl.GenFramebuffers, gl.DeleteFramebuffers);
        gl.BindFramebuffer(GL_FRAMEBUFFER, samples_framebuffer_.name());
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples_.name());
        require_complete();
    }
}

void Sheet::require_complete() const {
    if (const GLenum status = gl_.CheckFramebufferStatus(GL_FRAMEBUFFER); status != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(
            ErrorCode::platform,
            fmt::format(
                "the graphics driver cannot draw into {}x{} pixels (status {:#x}); it may be out of memory",
                size_.width, size_.height, status));
    }
}

void Sheet::bind() const {
    gl_.BindFramebuffer(GL_FRAMEBUFFER,
                        samples_.name() != 0 ? samples_framebuffer_.name() : framebuffer_.name());
    gl_.Viewport(0, 0, size_.width, size_.height);
}

void Sheet::clear(const PixelRect& area, Pixel color) const {
    const auto level = [color](unsigned shift) { return static_cast<float>(color >> shift & 255U) / 255.0F; };
    gl_.ClearColor(level(16), level(8), level(0), level(24));
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Scissor(area.x, area.y, area.width, area.height);
    gl_.Clear(GL_COLOR_BUFFER_BIT);
    gl_.Disable(GL_SCISSOR_TEST);
}

void Sheet::resolve(const PixelRect& area) const {
    if (samples_.name() != 0) {
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, samples_framebuffer_.name());
        gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
        gl_.BlitFramebuffer(area.x, area.y, area.right(), area.bottom(), area.x, area.y, area.right(),
                            area.bottom(), GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}

void Sheet::settle() {
    settled_ = samples_.name() != 0;
    samples_framebuffer_ = {};
    samples_ = {};
}

Bitmap Sheet::read() const {
    std::vector<Pixel> packed(static_cast<std::size_t>(size_.width) * size_.height);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl_.ReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, packed.data());

    Bitmap pixels(size_);
    for (int y = 0; y < size_.height; ++y) {
        std::ranges::transform(
            std::span(packed).subspan(y * size_.width, size_.width), pixels.row(y).begin(), [](Pixel read) {
                // A shader can leave a colour brighter than its alpha, which no bitmap may hold.
                const Pixel alpha = read >> 24U;
                const auto level = [&](unsigned shift) { return std::min(read >> shift & 255U, alpha); };
                return alpha << 24U | level(0) << 16U | level(8) << 8U | level(16);
            });
    }
    return pixels;
}

void Sheet::show(Size window) const {
    gl_.BindFramebuffer(GL_FRAMEBUFFER, 0);
    clear({0, 0, window.width, window.height}, colors::black.to_pixel());
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl_.BlitFramebuffer(0, 0, size_.width, size_.height, 0, window.height, size_.width,
                        window.height - size_.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

std::unique_ptr<Sheet> SheetPool::take(Size size) {
    const auto found = std::ranges::find(idle_, size, [](const Idle& idle) { return idle.sheet->size(); });
    if (found != idle_.end()) {
        std::unique_ptr<Sheet> sheet = std::move(found->sheet);
        idle_.erase(found);
        return sheet;
    }
    if (const std::string problem = gl_.size_problem(size); !problem.empty()) {
        throw Error(ErrorCode::limit_exceeded, "a frame would be " + problem);
    }
    return std::make_unique<Sheet>(gl_, size, samples_);
}

void SheetPool::next_frame() {
    constexpr int frames_kept = 4;
    for (Idle& idle : idle_) {
        ++idle.frames;
    }
    std::erase_if(idle_, [](const Idle& idle) { return idle.frames > frames_kept; });
}

}  // namespace tethys::detail::gl
