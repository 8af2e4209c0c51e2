#pragma once

#include <tethys/tethys.hpp>

#include "terrain.hpp"

/// What the player asks of the hero in one step.
struct Controls {
    /// From -1 for left to 1 for right.
    float run = 0.0F;
    bool jump_pressed = false;
    bool jump_held = false;
};

class Hero {
public:
    /// What there was to see and hear in a step.
    struct Doings {
        bool jumped = false;
        bool landed = false;
        bool running = false;
    };

    Hero(const tethys::Layer& layer, tethys::Image sheet, tethys::Vec2 start);

    Doings step(const Controls& controls, const Terrain& terrain, tethys::Seconds dt);
    void respawn();

    const tethys::Sprite& sprite() const { return sprite_; }
    tethys::Rect body() const;

private:
    void run(float direction, float dt);
    /// True if it jumped.
    bool jump_and_fall(const Controls& controls, float dt);
    void move(const Terrain& terrain, tethys::Seconds dt);
    void animate(float direction, float dt);

    tethys::Image sheet_;
    tethys::Vec2 start_;
    tethys::Sprite sprite_;
    tethys::Vec2 velocity_;
    float seconds_in_air_ = 0.0F;
    float seconds_since_jump_key_ = 1.0F;
    float animation_seconds_ = 0.0F;
};
