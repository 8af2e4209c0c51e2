#include "platform/user_folder.hpp"

#include "assets/files.hpp"
#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

std::string user_folder_for(const std::string& game) {
    const SdlPointer<char, SDL_free> path(SDL_GetPrefPath("", game.c_str()));
    return path ? to_text(to_path(path.get()).parent_path()) : std::string();
}

}  // namespace tethys::detail
