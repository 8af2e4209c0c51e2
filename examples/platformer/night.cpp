#include "night.hpp"

#include <algorithm>

using namespace tethys;
using namespace std::chrono_literals;

namespace {

/// Dusk is this many pixels long.
constexpr float dusk = 140.0F;

ParticleOptions flame() {
    return {
        .capacity = 40,
        .rate = 45.0F,
        .spawn_size = {3.0F, 1.0F},
        .life = {350ms, 700ms},
        .direction = {Angle::from_degrees(-105.0F), Angle::from_degrees(-75.0F)},
        .speed = {10.0F, 20.0F},
        .size = {3.0F, 5.0F},
        .end_scale = 0.3F,
        .color = {{0.0F, Color::rgb(0xFFD060)}, {0.5F, Color::rgb(0xE85010)}, {1.0F, colors::transparent}}};
}

}  // namespace

Night::Night(const Scene& scene, const Sprite& hero, const Image& torch)
    : areas_(scene.markers_of_type("night")) {
    darkness_ = scene.add_layer({.z_order = 100, .ambient_light = Color::rgb(0x1C2044)});
    darkness_.drawings().add_light({.radius = 50.0F, .color = Color::rgb(0x8890B0)},
                                   {.position = {0.0F, -10.0F}, .attached_to = hero});

    // Flames give light and take none, so they are above the darkness.
    const Layer fire = scene.add_layer({.z_order = 101});
    ParticleOptions flames = flame();
    for (const Marker& marker : scene.markers_of_type("torch")) {
        const Vec2 top = marker.position - Vec2{0.0F, torch.size().to_vec2().y};
        marker.layer.drawings().add_image({.image = torch, .anchor = {0.5F, 1.0F}},
                                          {.position = marker.position, .z_order = -1});
        darkness_.drawings().add_light({.radius = 105.0F, .color = Color::rgb(0xFFC890), .flicker = 0.1F},
                                       {.position = top});
        flames.seed = marker.id;
        fire.drawings().add_emitter(flames, {.position = top, .blend_mode = BlendMode::add});
    }
}

void Night::follow(Vec2 hero) const {
    float depth = 0.0F;
    for (const Marker& area : areas_) {
        const float distance = std::max(area.position.x - hero.x, hero.x - area.position.x - area.size.x);
        depth = std::max(depth, std::min(1.0F - distance / dusk, 1.0F));
    }
    darkness_.set_opacity(depth);
}
