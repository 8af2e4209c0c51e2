#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

namespace detail {
struct SurfaceState;
}

/// One of the system's pointers.
enum class Cursor : std::uint8_t {
    arrow,
    text,
    hand,
    crosshair,
    move,
    resize_horizontal,
    resize_vertical,
    wait,
    forbidden,
    hidden,
};

/// One of the player's screens.
struct DisplayInfo {
    std::string name{};
    /// In the desktop's units, as a window's size is.
    Size size{};
    /// Its pixels for each of those units: 2 on a typical HiDPI screen.
    float scale = 1.0F;
    /// In hertz. Zero if it is not known.
    float refresh_rate = 0.0F;

    bool operator==(const DisplayInfo&) const = default;
};

/// The window or the page that a surface is shown in, and the desktop around that.
///
/// A change takes effect a moment later, and the desktop may refuse it. A replay holds all that is read here.
class Window {
public:
    /// The longest side of an icon, and of a cursor's picture, in pixels.
    static constexpr int max_icon_side = 1024;
    static constexpr int max_cursor_side = 128;

    explicit Window(detail::SurfaceState& state) : state_(state) {}
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() = default;

    std::string title() const;
    void set_title(const std::string& title);

    /// The picture is copied.
    void set_icon(const Image& picture);

    /// In the desktop's units, whatever the surface's logical size is. A page keeps the size that the browser
    /// gives it.
    Size size() const;
    void set_size(Size size);

    /// Whether showing a frame waits for the display's refresh, where it can.
    bool vsync() const;
    void set_vsync(bool vsync);

    /// There is at least one.
    std::vector<DisplayInfo> displays() const;
    /// The index among those of the one that the window is on. Setting it puts the window in the middle of
    /// another.
    int display() const;
    void set_display(int index);

    void set_cursor(Cursor shape);
    /// The picture is copied, and is as large as on a surface with no logical size. Its pixel `hotspot` is
    /// what points.
    void set_cursor(const Image& picture, Vec2 hotspot);

    /// The player's languages, such as "pt-BR" and "en", with the best first. Empty if they are not known.
    std::vector<std::string> locales() const;

    /// In the player's browser or mail program; in a replay, nowhere. Throws unless it starts with
    /// "https://", "http://" or "mailto:".
    void open_url(const std::string& url);

private:
    detail::SurfaceState& state_;
};

}  // namespace tethys
