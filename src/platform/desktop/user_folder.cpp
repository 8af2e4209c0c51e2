#include "platform/user_folder.hpp"

#include <memory>

#include "assets/files.hpp"
#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

std::string user_folder_for(const std::string& game) {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", game.c_str()), SDL_free);
    return path ? to_text(to_path(path.get()).parent_path()) : std::string();
}

}  // namespace tethys::detail
