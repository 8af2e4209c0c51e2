#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include <tethys/draw/blend_mode.hpp>

#include "draw/commands.hpp"
#include "draw/shader_state.hpp"

namespace tethys::detail {

/// One step of a frame. Its details are in the array for its kind.
struct Command {
    enum class Kind : std::uint8_t { fill, blit, warp, tiles, group_edge };

    /// It touches no pixel outside this, which is already clipped and never empty.
    PixelRect bounds;
    std::uint32_t index;
    Kind kind;
    BlendMode blend;
    /// True if it is known to hide all that lies in its bounds.
    bool opaque;
};

/// A shader on a blit, a warp or the end of a group, with its uniforms as they were.
struct Shading {
    struct Sampler {
        /// Null for a transparent one.
        const Texture* texture;
        Sampling sampling;
    };

    std::size_t command;
    const ShaderCode* code;
    /// Shadings that follow each other with the same values share them.
    std::size_t first_number;
    std::size_t first_sampler;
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
    std::vector<GroupEdge> group_edges;
    /// The most groups that are open at once.
    std::size_t group_depth = 0;

    /// In the order of their commands.
    std::vector<Shading> shadings;
    std::vector<float> uniform_numbers;
    std::vector<Shading::Sampler> uniform_samplers;

    /// These keep alive what the commands point to.
    std::vector<TextureUse> textures;
    std::vector<std::shared_ptr<const TileBlock>> blocks;
    std::vector<std::shared_ptr<const TilePalette>> palettes;
    std::vector<std::shared_ptr<const ShaderCode>> shader_codes;

    /// Only for the thread that owns the game.
    std::vector<ShaderUse> shaders;

    /// Empties it and keeps its memory.
    void reset(Size new_size, Pixel new_background);

    /// Lets go of the handles by which changes are noticed. An image that was given a drawing of itself
    /// would otherwise keep itself alive.
    void stop_watching();

    template <class Details>
    void add(const PixelRect& bounds, BlendMode blend, const Details& details) {
        if (!bounds.empty()) {
            const auto [kind, all] = shelf_for(details);
            const bool opaque =
                details.hides_its_bounds() && blend == BlendMode::normal && open_groups_.empty();
            commands.push_back({bounds, static_cast<std::uint32_t>(all.size()), kind, blend, opaque});
            all.push_back(details);
        }
    }

    /// Puts `shader` on the last command.
    void shade(const Shader& shader);

    /// Null if neither it nor a drawing inside it has one.
    const ShaderCode* first_shader() const { return first_shader_; }

    void begin_group(const PixelRect& clip, Pixel tint, BlendMode blend, const Shader& shader);
    void end_group();
    std::size_t open_group_count() const { return open_groups_.size(); }

    void keep(const Resource<Texture>& handle) {
        const std::uint64_t version = handle->version();
        if (std::uint64_t& kept = kept_versions_[version % kept_versions_.size()]; kept != version) {
            kept = version;
            keep_new(handle);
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
            case Command::Kind::group_edge: return visitor(group_edges[command.index]);
            case Command::Kind::blit: break;
        }
        return visitor(blits[command.index]);
    }

private:
    struct OpenGroup {
        std::size_t first_command;
        PixelRect clip;
        Pixel tint;
        BlendMode blend;
        Shader shader;
    };

    template <class Details>
    using Shelf = std::pair<Command::Kind, std::vector<Details>&>;

    Shelf<Fill> shelf_for(const Fill&) { return {Command::Kind::fill, fills}; }
    Shelf<Blit> shelf_for(const Blit&) { return {Command::Kind::blit, blits}; }
    Shelf<Warp> shelf_for(const Warp&) { return {Command::Kind::warp, warps}; }
    Shelf<Tiles> shelf_for(const Tiles&) { return {Command::Kind::tiles, tiles}; }
    Shelf<GroupEdge> shelf_for(const GroupEdge&) { return {Command::Kind::group_edge, group_edges}; }

    void keep_new(const Resource<Texture>& handle);

    std::vector<OpenGroup> open_groups_;
    const ShaderCode* first_shader_ = nullptr;
    // A cache of what is in `textures`. A miss only keeps a texture twice.
    std::array<std::uint64_t, 256> kept_versions_{};
};

}  // namespace tethys::detail
