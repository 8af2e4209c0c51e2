#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_RESULT(DisplayInfo, FIELD(name), FIELD(size), FIELD(scale), FIELD(refresh_rate))

void bind_window(Api& api) {
    api.module("window",
               "The window or the page, and the desktop around it. A change takes effect a moment later.")
        .property("title(title)", "", GET_SET(Window, title))
        .def("set_icon(image)", "Up to 1024 pixels a side.", &Window::set_icon)
        .property("size(width, height)", "In the desktop's units, whatever the screen's logical size is.",
                  GET_SET(Window, size))
        .property("vsync(vsync)", "", GET_SET(Window, vsync))
        .def("displays()", "There is at least one.", &Window::displays)
        .property(
            "display(index)", "Which of those the window is on.",
            [](Window& window) { return window.display() + 1; },
            [](Window& window, Index index) {
                window.set_display(index.among(std::ssize(window.displays()), "a display's index"));
            })
        .def("set_cursor(shape)", "", [](Window& window, Cursor shape) { window.set_cursor(shape); })
        .def("set_cursor_image(image, x, y)", "Up to 128 pixels a side. That pixel of it is what points.",
             [](Window& window, const Image& picture, Vec2 hotspot) { window.set_cursor(picture, hotspot); })
        .def("locales()", "The player's languages, such as `pt-BR`, with the best first. There may be none.",
             &Window::locales)
        .def("open_url(url)", "It must start with `https://`, `http://` or `mailto:`.", &Window::open_url);
}

}  // namespace tethys::script
