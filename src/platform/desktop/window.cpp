#include "platform/desktop/window.hpp"

#include <array>

namespace tethys::detail {
namespace {

class WindowAdapter final : public SurfaceAdapter {
public:
    WindowAdapter(SdlSession& sdl, std::shared_ptr<WindowLink> link) : sdl_(sdl), link_(std::move(link)) {}
    WindowAdapter(const WindowAdapter&) = delete;
    WindowAdapter& operator=(const WindowAdapter&) = delete;

    ~WindowAdapter() override {
        // Lists share blocks with the scene, so they are freed by the thread that owns the game.
        const std::scoped_lock lock(link_->drawing);
        link_->mailbox.publish({});
        link_->shown = {};
        link_->abandoned = true;
        sdl_.wake();
    }

    Size size() const override { return link_->size; }
    float pixel_density() const override { return link_->density; }
    bool fullscreen() const override { return link_->wants_fullscreen; }

    void set_fullscreen(bool fullscreen) override {
        link_->wants_fullscreen = fullscreen;
        sdl_.wake();
    }

    bool minimized() const override { return link_->minimized; }

    DisplayList present(DisplayList frame) override {
        DisplayList spent = link_->mailbox.publish(std::move(frame));
        sdl_.wake();
        return spent;
    }

    Bitmap capture() override {
        const std::scoped_lock lock(link_->drawing);
        if (link_->mailbox.take(link_->shown)) {
            link_->renderer.render(link_->shown);
            link_->window_stale = true;
        }
        return link_->renderer.pixels();
    }

private:
    SdlSession& sdl_;
    std::shared_ptr<WindowLink> link_;
};

}  // namespace

Window::Window(SdlSession& sdl, const WindowOptions& options)
    : sdl_(sdl),
      window_(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               options.size.width, options.size.height,
                               SDL_WINDOW_ALLOW_HIGHDPI | (options.resizable ? SDL_WINDOW_RESIZABLE : 0)),
              SDL_DestroyWindow),
      link_(std::make_shared<WindowLink>(options.render_threads)) {
    if (!window_) {
        throw_sdl_error("open a window");
    }
    link_->wants_fullscreen = options.fullscreen;
    apply_fullscreen();
    measure();
}

void Window::measure() {
    int width_in_units = 0;
    SDL_GetWindowSize(window_.get(), &width_in_units, nullptr);
    link_->density = static_cast<float>(surface().w) / static_cast<float>(std::max(width_in_units, 1));
    link_->size = {surface().w, surface().h};
}

void Window::apply_fullscreen() {
    if (const bool wanted = link_->wants_fullscreen; std::exchange(fullscreen_, wanted) != wanted) {
        // At the desktop's own resolution: changing the mode is slow, and rearranges other windows.
        SDL_SetWindowFullscreen(window_.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

std::unique_ptr<SurfaceAdapter> Window::make_adapter() {
    return std::make_unique<WindowAdapter>(sdl_, link_);
}

void Window::handle(const SDL_WindowEvent& event) {
    if (event.windowID != id()) {
        return;
    }
    link_->minimized = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
    if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED || event.event == SDL_WINDOWEVENT_EXPOSED) {
        measure();
        const std::scoped_lock lock(link_->drawing);
        link_->window_stale = true;
    }
}

void Window::present() {
    apply_fullscreen();
    const std::scoped_lock lock(link_->drawing);
    std::span<const PixelRect> damage;
    if (link_->mailbox.take(link_->shown)) {
        damage = link_->renderer.render(link_->shown);
    }
    const std::array everything{link_->renderer.pixels().bounds()};
    show(std::exchange(link_->window_stale, false) ? everything : damage);
}

SDL_Surface& Window::surface() {
    SDL_Surface* const pixels = SDL_GetWindowSurface(window_.get());
    if (!pixels) {
        throw_sdl_error("draw in the window");
    }
    return *pixels;
}

void Window::show(std::span<const PixelRect> rects) {
    const Bitmap& frame = link_->renderer.pixels();
    SDL_Surface& target = surface();
    shown_rects_.clear();
    for (const PixelRect& wanted : rects) {
        // Just after a resize, the frame and the window differ in size.
        if (const PixelRect rect = wanted.intersection({0, 0, target.w, target.h}); !rect.empty()) {
            // Frames are opaque, and calling their alpha padding makes this a plain copy on most displays.
            SDL_ConvertPixels(rect.width, rect.height, SDL_PIXELFORMAT_RGB888, &frame.row(rect.y)[rect.x],
                              static_cast<int>(frame.stride() * sizeof(Pixel)), target.format->format,
                              static_cast<std::byte*>(target.pixels) + rect.y * target.pitch +
                                  rect.x * target.format->BytesPerPixel,
                              target.pitch);
            shown_rects_.push_back({rect.x, rect.y, rect.width, rect.height});
        }
    }
    if (!shown_rects_.empty()) {
        SDL_UpdateWindowSurfaceRects(window_.get(), shown_rects_.data(),
                                     static_cast<int>(shown_rects_.size()));
    }
}

}  // namespace tethys::detail
