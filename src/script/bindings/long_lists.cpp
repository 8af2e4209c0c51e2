#include "script/bindings/long_lists.hpp"

#include "interpreter/lists.hpp"

namespace tethys::script {
namespace {

/// So many are read at a time, which then stay in the cache.
constexpr std::size_t part_size = 256;

/// Throws what is wrong with the item after the first `skipped`.
[[noreturn]] void refuse_item(lua_State* lua, int list, std::string_view name, std::size_t skipped,
                              std::string_view wanted) {
    lua_rawgeti(lua, list, static_cast<lua_Integer>(skipped) + 1);
    try {
        throw_mismatch(lua, -1, wanted);
    } catch (const Error& error) {
        throw Error(error.code(), fmt::format("{}[{}]: {}", name, skipped + 1, error.what()));
    }
}

void require_same_size(std::string_view name, std::size_t size, LongList<float> xs) {
    if (size != xs.size) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format("{} and xs must be equally long, and have {} and {} items", name, size, xs.size));
    }
}

/// Calls `take` with one part of the points after another, and with how many came before it.
void for_each_part(lua_State* lua, LongList<float> xs, LongList<float> ys,
                   const std::function<void(std::span<const Vec2>, std::size_t)>& take) {
    require_same_size("ys", ys.size, xs);
    std::array<float, part_size> across{};
    std::array<float, part_size> down{};
    std::array<Vec2, part_size> points{};
    for (std::size_t skipped = 0; skipped < xs.size; skipped += part_size) {
        const std::size_t count = std::min(part_size, xs.size - skipped);
        const std::size_t good_xs =
            interpreter::read_numbers(lua, xs.index, skipped, std::span(across).first(count));
        const std::size_t good =
            interpreter::read_numbers(lua, ys.index, skipped, std::span(down).first(good_xs));
        std::ranges::transform(across, down, points.begin(), [](float x, float y) { return Vec2{x, y}; });
        take(std::span(points).first(good), skipped);
        if (good < count) {
            refuse_item(lua, good == good_xs ? xs.index : ys.index, good == good_xs ? "xs" : "ys",
                        skipped + good, "a finite number");
        }
    }
}

}  // namespace

void set_positions(const Scene& scene, LongList<Sprite> sprites, LongList<float> xs, LongList<float> ys,
                   lua_State* lua) {
    require_same_size("sprites", sprites.size, xs);
    std::array<std::span<char>, part_size> userdata{};
    for_each_part(lua, xs, ys, [&](std::span<const Vec2> points, std::size_t skipped) {
        const std::size_t good =
            interpreter::read_userdata(lua, sprites.index, skipped, std::span(userdata).first(points.size()));
        for (std::size_t index = 0; index < points.size(); ++index) {
            const HandleHeader* const header =
                index < good ? header_in(userdata[index].data(), userdata[index].size()) : nullptr;
            if (header == nullptr || header->type != &handle_of<Sprite>) {
                refuse_item(lua, sprites.index, "sprites", skipped + index, "Sprite");
            }
            const auto& sprite = *reinterpret_cast<const Sprite*>(header + 1);
            try {
                if (inside_of(sprite).owner != inside_of(scene).shell()) {
                    throw Error(ErrorCode::invalid_argument, "this sprite is in another scene");
                }
                sprite.set_position(points[index]);
            } catch (const Error& error) {
                throw Error(error.code(), fmt::format("sprites[{}]: {}", skipped + index + 1, error.what()));
            }
        }
    });
}

void draw_images(Canvas& canvas, const Image& image, LongList<float> xs, LongList<float> ys,
                 const ImagePlacement& placement, lua_State* lua) {
    for_each_part(lua, xs, ys, [&](std::span<const Vec2> points, std::size_t) {
        canvas.draw_images(image, points, placement);
    });
}

}  // namespace tethys::script
