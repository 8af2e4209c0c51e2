#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <tuple>

#include "world/sprites/sprite_rows.hpp"

namespace tethys::detail {

struct LayerRow;
struct SpriteRef;
struct World;

/// A layer's sprites by their names, or by their types. It is made when it is first asked, and leaves out
/// those that have none.
class SpriteDirectory {
public:
    /// The text, and then the order in the layer. The text lies in the sprite's extras.
    using Key = std::tuple<std::string_view, std::uint64_t, std::uint32_t>;
    using Entries = std::map<Key, Id>;

    explicit SpriteDirectory(std::string SpriteTraits::* label) : label_(label) {}

    const Entries& entries(World& world, LayerRow& layer);

    void add(const SpriteRef& sprite);
    /// Before the sprite goes, or its text changes.
    void remove(const SpriteRef& sprite);
    void relabel(const SpriteRef& sprite, std::string text);

    /// When texts or serials change behind its back.
    void forget() { entries_.reset(); }

private:
    Key key_of(const SpriteRef& sprite) const;

    std::string SpriteTraits::* label_;
    std::optional<Entries> entries_;
};

}  // namespace tethys::detail
