#include "platform/user_folder.hpp"

#include <mutex>

#include "assets/files.hpp"
#include "core/per_thread.hpp"
#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

namespace {

/// SDL keeps data for each thread that calls it, and frees that by itself only for those that it has started.
struct SdlThreadData {
    ~SdlThreadData() { SDL_CleanupTLS(); }
};

}  // namespace

std::string user_folder_for(const std::string& game) {
    of_this_thread<SdlThreadData>();
    // SDL copies the environment at its first use, with no lock, and two games may start at once.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    const SdlPointer<char, SDL_free> path(SDL_GetPrefPath("", game.c_str()));
    return path ? to_text(to_path(path.get()).parent_path()) : std::string();
}

}  // namespace tethys::detail
