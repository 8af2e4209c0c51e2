#include <cmath>

#include <hwy/targets.h>

#include "draw/recording.hpp"
#include "scene/stage.hpp"

namespace tethys::test {
namespace {

struct Particles : Stage {
    Particles() {
        view.set_target_rect({0, 0, 4000, 4000});
        view.camera().set_position({2000, 2000});
    }

    std::vector<detail::Blit> blits() const {
        Canvas canvas({4000, 4000});
        view.draw(scene, canvas);
        const DisplayList list = canvas.finish();
        std::vector<detail::Blit> all;
        all.reserve(list.recording().stamps.size());
        for (std::size_t index = 0; index < list.recording().stamps.size(); ++index) {
            all.push_back(list.recording().stamps[index].to_blit(nullptr));
        }
        return all;
    }

    /// After a second in that many frames.
    std::vector<PixelRect> stream(std::uint64_t seed, int frames) {
        drawings.clear();
        drawings.add_emitter({.rate = 500,
                              .seed = seed,
                              .spawn_shape = SpawnShape::ellipse,
                              .spawn_size = {50, 50},
                              .life = {0.2s, 2s},
                              .speed = {100, 900},
                              .gravity = {0, 300},
                              .damping = 1},
                             {.position = {2000, 2000}});
        for (int frame = 0; frame < frames; ++frame) {
            pass(Seconds(1.0 / frames));
        }
        std::vector<PixelRect> places;
        std::ranges::transform(blits(), std::back_inserter(places), &detail::Blit::target);
        return places;
    }
};

TEST_F(Particles, TheRateAndTheLifeSetHowManyLiveAndTheCapacityCapsThem) {
    const ParticleEmitter emitter = drawings.add_emitter({.capacity = 70, .rate = 100, .life = {0.505s}});
    for (int frame = 0; frame < 90; ++frame) {
        pass(Seconds(1.0 / 60));
    }
    EXPECT_EQ(emitter.count(), 51);

    emitter.burst(1'000'000'000);
    EXPECT_EQ(emitter.count(), 70);

    emitter.set_rate(0);
    pass(0.51s);
    EXPECT_EQ(emitter.count(), 0);
    EXPECT_ERROR(drawings.add_emitter({.life = {0s}}), invalid_argument, "the seconds that a particle lives");
}

TEST_F(Particles, AreBornWhereTheEmitterIsAndNotWhereItWasIdle) {
    const ParticleEmitter emitter = view.drawings().add_emitter({.speed = {0}}, {.pin = {0.5F, 0.25F}});
    emitter.burst(1);
    pass(0.1s);
    emitter.set_position({100, 0});
    emitter.set_rate(30);
    pass(0.1s);

    std::vector<Vec2> centers;
    for (const detail::Blit& blit : blits()) {
        centers.push_back(blit.target.center());
    }
    EXPECT_EQ(centers, (std::vector<Vec2>{{2000, 1000}, {2100, 1000}, {2100, 1000}, {2100, 1000}}));
}

TEST_F(Particles, FlyAsPhysicsSaysAndChangeOverTheirLives) {
    const ParticleEmitter emitter = drawings.add_emitter({.life = {5s},
                                                          .direction = {Angle()},
                                                          .speed = {1000},
                                                          .gravity = {0, 2000},
                                                          .damping = 2,
                                                          .size = {10},
                                                          .end_scale = 6,
                                                          .color = {colors::white, colors::transparent}},
                                                         {.position = {100, 100}});
    emitter.burst(1);
    emitter.set_position({});
    pass(0.99s);
    pass(0.01s);

    const detail::Blit blit = blits().at(0);
    const double lost = 1 - std::exp(-2.0);
    EXPECT_NEAR(blit.target.center().x, 100 + 500 * lost, 0.51);
    EXPECT_NEAR(blit.target.center().y, 100 + 1000 - 500 * lost, 0.51);
    EXPECT_EQ(blit.target.width, 20);
    EXPECT_NEAR(blit.tint >> 24U, 204, 1);
}

TEST_F(Particles, ASeedGivesTheSameStreamAtAnyFrameRate) {
    const std::vector<PixelRect> expected = stream(7, 60);
    ASSERT_GT(expected.size(), 300U);
    EXPECT_NE(stream(8, 60), expected);
    for (const int frames : {1, 30, 144}) {
        const std::vector<PixelRect> found = stream(7, frames);
        ASSERT_EQ(found.size(), expected.size());
        for (std::size_t index = 0; index < found.size(); ++index) {
            ASSERT_LE((found[index].center() - expected[index].center()).length(), 1.5F);
        }
    }
}

TEST_F(Particles, EveryInstructionSetGivesTheSamePlaces) {
    const std::vector<PixelRect> expected = stream(7, 60);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(stream(7, 60), expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace tethys::test
