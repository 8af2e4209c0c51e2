#include "raster/fingerprint.hpp"

#include <bit>
#include <numeric>

namespace tethys::detail {
namespace {

std::uint64_t bits(Vec2 value) { return std::bit_cast<std::uint64_t>(value); }
std::uint64_t bits(double value) { return std::bit_cast<std::uint64_t>(value); }

std::uint64_t fold_details(std::uint64_t hash, const Fill& fill) { return fold(hash, fill.color); }

std::uint64_t fold_details(std::uint64_t hash, const Blit& blit) {
    return fold_all(hash, blit.texture->version(), word_of(blit.source),
                    word_of(blit.target.x, blit.target.y), word_of(blit.target.width, blit.target.height),
                    word_of(blit.tint, TileCode::make(1, blit.flip).bits));
}

std::uint64_t fold_details(std::uint64_t hash, const Warp& warp) {
    return fold_all(hash, warp.texture->version(), word_of(warp.source), bits(warp.transform.x_axis),
                    bits(warp.transform.y_axis), bits(warp.transform.origin),
                    word_of(warp.tint, static_cast<std::uint32_t>(warp.sampling)));
}

std::uint64_t fold_details(std::uint64_t hash, const Tiles& tiles) {
    const TileLattice& lattice = tiles.lattice;
    return fold_all(hash, tiles.block->version, tiles.palette->version(),
                    word_of(2 * lattice.first + (lattice.interlocking ? 1 : 0), tiles.tint),
                    word_of(lattice.column_stride, lattice.row_stride),
                    word_of(lattice.columns, lattice.rows), bits(lattice.origin_x), bits(lattice.origin_y),
                    bits(lattice.column_step), bits(lattice.row_step), bits(tiles.x.scale),
                    bits(tiles.x.offset), bits(tiles.y.scale), bits(tiles.y.offset));
}

std::uint64_t fold_details(std::uint64_t hash, const Brush& brush) {
    return fold_all(hash, brush.ramp ? brush.ramp->version() : 0, word_of(brush.color, brush.radial ? 1 : 0),
                    bits(brush.origin), bits(brush.scale), bits(Vec2{brush.skew, 0.0F}));
}

std::uint64_t fold_details(std::uint64_t hash, const Box& box) {
    return fold_all(fold_details(hash, box.brush), bits(box.center), bits(box.axis), bits(box.half_size),
                    bits(Vec2{box.radius, box.thickness}));
}

std::uint64_t fold_details(std::uint64_t hash, const FilledPath& path) {
    return fold(fold_details(hash, path.brush), word_of(path.rule.even_odd ? 1 : 0, path.rule.turns));
}

std::uint64_t fold_details(std::uint64_t hash, const Triangles& mesh) {
    return fold_all(hash, mesh.texture ? mesh.texture->version() : 0, word_of(mesh.source),
                    static_cast<std::uint64_t>(mesh.sampling));
}

std::uint64_t fold_mesh(std::uint64_t hash, std::span<const Corner> corners,
                        std::span<const std::uint32_t> indices) {
    for (const Corner& corner : corners) {
        hash = fold_all(hash, word_of(corner.x, corner.y), bits(corner.texel), std::uint64_t{corner.color});
    }
    for (const std::uint32_t index : indices) {
        hash = fold(hash, index);
    }
    return hash;
}

/// For a value that has no padding, and whose size is a multiple of four.
template <class Value>
std::uint64_t fold_words(std::uint64_t hash, const Value& value) {
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(Value) / 4>>(value)) {
        hash = fold(hash, word);
    }
    return hash;
}

struct FilterFolder {
    const Recording& frame;
    std::uint64_t hash;

    std::uint64_t operator()(std::monostate /*plain*/) const { return hash; }
    std::uint64_t operator()(Relief /*kept*/) const { return hash; }
    std::uint64_t operator()(Masked mask) const { return fold(hash, mask.inverted ? 1 : 0); }
    std::uint64_t operator()(const auto& numbers) const { return fold_words(hash, numbers); }

    std::uint64_t operator()(const SwapColors& palette) const {
        const auto swaps = frame.swaps_of(palette);
        return std::accumulate(swaps.begin(), swaps.end(), hash, fold_words<SwapColors::Swap>);
    }
};

std::uint64_t fold_details(std::uint64_t hash, const GroupEdge& edge) {
    // A filter that spreads the picture repeats the pixels at the clip's edges.
    return fold_all(hash, word_of(edge.tint, edge.begins ? 1 : 0), edge.filter.kind.index(),
                    edge.filter.moves_pixels() ? word_of(edge.clip) : 0);
}

}  // namespace

std::uint64_t fingerprint(const Recording& frame, const Command& command) {
    // A group's bounds follow what it holds, and beyond that it changes no pixel.
    const std::uint64_t bounds = command.kind == Command::Kind::group_edge ? 0 : word_of(command.bounds);
    const std::uint64_t how =
        word_of(static_cast<std::uint32_t>(command.kind), static_cast<std::uint32_t>(command.blend) << 8U);
    std::uint64_t start = fold_all(1, how, bounds);
    if (command.kind == Command::Kind::filled_path) {
        for (const Edge& edge : frame.edges_of(frame.filled_paths[command.index])) {
            // The sign of its bottom stands for its weight.
            start = fold_all(start, bits(Vec2{edge.top, edge.bottom * edge.weight}),
                             bits(Vec2{edge.x, edge.slope}));
        }
    } else if (command.kind == Command::Kind::triangles) {
        const Triangles& mesh = frame.meshes[command.index];
        start = fold_mesh(start, frame.corners_of(mesh), frame.indices_of(mesh));
    } else if (command.kind == Command::Kind::group_edge) {
        start = std::visit(FilterFolder{frame, start}, frame.group_edges[command.index].filter.kind);
    }
    return frame.visit(command, [start](const auto& details) { return fold_details(start, details); });
}

}  // namespace tethys::detail
