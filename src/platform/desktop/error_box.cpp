#include "platform/desktop/error_box.hpp"

#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

void show_error_box(const char* title, const char* text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, nullptr);
}

}  // namespace tethys::detail
