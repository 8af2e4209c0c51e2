#include "platform/desktop/error_box.hpp"

#include <clocale>
#include <cstdlib>

#include "core/text.hpp"
#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

void show_error_box(const char* title, const char* text) {
    // Under X11 the box has no picture for a tab, and cuts a line at a letter that the locale lacks.
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the box has a process to itself
    if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) {
        SDL_setenv_unsafe("LC_ALL", "C.UTF-8", 1);
    }
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, filled_in(text, "\t", "    ").c_str(), nullptr);
}

}  // namespace tethys::detail
