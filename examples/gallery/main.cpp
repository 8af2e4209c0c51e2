// Shapes, text, particles and lights. F, S, W and Z bring the view in again, Q shakes it, and P pops a word.

#include <array>

#include <tethys/tethys.hpp>

using namespace tethys;
using namespace std::chrono_literals;

namespace {

constexpr Color gold = Color::rgb(0xF2B950);
constexpr Color coral = Color::rgb(0xE8625A);
constexpr Color sea = Color::rgb(0x3FA7D6);
constexpr Color sky = Color::rgb(0x8CA0C8);

class Gallery final : public GameHost {
    void configure_platform() override {
        config().title = "Tethys gallery";
        config().logical_width = 720;
        config().logical_height = 405;
    }

    void create_direct_drawings() override {
        scene().set_background(sky);
        view().camera().set_position({360.0F, 202.5F});
        add_text();
        add_particles();
        add_lights();
        shapes_ = surface().events().render_backbuffer_post_scene.connect(
            [this](Canvas& canvas) { draw_shapes(canvas); });
    }

    void draw_shapes(Canvas& canvas) const {
        canvas.draw_rect({20, 20, 110, 80}, {.fill = Paint::linear({20, 20}, {130, 100}, sunset_)}, 14);
        canvas.draw_circle({190, 60}, 38, {.fill = sea, .stroke = {colors::white, 3}});
        canvas.draw_line({250, 95}, {310, 25}, {.paint = gold, .width = 8, .round = true});

        constexpr std::array<Vec2, 5> star{{{375, 18}, {401, 98}, {333, 49}, {417, 49}, {349, 98}}};
        canvas.draw_polygon(star, {Paint::radial({375, 62}, 45, sunset_)});
        constexpr std::array<Vec2, 5> peaks{{{440, 95}, {465, 35}, {485, 75}, {510, 25}, {540, 95}}};
        canvas.draw_polyline(peaks, {sea, 5});
        canvas.translate({570, 24});
        canvas.scale({2, 2});
        canvas.draw_nine_slice(assets().image("panel.png"), {4, 4, 4, 4}, {0, 0, 65, 38});
    }

    void add_text() {
        const Drawings overlay = view().drawings();
        overlay.add_text({"Outline and shadow",
                          {.size = 26,
                           .color = gold,
                           .outline_width = 2,
                           .outline_color = coral,
                           .shadow_offset = {3, 3},
                           .shadow_color = colors::black}},
                         {.position = {20, 122}});
        overlay.add_text({"Tethys 2D: مرحبا بالعالم and שלום עולם", {.size = 17}}, {.position = {20, 166}});
        overlay.add_text({"Crisp, at twice the size", {.size = 11, .color = sea, .crisp = true}},
                         {.position = {20, 194}, .scale = {2, 2}});

        const TextBlock line = overlay.add_text(
            {.text =
                 "It is laid out whole, and then shown bit by bit, so that no word jumps to the next line.",
             .style = {.size = 17, .width = 290, .align = TextAlign::center}},
            {.position = {-310, 130}, .pin = {1, 0}});
        line.reveal({.by = RevealUnit::word, .per_second = 8});
        revealed_ = line.text_events().text_reveal_complete.connect([line] { line.fade_to(0.6F, 1s); });
    }

    void add_particles() const {
        scene()
            .add_layer({.z_order = 2})
            .drawings()
            .add_emitter({.rate = 500,
                          .life = {1s, 1.6s},
                          .direction = {Angle::from_degrees(-115), Angle::from_degrees(-65)},
                          .speed = {150, 250},
                          .gravity = {0, 260},
                          .size = {3, 8},
                          .color = {{0.0F, colors::white}, {0.3F, sea}, {1.0F, colors::transparent}}},
                         {.position = {160, 385}, .blend_mode = BlendMode::add});
    }

    void add_lights() const {
        scene().add_layer({}).drawings().add_image(
            {.image = assets().image("mountains.png").region({0, 0, 360, 140})}, {.position = {340, 245}});
        const Layer darkness = scene().add_layer({.z_order = 1, .ambient_light = Color::rgb(0x404060)});
        darkness.drawings().add_light({.radius = 120, .color = gold, .flicker = 0.1F},
                                      {.position = {440, 320}});
        darkness.drawings().add_light({.radius = 100}, {.position = {610, 310}});
    }

    void update(Seconds) override {
        const Keyboard& keys = input().keyboard();
        for (const auto& [key, effect] : {std::pair(Key::f, Effect::fade), std::pair(Key::s, Effect::slide),
                                          std::pair(Key::w, Effect::wipe), std::pair(Key::z, Effect::zoom)}) {
            if (keys.pressed(key)) {
                view().effects().show({.effect = effect, .duration = 600ms, .direction = Direction::up});
            }
        }
        if (keys.pressed(Key::q)) {
            view().effects().shake({.strength = 10});
        }
        if (keys.pressed(Key::p)) {
            pop(view().drawings().add_text({"Pop!", {.size = 26}}, {.position = {330, 190}}));
        }
    }

    void pop(const TextBlock& word) {
        const auto grow = [word](Vec2 scale) { word.set_scale(scale); };
        const Tween popping = Tween::of(Vec2{}, Vec2{2.0F, 2.0F}, 120ms, Easing::out_quad, grow)
                                  .followed_by(Tween::wait(300ms))
                                  .followed_by(Tween::call([word] { word.remove(); }));
        engine().timers().run(popping).detach();
    }

    Gradient sunset_{gold, coral};
    Connection shapes_;
    Connection revealed_;
};

}  // namespace

int main(int argc, char** argv) { return run<Gallery>(argc, argv); }
