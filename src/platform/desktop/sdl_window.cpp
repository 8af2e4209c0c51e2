#include "platform/desktop/sdl_window.hpp"

#include <cmath>

namespace tethys::detail {
namespace {

void open_urls(const WindowWishes& wishes) {
    for (const std::string& url : wishes.urls) {
        SDL_OpenURL(url.c_str());
    }
}

}  // namespace

SdlWindow::SdlWindow(SdlSession& sdl, const WindowOptions& options)
    : sdl_(sdl), options_(options), presenter_(make_presenter(options)) {
    link_->wants_fullscreen = options.fullscreen;
    // Before it is shown, as SDL may have to make it anew for the CPU's pixels.
    presenter_->set_vsync(options.rendering.vsync);
    SDL_ShowWindow(window());
    start_link(options);
}

bool SdlWindow::reopen(const WindowOptions& options) {
    // Only the title can be changed in place.
    options_.title = options.title;
    if (!abandoned() || options != options_) {
        return false;
    }
    grant_wishes();
    const std::shared_ptr<WindowLink> last = std::exchange(link_, std::make_shared<WindowLink>());
    link_->wants_fullscreen = last->wants_fullscreen.load();
    link_->minimized = last->minimized.load();
    // The old picture stays until there is a new one.
    link_->window_stale = false;
    start_link(options);
    return true;
}

void SdlWindow::start_link(const WindowOptions& options) {
    link_->presenter = presenter_.get();
    link_->wishes.title = link_->state.title = options.title;
    link_->wishes.vsync = link_->state.vsync = options.rendering.vsync;
    link_->wishes.cursor = Cursor::arrow;
    grant_wishes();
    // So that the game starts with the size that the desktop gives it.
    SDL_SyncWindow(window());
    measure();
    describe();
}

void SdlWindow::measure() {
    link_->density = presenter_->density();
    link_->size = presenter_->size();
}

void SdlWindow::describe() {
    const std::scoped_lock lock(link_->talking);
    describe_desktop(window(), link_->state);
    link_->refresh_period = refresh_period_of(window());
}

void SdlWindow::grant_wishes() {
    const WindowWishes wishes = [this] {
        const std::scoped_lock lock(link_->talking);
        return std::exchange(link_->wishes, {});
    }();
    if (wishes.title) {
        SDL_SetWindowTitle(window(), wishes.title->c_str());
    }
    if (wishes.icon) {
        set_window_icon(window(), *wishes.icon);
    }
    if (wishes.size && *wishes.size != size()) {
        const Vec2 units = wishes.size->to_vec2() / pixels_per_unit();
        SDL_SetWindowSize(window(), static_cast<int>(std::lround(units.x)),
                          static_cast<int>(std::lround(units.y)));
    }
    if (wishes.display) {
        center_on_display(window(), *wishes.display);
    }
    if (const bool wanted = link_->wants_fullscreen; std::exchange(fullscreen_, wanted) != wanted) {
        // At the desktop's own resolution: changing the mode is slow, and rearranges other windows.
        SDL_SetWindowFullscreen(window(), wanted);
    }
    if (wishes.vsync) {
        const std::scoped_lock lock(link_->drawing);
        waits_for_refresh_ = presenter_->set_vsync(*wishes.vsync);
    }
    if (wishes.cursor) {
        change_cursor(*wishes.cursor);
    }
    open_urls(wishes);
}

void SdlWindow::grant_last_wishes() {
    const std::scoped_lock lock(link_->talking);
    open_urls(std::exchange(link_->wishes, {}));
}

void SdlWindow::change_cursor(const WindowWishes::CursorChoice& choice) {
    OwnedCursor next;
    if (const auto* const picture = std::get_if<WindowWishes::CursorPicture>(&choice)) {
        cursor_shape_.reset();
        next = make_cursor(window(), picture->pixels, picture->hotspot);
    } else if (const Cursor shape = std::get<Cursor>(choice); std::exchange(cursor_shape_, shape) != shape) {
        next = make_cursor(shape);
    } else {
        return;
    }
    // The old one goes only once it is out of use, as SDL would show the arrow in between.
    cursor_.swap(next);
    if (SDL_GetMouseFocus() == window() || SDL_GetMouseFocus() == nullptr) {
        show_cursor();
    }
}

/// SDL has one cursor for all windows.
void SdlWindow::show_cursor() const {
    SDL_SetCursor(cursor_ ? cursor_.get() : SDL_GetDefaultCursor());
    cursor_shape_ == Cursor::hidden ? SDL_HideCursor() : SDL_ShowCursor();
}

void SdlWindow::handle(const SDL_Event& event) {
    const bool own = event.type >= SDL_EVENT_WINDOW_FIRST && event.type <= SDL_EVENT_WINDOW_LAST &&
                     event.window.windowID == id();
    const auto is = [&](SDL_EventType type) { return own && event.type == type; };
    if (own) {
        link_->minimized = (SDL_GetWindowFlags(window()) & SDL_WINDOW_MINIMIZED) != 0;
    }
    if (is(SDL_EVENT_WINDOW_MOUSE_ENTER)) {
        show_cursor();
    }
    if (is(SDL_EVENT_WINDOW_DISPLAY_CHANGED) || event.type == SDL_EVENT_LOCALE_CHANGED ||
        (event.type >= SDL_EVENT_DISPLAY_FIRST && event.type <= SDL_EVENT_DISPLAY_LAST)) {
        describe();
    }
    const bool lost = event.type == SDL_EVENT_RENDER_DEVICE_RESET;
    if (lost || is(SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED) || is(SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED) ||
        is(SDL_EVENT_WINDOW_EXPOSED)) {
        measure();
        const std::scoped_lock lock(link_->drawing);
        link_->window_stale = true;
        if (lost) {
            presenter_->reset_device();
        }
    }
}

void SdlWindow::present() {
    const std::scoped_lock lock(link_->drawing);
    if (link_->mailbox.take(link_->shown, link_->size.load()) || link_->window_stale) {
        link_->window_stale = !presenter_->show(link_->shown, std::exchange(link_->window_stale, false));
        const std::scoped_lock telling(link_->talking);
        link_->shown_at = waits_for_refresh_ ? std::optional(Nanoseconds(SDL_GetTicksNS())) : std::nullopt;
        link_->mailbox.finish();
    }
}

}  // namespace tethys::detail
