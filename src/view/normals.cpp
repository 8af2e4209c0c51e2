#include "view/normals.hpp"

#include <cmath>

#include "draw/flipping.hpp"
#include "draw/sheet_filters.hpp"

namespace tethys::detail {
namespace {

/// The colour matrix that turns normals as `turn` does their picture, and makes them opaque.
std::vector<float> matrix_for(const Transform& turn) {
    // Green points up, and y down.
    const Vec2 red{turn.x_axis.x, -turn.y_axis.x};
    const Vec2 green{-turn.x_axis.y, turn.y_axis.y};
    const auto keep_flat = [](Vec2 row) { return (1.0F - row.x - row.y) * 128.0F / 255.0F; };
    // clang-format off
    return {red.x,   red.y,   0.0F, 0.0F, keep_flat(red),
            green.x, green.y, 0.0F, 0.0F, keep_flat(green),
            0.0F,    0.0F,    1.0F, 0.0F, 0.0F,
            0.0F,    0.0F,    0.0F, 0.0F, 1.0F};
    // clang-format on
}

}  // namespace

const NormalMap* normal_map_of(const SceneState& scene, const Image& image) {
    const auto map = std::ranges::find_if(scene.normal_maps, [&](const NormalMap& one) {
        return ImageAccess::texture(one.picture) == ImageAccess::texture(image);
    });
    return map == scene.normal_maps.end() ? nullptr : &*map;
}

const Image& normals_of(const SceneState& scene, SceneCache& cache, const Image& image, Flip flip,
                        Angle rotation, Canvas& canvas) {
    const Resource<Texture>& picture = ImageAccess::texture(image);
    const NormalMap* const map = normal_map_of(scene, image);
    StateHash key;
    key.add(std::string_view("normals"));
    if (image.size() == Size{}) {
        static const Image none;
        return none;
    }
    if (map) {
        canvas.depend_on(map->normals);
    }
    // A reload may have given one of the two another size.
    if (map == nullptr || map->normals.size() != picture->size()) {
        return cache.filtered_images.get(image, key, [] { return Filters{.flash = Relief::flat}; }).image;
    }
    // So that one that keeps turning needs only so many.
    constexpr float step = 360.0F / 72.0F;
    const float turns = rotation.degrees() / 360.0F;
    const float degrees = step * std::floor((turns - std::floor(turns)) * 360.0F / step + 0.5F);
    key.add(degrees);
    key.add(TileCode::make(1, flip).bits);
    FilteredImages::add_image(image, key);
    const auto describe = [&] {
        return Filters{.color_matrix =
                           matrix_for(Transform::rotation(Angle::from_degrees(degrees)) * flipping({}, flip)),
                       .mask = MaskOptions{.image = image}};
    };
    return cache.filtered_images
        .get(ImageAccess::part(map->normals, ImageAccess::region(image).area), key, describe)
        .image;
}

}  // namespace tethys::detail
