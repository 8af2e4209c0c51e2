#include "raster/reference_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "draw/recording.hpp"
#include "raster/reference_filters.hpp"
#include "raster/texel_map.hpp"

namespace tethys::test {
namespace {

using namespace detail;

Pixel blended(BlendMode mode, Pixel top, Pixel below) {
    const Pixel showing = 255 - (top >> 24U);
    return combine(top, below, [&](Pixel a, Pixel b) {
        switch (mode) {
            case BlendMode::add: return std::min(a + b, 255U);
            case BlendMode::multiply: return times(b, a + showing);
            case BlendMode::screen: return a + times(b, 255 - a);
            case BlendMode::erase: return times(b, showing);
            default: return a + times(b, showing);
        }
    });
}

Pixel color_at(const Brush& brush, int x, int y, Pixel coverage) {
    const Vec2 point = Size{x, y}.to_vec2() + Vec2{0.5F, 0.5F} - brush.origin;
    const Vec2 away = point * brush.scale + Vec2{point.y * brush.skew, 0.0F};
    const float place = brush.radial ? std::sqrt(away.x * away.x + away.y * away.y) : away.x + away.y;
    const Pixel color = brush.ramp ? brush.ramp->pixels().row(0)[Brush::index_of(place)] : no_tint;
    return scaled(color, coverage);
}

Pixel coverage_at(const Box& box, int x, int y) {
    const Vec2 away = Size{x, y}.to_vec2() + Vec2{0.5F, 0.5F} - box.center;
    const float u = std::abs(away.x * box.axis.x + away.y * box.axis.y) - (box.half_size.x - box.radius);
    const float v = std::abs(away.y * box.axis.x - away.x * box.axis.y) - (box.half_size.y - box.radius);
    const Vec2 outside{std::max(u, 0.0F), std::max(v, 0.0F)};
    const float depth =
        box.radius + 0.5F -
        (std::sqrt(outside.x * outside.x + outside.y * outside.y) + std::min(std::max(u, v), 0.0F));
    const float coverage = std::clamp(depth, 0.0F, 1.0F) - std::clamp(depth - box.thickness, 0.0F, 1.0F);
    return static_cast<Pixel>(std::nearbyint(coverage * 255.0F));
}

/// Twice the area of a triangle, which is positive if its corners go clockwise.
std::int64_t turn_of(const Corner& a, const Corner& b, std::int64_t x, std::int64_t y) {
    return (b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y);
}

/// The corners go clockwise.
bool covers(const Corner& a, const Corner& b, const Corner& c, int x, int y) {
    const auto is_inside = [&](const Corner& from, const Corner& to) {
        const std::int64_t turn = turn_of(from, to, x * 256 + 128, y * 256 + 128);
        const bool is_left_or_top = to.y < from.y || (to.y == from.y && to.x > from.x);
        return turn > 0 || (turn == 0 && is_left_or_top);
    };
    return is_inside(a, b) && is_inside(b, c) && is_inside(c, a);
}

/// `u` and `v` are in 65536ths of a texel.
Pixel sample(const Texture& texture, const PixelRect& source, Sampling sampling, std::int64_t u,
             std::int64_t v) {
    const auto texel = [&](std::int64_t column, std::int64_t row) {
        return texture.pixels().row(
            source.y +
            std::min(static_cast<int>(row),
                     source.height - 1))[source.x + std::min(static_cast<int>(column), source.width - 1)];
    };
    const int half = sampling == Sampling::nearest ? 0 : 32768;
    u = std::max<std::int64_t>(u - half, 0);
    v = std::max<std::int64_t>(v - half, 0);
    if (sampling == Sampling::nearest) {
        return texel(u / 65536, v / 65536);
    }
    const auto along_row = [&](std::int64_t row) {
        return mix(texel(u / 65536, row), texel(u / 65536 + 1, row), static_cast<Pixel>(u / 256 % 256));
    };
    return mix(along_row(v / 65536), along_row(v / 65536 + 1), static_cast<Pixel>(v / 256 % 256));
}

Pixel color_at(const Triangles& mesh, const SlopeFinder& slopes, int x, int y) {
    const auto level = [&](unsigned shift, int most) {
        return static_cast<Pixel>(std::clamp(slopes.of_channel(shift).at(x, y) >> 16, 0, most));
    };
    const auto alpha = static_cast<int>(level(24, 255));
    const Pixel color =
        level(0, alpha) | level(8, alpha) << 8U | level(16, alpha) << 16U | level(24, 255) << 24U;
    return mesh.texture ? combine(sample(*mesh.texture, mesh.source, mesh.sampling, slopes.of_u().at(x, y),
                                         slopes.of_v().at(x, y)),
                                  color, times)
                        : color;
}

struct Painter {
    const Recording& recording;
    /// The frame, and then those of the open groups.
    std::vector<Bitmap>& sheets;
    Bitmap& normals;
    PixelRect bounds;
    BlendMode mode = BlendMode::normal;

    /// `source(x, y)` gives the pixel to paint there.
    template <class Source>
    void paint(const PixelRect& area, Pixel tint, const Source& source) const {
        const PixelRect inside = area.intersection(bounds);
        for (int y = inside.y; y < inside.bottom(); ++y) {
            for (int x = inside.x; x < inside.right(); ++x) {
                Pixel& below = sheets.back().row(y)[x];
                below = blended(mode, combine(source(x, y), tint, times), below);
            }
        }
    }

    void operator()(const Fill& fill) const {
        paint(bounds, no_tint, [&](int, int) { return fill.color; });
    }

    void operator()(const Box& box) const {
        paint(bounds, box.brush.color,
              [&](int x, int y) { return color_at(box.brush, x, y, coverage_at(box, x, y)); });
    }

    void operator()(const FilledPath& path) const {
        for (int y = bounds.y; y < bounds.bottom(); ++y) {
            std::vector<Crossing> crossings;
            for (const Edge& edge : recording.edges_of(path)) {
                if (edge.top < static_cast<float>(y + 1) && edge.bottom > static_cast<float>(y)) {
                    crossings.push_back(Crossing::of(edge, y));
                }
            }
            paint({bounds.x, y, bounds.width, 1}, path.brush.color, [&](int x, int) {
                std::uint32_t winding = 0;
                for (const Crossing& crossing : crossings) {
                    winding += crossing.winding_at(x);
                }
                return color_at(path.brush, x, y, path.rule.coverage_of(winding));
            });
        }
    }

    void operator()(const Triangles& mesh) const {
        const auto corner = [&](std::size_t index) -> const Corner& {
            return recording.corners_of(mesh)[recording.indices_of(mesh)[index]];
        };
        for (std::size_t first = 0; first < mesh.index_count; first += 3) {
            const Corner& a = corner(first);
            const Corner& b = corner(first + 1);
            const Corner& c = corner(first + 2);
            if (const std::int64_t turn = turn_of(a, b, c.x, c.y); turn != 0) {
                const SlopeFinder slopes(a, b, c, bounds);
                paint(bounds, no_tint, [&](int x, int y) {
                    return covers(a, turn > 0 ? b : c, turn > 0 ? c : b, x, y) ? color_at(mesh, slopes, x, y)
                                                                               : 0;
                });
            }
        }
    }

    void operator()(const GroupEdge& edge) const {
        if (edge.begins) {
            sheets.emplace_back(sheets.back().size());
            return;
        }
        const Bitmap finished = filtered_plainly(recording, edge.filter, sheets.back(), bounds, normals);
        sheets.pop_back();
        if (edge.filter.as<Relief>()) {
            normals = finished;
        } else if (edge.filter.as<Enlarged>()) {
            Painter{recording, sheets, normals, bounds, BlendMode::erase}(Fill{no_tint});
            paint(bounds, no_tint, [&](int x, int y) { return finished.row(y)[x]; });
        } else if (const auto* const mask = edge.filter.as<Masked>()) {
            for (int y = bounds.y; y < bounds.bottom(); ++y) {
                for (int x = bounds.x; x < bounds.right(); ++x) {
                    Pixel& below = sheets.back().row(y)[x];
                    below = scaled(finished.row(y)[x], mask->inverted ? 255 - (below >> 24U) : below >> 24U);
                }
            }
        } else {
            paint(bounds, edge.tint, [&](int x, int y) { return finished.row(y)[x]; });
        }
    }

    /// `across(i)` and `down(i)` give the texel for pixel i of the target, before any mirroring.
    template <class Across, class Down>
    void paint_blit(const Blit& blit, const Across& across, const Down& down) const {
        const bool swapped = blit.flip.diagonal;
        const PixelRect& from = blit.source;
        const Size texels = texels_of(blit);
        paint(blit.target, blit.tint, [&](int x, int y) {
            const int u = blit.flip.horizontal ? texels.width - 1 - across(x - blit.target.x)
                                               : across(x - blit.target.x);
            const int v =
                blit.flip.vertical ? texels.height - 1 - down(y - blit.target.y) : down(y - blit.target.y);
            return blit.texture->pixels().row(from.y + (swapped ? u : v))[from.x + (swapped ? v : u)];
        });
    }

    static Size texels_of(const Blit& blit) {
        return blit.flip.diagonal ? Size{blit.source.height, blit.source.width}
                                  : Size{blit.source.width, blit.source.height};
    }

    void operator()(const Blit& blit) const {
        const auto under_center = [](int pixels, int texels) {
            return [=](std::int64_t pixel) {
                return static_cast<int>((2 * pixel + 1) * texels / (std::int64_t{2} * pixels));
            };
        };
        paint_blit(blit, under_center(blit.target.width, texels_of(blit).width),
                   under_center(blit.target.height, texels_of(blit).height));
    }

    void operator()(const Warp& warp) const { paint_warp(warp, bounds); }

    void paint_warp(const Warp& warp, const PixelRect& area) const {
        const std::optional<TexelMap> map = TexelMap::of(warp, area);
        if (!map) {
            return;
        }
        paint(area, warp.tint, [&, along = *map](int x, int y) -> Pixel {
            const std::int64_t u = along.u.at(x, y) >> (along.u.fraction_bits - 16);
            const std::int64_t v = along.v.at(x, y) >> (along.v.fraction_bits - 16);
            if (u < 0 || v < 0 || u >= warp.source.width * 65536LL || v >= warp.source.height * 65536LL) {
                return 0;
            }
            return sample(*warp.texture, warp.source, warp.sampling, u, v);
        });
    }

    void operator()(const Tiles& tiles) const {
        for (int row = 0; row < tiles.lattice.rows; ++row) {
            for (int column = 0; column < tiles.lattice.columns; ++column) {
                const TileCode code = tiles.code(column, row);
                const TilePalette::Entry& tile = (*tiles.palette)[code];
                const PixelRect place = tiles.place(column, row, tile.extent(code));
                const Blit blit{tile.region.texture, tile.region.area, place,
                                tiles.tint,          code.flip(),      detail::Opacity::mixed};
                const auto along = [](TexelRamp ramp) {
                    return [=](int pixel) {
                        return static_cast<int>(ramp.at(pixel) >> TexelRamp::fraction_bits);
                    };
                };
                if (tile.region.texture == nullptr) {
                    continue;
                }
                if (code.sixth_turns() != 0) {
                    paint_warp(tiles.warp(column, row), place);
                } else if (tiles.needs_ramps(place)) {
                    paint_blit(blit, along(tiles.ramps(column, row, place).first),
                               along(tiles.ramps(column, row, place).second));
                } else {
                    (*this)(blit);
                }
            }
        }
    }
};

}  // namespace

Bitmap render_plainly(const DisplayList& list) {
    const Recording& recording = list.recording();
    for (const TextureUse& use : recording.textures) {
        if (const DisplayList* const drawing = use.texture->drawing()) {
            use.texture->rasterise_once([&] { return render_plainly(*drawing); });
        }
    }
    std::vector sheets{Bitmap(recording.size)};
    Bitmap normals;
    Painter{recording, sheets, normals, sheets[0].bounds()}(Fill{recording.background});
    recording.for_each_single([&](const detail::Command& command) {
        recording.visit(command, Painter{recording, sheets, normals, command.bounds, command.blend});
    });
    return sheets[0];
}

}  // namespace tethys::test
