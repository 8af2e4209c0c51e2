#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "draw/commands.hpp"

namespace tethys::detail {

/// One step of a frame. Its details are in the array for its kind.
struct Command {
    enum class Kind : std::uint8_t { fill, blit, warp, tiles };

    /// It touches no pixel outside this, which is already clipped and never empty.
    PixelRect bounds;
    std::uint32_t index;
    Kind kind;
    /// True if it is known to hide all that lies in its bounds.
    bool opaque;
};

/// The inside of a display list.
struct Recording {
    Size size;
    Pixel background = 0;

    std::vector<Command> commands;
    std::vector<Fill> fills;
    std::vector<Blit> blits;
    std::vector<Warp> warps;
    std::vector<Tiles> tiles;

    /// These keep alive what the commands point to.
    std::vector<TextureUse> textures;
    std::vector<std::shared_ptr<const TileBlock>> blocks;
    std::vector<std::shared_ptr<const TilePalette>> palettes;

    /// Empties it and keeps its memory.
    void reset(Size new_size, Pixel new_background);

    void add(const PixelRect& bounds, const Fill& fill) { append(bounds, Command::Kind::fill, fills, fill); }
    void add(const PixelRect& bounds, const Blit& blit) { append(bounds, Command::Kind::blit, blits, blit); }
    void add(const PixelRect& bounds, const Warp& warp) { append(bounds, Command::Kind::warp, warps, warp); }
    void add(const PixelRect& bounds, const Tiles& run) { append(bounds, Command::Kind::tiles, tiles, run); }

    void keep(const Resource<Texture>& handle) {
        const std::uint64_t version = handle->version();
        if (std::exchange(kept_versions_[version % kept_versions_.size()], version) != version) {
            textures.emplace_back(handle);
        }
    }

    void keep(const std::shared_ptr<const TilePalette>& palette);

    /// Calls `visitor` with the details of `command`.
    template <class Visitor>
    auto visit(const Command& command, Visitor&& visitor) const {
        switch (command.kind) {
            case Command::Kind::fill: return visitor(fills[command.index]);
            case Command::Kind::warp: return visitor(warps[command.index]);
            case Command::Kind::tiles: return visitor(tiles[command.index]);
            case Command::Kind::blit: break;
        }
        return visitor(blits[command.index]);
    }

private:
    template <class Details>
    void append(const PixelRect& bounds, Command::Kind kind, std::vector<Details>& all,
                const Details& details) {
        if (!bounds.empty()) {
            commands.push_back(
                {bounds, static_cast<std::uint32_t>(all.size()), kind, details.hides_its_bounds()});
            all.push_back(details);
        }
    }

    // A cache of what is in `textures`. A miss only keeps a texture twice.
    std::array<std::uint64_t, 64> kept_versions_{};
};

}  // namespace tethys::detail
