#include "props.hpp"

using namespace tethys;
using namespace std::chrono_literals;

namespace {

Animation cycle_of(Assets& assets, std::string_view file, Size frame_size, Seconds each) {
    const Tilesheet sheet = assets.tilesheet(file);
    sheet.add_region("all", {.frame_size = frame_size});
    return {sheet.frames("all"), each};
}

void make_beetle(const Sprite& beetle, Assets& assets) {
    beetle.animator().play(cycle_of(assets, "beetle.png", {16, 12}, 150ms));
    beetle.set_collider({.size = {12.0F, 9.0F},
                         .kind = ColliderKind::ghost,
                         .group = "beetle",
                         .hits = {"tiles", "hero"},
                         .walks = true});
    beetle.set_motion({.acceleration = {0.0F, 900.0F}});
}

void make_raft(const Sprite& raft, const Marker& marker, Assets& assets) {
    raft.set_image(assets.image("raft.png"));
    raft.set_anchor({0.5F, 0.0F});
    raft.set_collider({.kind = ColliderKind::one_way, .group = "raft"});
    raft.follow_path(marker.shape.points, 36.0F, Playback::ping_pong);
}

}  // namespace

void add_props(const Scene& scene, Assets& assets) {
    const Layer actors = scene.layer("actors");
    const auto add = [&](const Marker& marker, const std::string& type, Vec2 trigger_size = {}) {
        Sprite sprite = actors.add_sprite({.position = marker.position});
        sprite.set_type(type);
        if (trigger_size != Vec2{}) {
            sprite.set_collider(
                {.size = trigger_size, .kind = ColliderKind::trigger, .group = type, .hits = {"hero"}});
        }
        return sprite;
    };
    add(scene.marker("goal"), "flag", {4.0F, 48.0F})
        .animator()
        .play(cycle_of(assets, "flag.png", {32, 48}, 167ms));
    for (const Marker& marker : scene.markers()) {
        if (marker.type == "gem") {
            const Sprite gem = add(marker, "gem", {12.0F, 12.0F});
            gem.set_anchor({0.5F, 0.5F});
            gem.animator().play(cycle_of(assets, "gem.png", {16, 16}, 133ms));
        } else if (marker.type == "checkpoint") {
            add(marker, "checkpoint", {8.0F, 64.0F})
                .set_image(assets.image("checkpoint.png").frame(0, {12, 24}));
        } else if (marker.type == "beetle") {
            make_beetle(add(marker, "beetle"), assets);
        } else if (marker.type == "raft") {
            make_raft(add(marker, "raft"), marker, assets);
        }
    }
}

void steer_beetles(const Scene& scene, std::span<const Sprite> beetles) {
    for (const Sprite& beetle : beetles) {
        const float ahead = beetle.flip().horizontal ? -1.0F : 1.0F;
        const Vec2 nose = beetle.position() + Vec2{7.0F * ahead, -9.0F};
        static const QueryFilter only_tiles{.groups = {"tiles"}};
        const auto ground = scene.cast_ray(nose, nose + Vec2{0.0F, 12.0F}, only_tiles);
        const bool level_ahead = ground && ground->normal.x == 0.0F;
        const bool turns = beetle.touches_floor() && (!level_ahead || beetle.touches_wall());
        beetle.set_flip({.horizontal = beetle.flip().horizontal != turns});
        beetle.set_velocity({(turns ? -ahead : ahead) * 24.0F, beetle.velocity().y});
    }
}
