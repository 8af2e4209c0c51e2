#include "platform/desktop/desktop.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <span>

#include "core/text.hpp"

namespace tethys::detail {
namespace {

using OwnedSurface = SdlPointer<SDL_Surface, SDL_DestroySurface>;

std::vector<SDL_DisplayID> display_ids() {
    int count = 0;
    const SdlPointer<SDL_DisplayID, SDL_free> ids(SDL_GetDisplays(&count));
    return {ids.get(), ids.get() + count};
}

DisplayInfo describe_display(SDL_DisplayID id) {
    const SDL_DisplayMode* const mode = SDL_GetDesktopDisplayMode(id);
    if (!mode) {
        return {};
    }
    // X11 and Windows count pixels and suggest a scale. Wayland counts the desktop's units.
    const float suggested = SDL_GetDisplayContentScale(id);
    const auto units = [&](int length) {
        return static_cast<int>(std::lround(static_cast<float>(length) / suggested));
    };
    return {text_from_sdl(SDL_GetDisplayName(id)),
            {units(mode->w), units(mode->h)},
            suggested * mode->pixel_density,
            mode->refresh_rate};
}

/// As gettext has them. SDL would put LANG first, and ignore the other two.
std::vector<std::string> locales_of_environment() {
    std::string main;
    for (const char* const name : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
        const std::string value = text_from_sdl(SDL_getenv(name));
        main = value.empty() ? main : value;
    }
    std::vector<std::string> tags;
    for (const std::string list = text_from_sdl(SDL_getenv("LANGUAGE")) + ":" + main;
         const auto part : std::views::split(list, ':')) {
        const std::string name(part.begin(), part.end());
        const std::string tag = filled_in(name.substr(0, name.find_first_of(".@")), "_", "-");
        if (!tag.empty() && tag != "C" && tag != "POSIX" && std::ranges::count(tags, tag) == 0) {
            tags.push_back(tag);
        }
    }
    return tags;
}

std::vector<std::string> preferred_locales() {
    if (is_linux()) {
        return locales_of_environment();
    }
    int count = 0;
    const SdlPointer<SDL_Locale*, SDL_free> locales(SDL_GetPreferredLocales(&count));
    std::vector<std::string> tags;
    for (const SDL_Locale* const locale : std::span(locales.get(), count)) {
        tags.push_back(locale->language + (locale->country ? "-" + std::string(locale->country) : ""));
    }
    return tags;
}

/// With each pixel made `scale` times as large.
OwnedSurface to_surface(const Bitmap& picture, float scale) {
    const Size size = picture.size();
    const auto scaled = [&](int length) {
        return std::max(static_cast<int>(std::lround(static_cast<float>(length) * scale)), 1);
    };
    OwnedSurface surface(SDL_CreateSurface(scaled(size.width), scaled(size.height), SDL_PIXELFORMAT_RGBA32));
    if (!surface) {
        throw_sdl_error("copy a picture for the desktop");
    }
    for (int y = 0; y < surface->h; ++y) {
        auto* const row =
            reinterpret_cast<Color*>(static_cast<std::byte*>(surface->pixels) + y * surface->pitch);
        for (int x = 0; x < surface->w; ++x) {
            row[x] =
                Color::from_pixel(picture.row(y * size.height / surface->h)[x * size.width / surface->w]);
        }
    }
    return surface;
}

}  // namespace

void describe_desktop(SDL_Window* window, WindowState& state) {
    const std::vector<SDL_DisplayID> ids = display_ids();
    state.displays.assign(std::max<std::size_t>(ids.size(), 1), {});
    state.display = 0;
    for (int index = 0; index < std::ssize(ids); ++index) {
        state.displays[index] = describe_display(ids[index]);
        state.display = ids[index] == SDL_GetDisplayForWindow(window) ? index : state.display;
    }
    state.locales = preferred_locales();
}

Nanoseconds refresh_period_of(SDL_Window* window) {
    const SDL_DisplayMode* const mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
    // Virtual displays state all kinds of rates.
    if (!mode || mode->refresh_rate < 20.0F || mode->refresh_rate > 1000.0F) {
        return {};
    }
    return Nanoseconds(std::chrono::seconds(mode->refresh_rate_denominator)) / mode->refresh_rate_numerator;
}

void center_on_display(SDL_Window* window, int index) {
    if (const std::vector<SDL_DisplayID> ids = display_ids(); index < std::ssize(ids)) {
        const int middle = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(ids[index]));
        SDL_SetWindowPosition(window, middle, middle);
    }
}

void set_window_icon(SDL_Window* window, const Bitmap& icon) {
    SDL_SetWindowIcon(window, to_surface(icon, 1.0F).get());
}

OwnedCursor make_cursor(Cursor shape) {
    constexpr std::array shapes{
        SDL_SYSTEM_CURSOR_DEFAULT,   SDL_SYSTEM_CURSOR_TEXT, SDL_SYSTEM_CURSOR_POINTER,
        SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_MOVE, SDL_SYSTEM_CURSOR_EW_RESIZE,
        SDL_SYSTEM_CURSOR_NS_RESIZE, SDL_SYSTEM_CURSOR_WAIT, SDL_SYSTEM_CURSOR_NOT_ALLOWED};
    const auto index = static_cast<std::size_t>(shape);
    return OwnedCursor(index < shapes.size() ? SDL_CreateSystemCursor(shapes[index]) : nullptr);
}

OwnedCursor make_cursor(SDL_Window* window, const Bitmap& picture, Vec2 hotspot) {
    const float pixels = SDL_GetWindowDisplayScale(window);
    const float units = pixels / SDL_GetWindowPixelDensity(window);
    const OwnedSurface surface = to_surface(picture, units);
    if (pixels > units) {
        SDL_AddSurfaceAlternateImage(surface.get(), to_surface(picture, pixels).get());
    }
    return OwnedCursor(SDL_CreateColorCursor(surface.get(), static_cast<int>(hotspot.x * units),
                                             static_cast<int>(hotspot.y * units)));
}

}  // namespace tethys::detail
