#pragma once

#include <map>

#include <tethys/scene/scene.hpp>

#include "draw/tiles.hpp"
#include "history/saving/records.hpp"

namespace tethys::detail {

struct LayerRow;

/// Gives a render target's pixels.
using Rasteriser = std::function<Bitmap(const DisplayList&)>;

SceneRecord record_scene(const Scene& scene, bool with_sprites, bool with_tiles, const Rasteriser& rasterise);

/// Each of a scene's layers, in the order in which they were added, with its name and how many namesakes came
/// before.
std::vector<std::pair<LayerRow*, LayerRecord>> identify_layers(SceneState& scene);

/// Asked before saving too, so that no save replaces another and then cannot be loaded.
bool is_in_range(const SpriteRecord& sprite);

/// The pixels, row by row, as a save has them.
std::string pixel_bytes(const Bitmap& pixels);

enum class Restoring : std::uint8_t {
    /// All becomes as it was.
    load,
    /// What the scene lacks is added.
    add_missing,
    /// That, and what both have is replaced.
    overwrite,
};

/// A record whose layers, tiles and pictures have been found. Making one changes nothing in the scene, and
/// throws if the record does not fit it.
class Restoration {
public:
    Restoration(SceneRecord record, const Scene& scene, ResourceCache& cache);

    /// Only what a handler throws can come out of it, and that once all is done.
    void apply(bool sprites, bool tiles, Restoring how);

private:
    struct Counterpart;

    void find_layers();
    void find_pictures(ResourceCache& cache);
    void find_tiles();
    void find_animations();
    void check_sprites() const;
    void check(const SpriteRecord& sprite) const;

    TileCode code_of(std::uint32_t saved) const;
    AnimationFrame art_of(const ArtRecord& art) const;

    void restore_tiles(Restoring how) const;
    void restore_sprites(Restoring how);
    std::vector<Counterpart> match_sprites() const;
    /// Gives each sprite by its serial in the record.
    std::map<std::uint64_t, Id> make_missing(std::vector<Counterpart>& pairs, Restoring how) const;
    void overwrite(const SpriteRecord& saved, Id id) const;
    void link(const Counterpart& one, const std::map<std::uint64_t, Id>& ids) const;

    SceneRecord record_;
    Scene scene_;
    SceneState& state_;
    /// For each of the record's. The tables start with none.
    std::vector<Id> layers_;
    std::vector<Image> pictures_{1};
    std::vector<std::uint32_t> tiles_{0};
    std::vector<Animation> animations_{1};
};

}  // namespace tethys::detail
