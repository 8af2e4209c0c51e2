#include <tethys/draw/display_list.hpp>

#include "draw/recording.hpp"

namespace tethys {

void detail::Recording::reset(Size new_size, Pixel new_background) {
    size = new_size;
    background = new_background;
    commands.clear();
    fills.clear();
    blits.clear();
    warps.clear();
    tiles.clear();
    textures.clear();
    blocks.clear();
    palettes.clear();
    kept_versions_ = {};
}

void detail::Recording::keep(const std::shared_ptr<const TilePalette>& palette) {
    if (std::ranges::find(palettes, palette) == palettes.end()) {
        palettes.push_back(palette);
        textures.insert(textures.end(), palette->textures().begin(), palette->textures().end());
    }
}

DisplayList::DisplayList() = default;
DisplayList::DisplayList(DisplayList&& other) noexcept = default;
DisplayList& DisplayList::operator=(DisplayList&& other) noexcept = default;
DisplayList::~DisplayList() = default;

Size DisplayList::size() const { return recording().size; }

std::size_t DisplayList::command_count() const { return recording().commands.size(); }

const detail::Recording& DisplayList::recording() const {
    static const detail::Recording nothing;
    return recording_ ? *recording_ : nothing;
}

}  // namespace tethys
