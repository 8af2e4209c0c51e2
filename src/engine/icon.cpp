#include "engine/icon.hpp"

#include <fmt/core.h>

#include <tethys/engine/window.hpp>

namespace tethys::detail {

Bitmap read_icon(const Mounts& mounts, const std::string& path) {
    constexpr int least_side = 16;
    const std::optional<std::string> file = mounts.find(path);
    if (!file) {
        throw Error(ErrorCode::not_found, {path},
                    R"(is the setting "icon", and is not among the game's files)");
    }
    Bitmap icon = Bitmap::decode(mounts.read(path), *file);
    if (const auto [width, height] = icon.size();
        width != height || width < least_side || width > Window::max_icon_side) {
        throw Error(ErrorCode::invalid_argument, {*file},
                    fmt::format("is {}x{}, and an icon must be a square of {} to {} pixels", width, height,
                                least_side, Window::max_icon_side));
    }
    return icon;
}

}  // namespace tethys::detail
