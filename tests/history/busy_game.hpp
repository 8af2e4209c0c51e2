#pragma once

#include <string>
#include <vector>

#include <tethys/testing/driver.hpp>
#include <tethys/tethys.hpp>

namespace tethys::test {

using namespace std::chrono_literals;

/// In each step it changes a part of the engine, which it picks at random. `events` is outside the game.
class BusyGame final : public GameHost {
public:
    std::string events;

private:
    struct Ember final : Component {
        explicit Ember(BusyGame& owner) : game(owner) {}

        void init() override {
            burning = game.engine().timers().every(50ms, [this] { post("#", {"burn"}); }, {TimerPhase::step});
        }

        void on_message(const Message& /*message*/) override {
            if (++burnt == 5) {
                object().remove();
            }
        }

        void final() override { game.note("burnt " + object().id()); }

        void transfer(Archive& archive) override {
            archive.field("burnt", burnt);
            archive.field("burning", burning);
        }

        BusyGame& game;
        int burnt = 0;
        Timer burning;
    };

    void create_initial_scene() override {
        objects().register_component("ember",
                                     [this](const Properties&) { return std::make_unique<Ember>(*this); });
        objects().define("ember", {.components = {{"ember"}}});
        label_ = ui().add_label({});
        build_level();
    }

    void transfer(Archive& archive) override {
        archive.field("layer", layer_);
        archive.field("stone", stone_);
        archive.field("sprites", sprites_);
        archive.field("handlers", handlers_);
        archive.field("timer", timer_);
    }

    void note(const std::string& event) {
        events += std::to_string(engine().step_count()) + ": " + event + "\n";
    }
    Vec2 anywhere() { return {random().between(0.0F, 64.0F), random().between(0.0F, 48.0F)}; }
    Image picture() { return Image(Bitmap({6, 6}, Color::rgb(random().whole_between(0, 0xFFFFFF)))); }

    void build_level() {
        const Scene next;
        layer_ = next.add_layer({});
        stone_ = next.define_tile({.image = picture(), .type = "solid"});
        for (int column = 0; column < 4; ++column) {
            layer_.set_tile({column, 3}, stone_);
        }
        next.add_level_body();
        set_scene(next, {.duration = 100ms});
        sprites_.clear();
        handlers_.clear();
        handlers_.push_back(next.events().scene_disposing.connect([this] { note("scene ends"); }));
        handlers_.push_back(next.physics().contact_began.connect([this] { note("knock"); }));
    }

    void add_sprite() {
        const Sprite sprite = sprites_.emplace_back(
            layer_.add_sprite({.image = picture(), .position = anywhere(), .velocity = anywhere()}));
        sprite.set_collider({.size = {6, 6}, .bounce = 1.0F});
        handlers_.push_back(sprite.events().collision_entered.connect([this] { note("enters"); }));
        handlers_.push_back(sprite.events().collision_exited.connect([this] { note("exits"); }));
        handlers_.push_back(sprite.events().disposing.connect([this] { note("sprite ends"); }));
    }

    void change(const Sprite& sprite) {
        switch (random().whole_between(0, 8)) {
            case 0: sprite.move_to(anywhere(), 200ms, Easing::out_quad); break;
            case 1: sprite.pulse(); break;
            case 2: sprite.play(Animation(std::vector{picture(), picture()}, 40ms)); break;
            case 3: view().camera().follow(sprite); break;
            case 4:
                layer_.drawings().add_emitter({.capacity = 20, .rate = 40}, {.attached_to = sprite});
                break;
            case 5: sprite.properties().set("seen", engine().step_count()); break;
            case 6: sprite.flash(); break;
            case 7:
                sprite.set_filters({.hue = Angle::from_degrees(anywhere().x)});
                sprite.set_z_order(random().whole_between(-1, 1));
                layer_.set_cell_tint(layer_.cell_at(anywhere()),
                                     Color::rgb(random().whole_between(0, 0xFFFFFF)));
                break;
            default: sprite.remove(); break;
        }
    }

    void fixed_update(Seconds /*step*/) override {
        std::erase_if(sprites_, [](const Sprite& sprite) { return !sprite.exists(); });
        if (!sprites_.empty()) {
            change(sprites_[random().whole_between(0, static_cast<int>(sprites_.size()) - 1)]);
        }
        switch (random().whole_between(0, 11)) {
            case 0:
                layer_.set_tile(layer_.cell_at(anywhere()), random().fraction() < 0.3F ? stone_ : Tile());
                break;
            case 1:
                layer_.add_sprite({.image = picture()})
                    .set_body(scene().physics().add_body(
                        {.position = anywhere(), .shapes = {{figure::Circle{3}}}}));
                break;
            case 2: timer_ = engine().timers().after(70ms, [this] { note("timer"); }); break;
            case 3: objects().main().spawn("ember"); break;
            case 4: label_.set_text(std::to_string(engine().step_count())); break;
            case 5:
                view().effects().shake({.strength = 2});
                view().effects().flash();
                view().camera().set_rotation(Angle::from_degrees(anywhere().x));
                break;
            case 6:
                layer_.drawings().add_text({"text"}, {.position = anywhere()}).fade_to(0.0F, 300ms);
                break;
            case 7:
                random().fraction() < 0.2F ? build_level() : handlers_.resize(handlers_.size() / 2);
                break;
            default: add_sprite(); break;
        }
    }

    Layer layer_;
    Tile stone_;
    Label label_;
    std::vector<Sprite> sprites_;
    std::vector<Connection> handlers_;
    Timer timer_;
};

}  // namespace tethys::test
