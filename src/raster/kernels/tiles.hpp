// Blocks of tiles. Part of kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

inline void draw_tiles(Target target, const PixelRect& area, const Tiles& tiles) {
    const TileWindow window(tiles, area);
    const TilePlacer placer(tiles, window);
    for (int row = window.rows().first; row < window.rows().end; ++row) {
        for (const int column : window.occupied_columns(row)) {
            const TileCode code = tiles.code(column, row);
            const TilePalette::Entry& tile = (*tiles.palette)[code];
            const PixelRect place = placer.place(column, row, tile, code);
            const PixelRect part = place.intersection(area);
            if (part.empty() || tile.region.texture == nullptr) {
                continue;
            }
            const Blit blit{tile.region.texture, tile.region.area, place,
                            tiles.tint,          code.flip(),      tile.region.opacity};
            if (code.sixth_turns() != 0) {
                draw_warp(target, part, tiles.warp(column, row), place);
            } else if (tiles.needs_ramps(place)) {
                paint_ramped(target, part, blit, tiles.ramps(column, row, place));
            } else {
                paint_blit(target, part, blit);
            }
        }
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
