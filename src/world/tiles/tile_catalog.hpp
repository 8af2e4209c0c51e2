#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include <tethys/scene/tile.hpp>

#include "core/transfer.hpp"
#include "draw/tiles.hpp"

namespace tethys::detail {

/// For a hash, a save or a load.
void describe_tile(Archive& archive, TileDefinition& kind);
std::uint64_t digest_of_tile(TileDefinition kind);

/// A scene's kinds of tile, and how far their animations have got.
class TileCatalog {
public:
    static constexpr std::uint32_t max_tiles = 1U << 20U;

    Tile define(TileDefinition definition);
    void redefine(Tile tile, TileDefinition definition);

    /// Throws if no such tile was defined.
    const TileDefinition& definition(Tile tile) const;

    /// By id. The first is the empty tile's.
    const std::deque<TileDefinition>& definitions() const { return kinds_->definitions; }

    /// The first that fits, or the empty tile.
    Tile find(std::string_view tileset, int id);
    Tile find_by_type(std::string_view type);

    /// True if an animation now shows another frame.
    bool advance(Nanoseconds time);
    const Image& current_image(Tile tile) const;

    /// From the pixels of a tile's image to distances from its cell's anchor.
    Transform placement(TileCode code) const;

    /// Calls `visit` with each animated tile's id, and the index of the frame that it shows.
    template <class Visit>
    void for_each_animation(const Visit& visit) const {
        for (std::size_t index = 0; index < frames_.size(); ++index) {
            visit(kinds_->animations[index].tile, frames_[index]);
        }
    }

    /// The same number means that definitions have only been added.
    std::uint64_t lineage() const { return lineage_; }
    /// The same number means the same definitions, or the same frames of their animations.
    std::uint64_t version() const { return version_; }
    std::uint64_t frames_version() const { return frames_version_; }

    /// A save has only the time. Its scene names the definitions, as it knows which are from a map.
    void transfer(Archive& archive);

private:
    struct Animation {
        std::uint32_t tile;
        /// When each frame ends.
        std::vector<Nanoseconds> ends;
        /// Its last frame has no length, and stays.
        bool stops = false;
    };

    struct Kinds {
        /// A deque, because users hold references.
        std::deque<TileDefinition> definitions{1};
        /// By tile.
        std::vector<Animation> animations;

        void transfer(Archive& archive);
    };

    /// The first `count` definitions, by what they are looked for by. The texts are theirs.
    struct Directory {
        std::map<std::pair<std::string_view, int>, std::uint32_t> by_tileset;
        std::map<std::string_view, std::uint32_t> by_type;
        std::uint32_t count = 1;
    };

    const Directory& directory();
    void store(Tile tile, TileDefinition definition);

    SeldomChanged<Kinds> kinds_;
    /// For each of the animations.
    std::vector<std::uint32_t> frames_;
    Nanoseconds time_{};

    Directory directory_;
    std::uint64_t version_ = new_version();
    std::uint64_t lineage_ = version_;
    std::uint64_t frames_version_ = 0;
};

}  // namespace tethys::detail
