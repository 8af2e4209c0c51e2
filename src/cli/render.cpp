#include <cmath>

#include <tethys/draw/canvas.hpp>
#include <tethys/engine/surface_adapter.hpp>
#include <tethys/scene/view.hpp>

#include "assets/read_log.hpp"
#include "cli/commands.hpp"
#include "host/outputs.hpp"
#include "maps/formats.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::cli {

namespace {

bool is_picture(const Mounts& mounts, const std::string& path) {
    if (detail::ldtk_file_length(path) > 0) {
        return false;
    }
    const std::string bytes = mounts.read(path);
    // Maps are XML or JSON, which may be in UTF-16.
    const std::size_t start = bytes.find_first_not_of(std::string_view("\0\xEF\xBB\xBF\xFE\xFF \t\r\n", 10));
    const bool is_text =
        start == std::string::npos || std::string_view("<{[").find(bytes[start]) != std::string_view::npos;
    return !is_text || !detail::picture_reader_for(bytes).empty();
}

DisplayList drawing_of_picture(ResourceCache& cache, const std::string& path) {
    const Image picture = Image::load(cache, path);
    Canvas canvas(picture.size());
    canvas.draw_image(picture, Vec2{});
    return canvas.finish();
}

DisplayList drawing_of_map(ResourceCache& cache, const std::string& map, bool with_text) {
    const auto [scene, picture] = detail::format_of(map).import_map(cache, map, detail::MapUse::picture);
    if (const auto problem =
            detail::bitmap_size_problem(std::llround(picture.width), std::llround(picture.height))) {
        throw Error(ErrorCode::limit_exceeded, {map},
                    "its picture would be " + *problem + "; `tethys view` can show it");
    }
    const Size size{static_cast<int>(picture.width), static_cast<int>(picture.height)};

    // An editor's pictures have no parallax.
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
    return canvas.finish();
}

}  // namespace

void render_file(const std::string& file, const std::string& output, Renderer renderer, bool with_text) {
    ResourceCache cache;
    cache.mounts().mount(".");
    cache.mounts().read_log = std::make_shared<detail::ReadLog>();
    DisplayList drawing = is_picture(cache.mounts(), file) ? drawing_of_picture(cache, file)
                                                           : drawing_of_map(cache, file, with_text);
    detail::require_replaceable(output, detail::OutputKind::picture, *cache.mounts().read_log);
    OffscreenAdapter adapter(drawing.size(), {.renderer = renderer});
    adapter.present(std::move(drawing));
    adapter.capture().save_png(output);
}

}  // namespace tethys::cli
