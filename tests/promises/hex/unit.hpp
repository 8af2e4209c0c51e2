// A piece on the board. Its state is in its sprite's properties, because a save holds those.

#pragma once

#include <any>
#include <string>
#include <utility>
#include <vector>

#include "art.hpp"

namespace hex {

inline int health_of(const Sprite& unit) { return unit.properties().get<int>("health"); }
inline int moves_of(const Sprite& unit) { return unit.properties().get<int>("moves"); }
inline bool can_strike(const Sprite& unit) { return unit.properties().get<bool>("ready"); }

/// Understands "rest", "march", "strike" and "hurt".
class Unit final : public Component {
public:
    Unit(Engine& engine, Sound thud) : engine_(engine), thud_(std::move(thud)) {}

    void init() override {
        const Marker& marker = object().marker();
        sprite_ = marker.layer.add_sprite({
            .image = token_image(object().properties().get<Color>("color"), object().id().substr(0, 1)),
            .position = marker.position,
            .anchor = {0.5F, 0.5F},
            .sampling = Sampling::bilinear,
        });
        sprite_.set_name(object().id());
        sprite_.set_type(object().type());
        sprite_.properties() = object().properties();
        object().set_sprite(sprite_);
        badge_ = marker.layer.drawings().add_text({.style = {.size = 13, .bold = true, .outline_width = 2}},
                                                  {.position = {9, 7}, .attached_to = sprite_});
    }

    void update(Seconds) override { badge_.set_text(std::to_string(health_of(sprite_))); }
    void final() override { badge_.remove(); }

    void on_message(const Message& message) override {
        if (message.id == "rest") {
            sprite_.properties().set("moves", object().properties().get<int>("moves"));
            sprite_.properties().set("ready", true);
        } else if (message.id == "march") {
            sprite_.properties().set("moves", moves_of(sprite_) - message.data.get<int>("cost"));
            sprite_.follow_path(std::any_cast<std::vector<Vec2>>(message.attachment), 300.0F);
        } else if (message.id == "strike") {
            const int amount =
                object().properties().get<int>("strength") + engine_.random().whole_between(0, 1);
            sprite_.properties().set("ready", false);
            sprite_.pulse({.scale = 1.3F});
            post(message.data.get<std::string>("target"),
                 {.id = "hurt", .data = Properties({{"amount", amount}})});
        } else if (message.id == "hurt") {
            suffer(message.data.get<int>("amount"));
        }
    }

private:
    void suffer(int amount) {
        sprite_.properties().set("health", health_of(sprite_) - amount);
        thud_.play({.gain = 0.7F, .group = "effects"});
        const ParticleEmitter sparks = sprite_.layer().drawings().add_emitter(
            {.life = {200ms, 400ms},
             .speed = {60, 140},
             .color = Gradient(colors::white, colors::transparent)},
            {.position = sprite_.position(), .blend_mode = BlendMode::add});
        sparks.burst(30);
        sparks.remove_after(400ms);
        const auto tint = [sprite = sprite_](Color color) {
            if (sprite.exists()) {
                sprite.set_tint(color);
            }
        };
        flash_ = engine_.timers().run(
            Tween::of(Color::rgb(0xFF3030), colors::white, 300ms, Easing::in_quad, tint));
        if (health_of(sprite_) <= 0) {
            object().remove();
        }
    }

    Engine& engine_;
    Sound thud_;
    Sprite sprite_;
    TextBlock badge_;
    Timer flash_;
};

/// Tells the profiler how many game objects there are.
class Census final : public Plugin {
    void on_initialize(Engine& engine) override {
        source_ = engine.profiler().register_source("Census");
        units_ = source_.define("units", TelemetryMetricKind::gauge);
    }

    void on_post_cycle(Engine& engine) override {
        units_.record(static_cast<double>(engine.objects().main().objects().size()));
    }

    TelemetrySource source_;
    TelemetryMetric units_;
};

}  // namespace hex
