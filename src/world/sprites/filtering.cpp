// A sprite's filters, and its flash.

#include "draw/filters.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

std::shared_ptr<const SpriteFilters> share_filters(Filters filters) {
    if (is_plain(filters)) {
        return nullptr;
    }
    const std::uint64_t digest = digest_of(filters);
    return std::make_shared<const SpriteFilters>(SpriteFilters{std::move(filters), digest});
}

const Filters& filters_of(const SpriteTraits& sprite) {
    static const Filters none;
    return sprite.filters ? sprite.filters->filters : none;
}

void note_new_filters(const SpriteRef& sprite) {
    sprite.edit_look().filtered = sprite.traits().filters || sprite.traits().flashing;
    ++sprite.world->revision;
}

void advance_flash(const SpriteRef& sprite, Seconds step) {
    if (std::optional<Flashing>& flashing = sprite.extras()->flashing) {
        if (flashing->track.advance(step)) {
            flashing.reset();
        }
        note_new_filters(sprite);
    }
}

}  // namespace tethys::detail
