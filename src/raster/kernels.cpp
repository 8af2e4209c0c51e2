// Highway compiles this file once for each instruction set, and the headers below with it.

#include "raster/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <variant>

#include "core/compiler.hpp"
#include "raster/fractions.hpp"
#include "raster/texel_map.hpp"
#include "raster/tile_window.hpp"
#include "raster/triangle_rows.hpp"

#define HWY_TARGET_INCLUDE "raster/kernels.cpp"

// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "raster/kernels/pixels.hpp"
#include "raster/kernels/paint.hpp"
#include "raster/kernels/blit.hpp"
#include "raster/kernels/stamps.hpp"
#include "raster/kernels/crowds.hpp"
#include "raster/kernels/sampling.hpp"
#include "raster/kernels/warp.hpp"
#include "raster/kernels/triangles.hpp"
#include "raster/kernels/tiles.hpp"
#include "raster/kernels/brushes.hpp"
#include "raster/kernels/boxes.hpp"
#include "raster/kernels/paths.hpp"
#include "raster/kernels/blur.hpp"
#include "raster/kernels/filters.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

Kernels make_kernels() {
    return {hwy::TargetName(HWY_TARGET),
            clear_area,
            clear_rows,
            draw_fill,
            draw_blit,
            draw_stamps,
            draw_warp,
            draw_tiles,
            draw_box,
            draw_path,
            draw_triangles,
            draw_group,
            uncover_crowd,
            draw_in_crowd};
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tethys::detail {

HWY_EXPORT(make_kernels);

Kernels best_kernels() { return HWY_DYNAMIC_DISPATCH(make_kernels)(); }

Target Scratch::lay_out(const PixelRect& area) {
    // Crowds are drawn in whole bands, any kernel may go a vector further, and a blur may read two.
    constexpr int padding = 16;
    const int left = area.x & -InkMap::band_width;
    const int stride = (area.right() - left + 2 * padding - 1) / padding * padding;
    pixels_.resize(std::max<std::size_t>(pixels_.size(), 2 * padding + stride * (area.height + 2)));
    const std::size_t misaligned = reinterpret_cast<std::uintptr_t>(pixels_.data()) / sizeof(Pixel) % padding;
    return {&pixels_[2 * std::size_t{padding} - misaligned], static_cast<std::uint16_t>(stride),
            BlendMode::normal, area.y * stride + left};
}

}  // namespace tethys::detail
#endif
