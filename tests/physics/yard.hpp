#pragma once

#include "scene/playground.hpp"

namespace tethys::test {

inline constexpr ColliderKind ghost = ColliderKind::ghost;
inline constexpr ColliderKind trigger = ColliderKind::trigger;
inline constexpr ColliderKind platform = ColliderKind::platform;
inline constexpr ColliderKind one_way = ColliderKind::one_way;

/// A playground with figures and rigid bodies.
struct Yard : Playground {
    static Figure square_of(float side) { return figure::Rectangle{{-side / 2, -side / 2, side, side}}; }

    RigidBody crate(Vec2 center, float side = 16, float density = 1) const {
        return physics.add_body({.position = center, .shapes = {{square_of(side), density}}});
    }

    RigidBody ball(Vec2 center, Vec2 velocity = {}, float density = 1) const {
        return physics.add_body(
            {.position = center, .shapes = {{figure::Circle{8}, density}}, .velocity = velocity});
    }

    /// Its top is at y = 0, from x = -160 to 800.
    RigidBody lay_floor(const RigidShape& material = {}) const {
        for (int column = -10; column < 50; ++column) {
            layer.set_tile({column, 0}, solid);
        }
        return scene.add_level_body(material);
    }

    /// A walker of that figure, which is measured from its feet.
    Sprite walker_like(const Figure& figure, Vec2 feet) const {
        Sprite sprite =
            layer.add_sprite({.position = feet, .collider = Collider{.walks = true, .figure = figure}});
        sprite.set_motion({.acceleration = {0, 900}});
        return sprite;
    }

    void walk(const Sprite& sprite, float speed, int steps) const {
        step(steps, [&] { sprite.set_velocity({speed, sprite.velocity().y}); });
    }

    /// Notes each contact of that signal in `contacts`.
    void record(Signal<const Contact&>& event) {
        connections.push_back(event.connect([this](const Contact& contact) { contacts.push_back(contact); }));
    }

    RigidWorld& physics = scene.physics();
    std::vector<Contact> contacts;
};

}  // namespace tethys::test
