#include "platform/desktop/window.hpp"

#include "platform/desktop/system.hpp"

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
        link_->mailbox.clear();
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

    void resize(Size size) override {
        link_->wanted_size = size;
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
        link_->window_stale = link_->mailbox.take(link_->shown) || link_->window_stale;
        link_->mailbox.finish();
        return link_->presenter->capture(link_->shown);
    }

    void rehearse(const DisplayList& trial) override {
        const std::scoped_lock lock(link_->drawing);
        link_->window_stale = true;
        link_->presenter->capture(trial);
    }

    RendererInfo renderer() const override { return renderer_; }
    FrameCounters counters() const override { return link_->mailbox.counters(); }
    bool presents_within_build() const override { return true; }

    void measure_with(const TelemetrySource& source) override {
        const std::scoped_lock lock(link_->drawing);
        link_->presenter->measure_with(source);
        link_->mailbox.measure_with(source);
    }

private:
    SdlSession& sdl_;
    std::shared_ptr<WindowLink> link_;
    RendererInfo renderer_ = link_->presenter->renderer();
};

}  // namespace

Window::Window(SdlSession& sdl, const WindowOptions& options)
    : sdl_(sdl), options_(options), presenter_(make_presenter(options)) {
    link_->presenter = presenter_.get();
    link_->wants_fullscreen = options.fullscreen;
    SDL_ShowWindow(presenter_->window());
    apply_fullscreen();
    measure();
}

bool Window::reopen(const WindowOptions& options) {
    // Only the title can be changed in place.
    options_.title = options.title;
    if (!abandoned() || options != options_) {
        return false;
    }
    const std::shared_ptr<WindowLink> last = std::exchange(link_, std::make_shared<WindowLink>());
    link_->presenter = presenter_.get();
    link_->wants_fullscreen = last->wants_fullscreen.load();
    link_->minimized = last->minimized.load();
    // The old picture stays until there is a new one.
    link_->window_stale = false;
    SDL_SetWindowTitle(presenter_->window(), options.title.c_str());
    measure();
    return true;
}

void Window::measure() {
    int width_in_units = 0;
    SDL_GetWindowSize(presenter_->window(), &width_in_units, nullptr);
    const Size size = presenter_->measure();
    pixels_per_unit_ = static_cast<float>(size.width) / static_cast<float>(std::max(width_in_units, 1));
    link_->density = pixels_per_unit_ * units_per_point(SDL_GetWindowDisplayIndex(presenter_->window()));
    link_->size = size;
}

void Window::apply_fullscreen() {
    if (const bool wanted = link_->wants_fullscreen; std::exchange(fullscreen_, wanted) != wanted) {
        // At the desktop's own resolution: changing the mode is slow, and rearranges other windows.
        SDL_SetWindowFullscreen(presenter_->window(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::apply_size() {
    if (const Size wanted = link_->wanted_size.exchange({}); wanted != Size{} && wanted != size()) {
        const Vec2 units = wanted.to_vec2() / pixels_per_unit_;
        SDL_SetWindowSize(presenter_->window(), static_cast<int>(units.x), static_cast<int>(units.y));
    }
}

std::unique_ptr<SurfaceAdapter> Window::make_adapter() {
    return std::make_unique<WindowAdapter>(sdl_, link_);
}

void Window::handle(const SDL_WindowEvent& event) {
    if (event.windowID != id()) {
        return;
    }
    link_->minimized = (SDL_GetWindowFlags(presenter_->window()) & SDL_WINDOW_MINIMIZED) != 0;
    if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED || event.event == SDL_WINDOWEVENT_EXPOSED ||
        event.event == SDL_WINDOWEVENT_DISPLAY_CHANGED) {
        measure();
        const std::scoped_lock lock(link_->drawing);
        link_->window_stale = true;
    }
}

void Window::reset_device() {
    const std::scoped_lock lock(link_->drawing);
    presenter_->reset_device();
    link_->window_stale = true;
}

void Window::present() {
    apply_fullscreen();
    apply_size();
    const std::scoped_lock lock(link_->drawing);
    if (link_->mailbox.take(link_->shown, link_->size.load()) || link_->window_stale) {
        link_->window_stale = !presenter_->show(link_->shown, std::exchange(link_->window_stale, false));
        link_->mailbox.finish();
    }
}

}  // namespace tethys::detail
