#include <cmath>

#include <tethys/draw/canvas.hpp>
#include <tethys/engine/surface_adapter.hpp>
#include <tethys/scene/view.hpp>

#include "assets/read_log.hpp"
#include "cli/commands.hpp"
#include "draw/bitmap_limits.hpp"
#include "host/outputs.hpp"
#include "maps/formats.hpp"

namespace tethys::cli {

void render_map(const std::string& map, const std::string& output, Renderer renderer, bool with_text) {
    ResourceCache cache;
    cache.mounts().mount(".");
    cache.mounts().read_log = std::make_shared<detail::ReadLog>();
    const auto [scene, picture] = detail::format_of(map).import_map(cache, map);
    detail::require_replaceable(output, detail::OutputKind::picture, *cache.mounts().read_log);
    if (const auto problem =
            detail::bitmap_size_problem(std::llround(picture.width), std::llround(picture.height))) {
        throw Error(ErrorCode::limit_exceeded, {map},
                    "its picture would be " + *problem + "; `tethys view` can show it");
    }
    const Size size{static_cast<int>(picture.width), static_cast<int>(picture.height)};

    // Tiled's pictures have neither the background colour nor parallax.
    scene.set_background(colors::transparent);
    scene.set_parallax_origin(picture.center());
    for (const Marker& marker : scene.markers()) {
        if (!with_text) {
            marker.text_block.remove();
        }
    }
    View view({0, 0, size.width, size.height});
    view.camera().set_position(picture.center());

    Canvas canvas(size);
    view.draw(scene, canvas);
    OffscreenAdapter adapter(size, {.renderer = renderer});
    adapter.present(canvas.finish());
    adapter.capture().save_png(output);
}

}  // namespace tethys::cli
