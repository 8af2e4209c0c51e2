// Tag for two, on a split screen. Online, each machine shows only its own half.

#include <array>

#include <tethys/tethys.hpp>

using namespace tethys;

class Tag final : public GameHost {
public:
    int chaser() const { return chaser_; }

private:
    void configure_platform() override { config().title = "Tethys tag"; }

    void create_initial_scene() override {
        ground_ = scene().add_layer({.name = "ground"});
        scene().set_background(Color::rgb(0x2B3A4A));
        const Image stone(Bitmap({12, 12}, Color::rgb(0x4A6076)));
        for (int index = 0; index < 400; ++index) {
            ground_.add_sprite(
                {.image = stone, .position = {random().between(-900, 900), random().between(-900, 900)}});
        }
    }

    void create_initial_views() override {
        surface().views().set_area(view(), {0, 0, 0.498F, 1});
        surface().views().add({0.502F, 0, 0.498F, 1});
    }

    void create_sprites() override {
        for (int index = 0; Sprite & runner : runners_) {
            const Image square(Bitmap({32, 32}, Color::rgb(index == 0 ? 0xE8554E : 0x4E8FE8)));
            runner =
                ground_.add_sprite({.image = square, .position = {200.0F * static_cast<float>(index), 0}});
            surface().views()[index++].camera().follow(runner);
        }
    }

    void fixed_update(Seconds step) override {
        for (int index = 0; const Sprite& runner : runners_) {
            runner.set_velocity(input().player(index).vector("move") * (index == chaser_ ? 330.0F : 300.0F));
            ++index;
        }
        truce_ -= step;
        if (truce_ < Seconds() && (runners_[0].position() - runners_[1].position()).length() < 32.0F) {
            chaser_ = 1 - chaser_;
            truce_ = Seconds(1.5);
        }
    }

    void transfer(Archive& archive) override {
        archive.field("chaser", chaser_);
        archive.field("truce", truce_);
    }

    Layer ground_;
    std::array<Sprite, 2> runners_;
    int chaser_ = 0;
    Seconds truce_{};
};

class OwnSide final : public GameHost {
    void on_initialized() override { role_ = ui().add_label({}); }

    void update(Seconds /*elapsed*/) override {
        const auto* const game = dynamic_cast<const Tag*>(net().game());
        if (const std::optional<int> player = net().status().player; player && game != nullptr) {
            net().show_view(*player);
            role_.set_text(game->chaser() == *player ? "Catch them!" : "Run!");
        }
    }

    Label role_;
};

int main(int argc, char** argv) {
    App app;
    app.set_local_side<OwnSide>();
    return app.run<Tag>(argc, argv);
}
