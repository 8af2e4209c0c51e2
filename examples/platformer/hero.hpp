#pragma once

#include <tethys/tethys.hpp>

/// What the player asks of the hero in one step.
struct Controls {
    /// From -1 for left to 1 for right.
    float run = 0.0F;
    bool jump_pressed = false;
    bool jump_held = false;
    bool down_held = false;
};

class Hero {
public:
    /// What there was to see and hear in a step.
    struct Doings {
        bool jumped = false;
        bool landed = false;
        bool running = false;
    };

    Hero(const tethys::Layer& layer, tethys::AnimationSheet sheet, tethys::Vec2 start);

    Doings step(const Controls& controls, tethys::Seconds dt);
    /// Off an enemy's back.
    void rebound() const;

    const tethys::Sprite& sprite() const { return sprite_; }

    void transfer(tethys::Archive& archive);

private:
    bool wants_to_jump(const Controls& controls, float dt);
    void animate(float direction) const;

    tethys::AnimationSheet sheet_;
    tethys::Sprite sprite_;
    bool tried_to_drop_ = false;
    float last_fall_speed_ = 0.0F;
    float seconds_in_air_ = 0.0F;
    float seconds_since_jump_key_ = 1.0F;
};
