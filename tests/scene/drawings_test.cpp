#include "scene/stage.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using DirectDrawings = Stage;

TEST_F(DirectDrawings, AreOrderedByZThenByAgeAroundTheSpritesAndUnderTheViews) {
    view.drawings().add_image(art("v"), {.z_order = -5});
    const Drawing first = drawings.add_image(art("aa"), {.z_order = 1});
    drawings.add_image(art("bb"));
    layer.add_sprite({.image = Image(picture("sss")), .anchor = {}});
    drawings.add_image(art("zzzz"), {.z_order = -1});
    EXPECT_EQ(shown(), "vasz");

    first.set_z_order(0);
    EXPECT_EQ(shown(), "vbsz");
}

TEST_F(DirectDrawings, FollowTheirPinTheirSpriteAndALayerThatWraps) {
    view.drawings().add_image(art("p"), {.position = {-1, 0}, .pin = {1, 0}});
    const Sprite sprite = layer.add_sprite({.position = {1, 0}});
    drawings.add_image(art("a"), {.attached_to = sprite});
    EXPECT_EQ(shown(), ".a.p");

    view.set_target_rect({0, 0, 8, 1});
    view.camera().set_position({4, 0.5F});
    layer.set_grid(Grid::orthogonal({1, 1}));
    layer.set_wrapping({.columns = 4});
    EXPECT_EQ(shown(), ".a...a.p");
}

TEST_F(DirectDrawings, GoWithTheSpriteThatTheyAreAttachedTo) {
    const Sprite sprite = layer.add_sprite({});
    const Drawing drawing = drawings.add_image(art("a"), {.attached_to = sprite});
    listen(drawing.events().disposing, "disposing");

    sprite.remove();

    EXPECT_FALSE(drawing.exists());
    EXPECT_THAT(heard, ElementsAre("disposing"));
}

TEST_F(DirectDrawings, AnEmitterOutlivesItsSpriteByItsLastParticle) {
    const Sprite sprite = layer.add_sprite({});
    const ParticleEmitter emitter =
        drawings.add_emitter({.rate = 100, .life = {1s}}, {.attached_to = sprite});
    pass(0.5s);

    sprite.remove();
    pass(0.4s);
    EXPECT_TRUE(emitter.exists());
    pass(0.7s);
    pass(0.1s);

    EXPECT_FALSE(emitter.exists());
}

TEST_F(DirectDrawings, AFadeEndsOnceInTheFrameThatReachesIt) {
    const Drawing drawing = drawings.add_image(art("a"));
    listen(drawing.events().fade_to_completed, "done");

    drawing.fade_to(0.2F, 1s);
    pass(0.5s);
    EXPECT_FLOAT_EQ(drawing.opacity(), 0.6F);
    EXPECT_THAT(heard, IsEmpty());
    pass(0.5s);
    EXPECT_EQ(drawing.opacity(), 0.2F);
    pass(1s);
    drawing.fade_to(1, 1s);
    drawing.set_opacity(0.5F);
    pass(2s);

    EXPECT_THAT(heard, ElementsAre("done"));
    EXPECT_EQ(drawing.opacity(), 0.5F);
}

TEST_F(DirectDrawings, RemoveThemselvesAfterTheirLastEvent) {
    const Drawing drawing = drawings.add_image(art("a"));
    listen(drawing.events().fade_to_completed, "faded");
    listen(drawing.events().disposing, "disposing");
    drawing.fade_to(0, 1s);
    drawing.remove_after(1s);

    pass(0.9s);
    EXPECT_TRUE(drawing.exists());
    pass(0.1s);
    EXPECT_THAT(heard, testing::ElementsAre("faded", "disposing"));
}

TEST_F(DirectDrawings, KeepTheirBlendModesWhileWhatHoldsThemFades) {
    scene.set_background({100, 100, 100});
    const Composite outer = drawings.add_composite();
    outer.drawings().add_composite().drawings().add_shape(
        {figure::Rectangle{{0, 0, 4, 1}}, {Color{80, 80, 80}}}, {.blend_mode = BlendMode::add});
    const auto level = [&] { return seen_through(view, scene).get(1, 0).red; };

    outer.set_opacity(0.5F);
    EXPECT_NEAR(level(), 140, 1);
    layer.effects().hide({.duration = 1s});
    pass(0.5s);
    EXPECT_NEAR(level(), 120, 1);
}

TEST_F(DirectDrawings, ACapsuleCoversAllWithinItsRadius) {
    const ShapeDrawing capsule =
        drawings.add_shape({figure::Capsule{{-9, 0.5F}, {0, 0.5F}, 2.9F}, {ink('a')}});
    EXPECT_EQ(shown(), "aa?.");
    EXPECT_ERROR(capsule.set_options({figure::Capsule{{}, {}, -1}}), invalid_argument, "a capsule's radius");
}

TEST_F(DirectDrawings, AnImageTakesAMissingSideFromItsShapeAndChecksItsBordersAtOnce) {
    drawings.add_image({.image = Image(picture("ab")), .size = {4, 0}});
    EXPECT_EQ(shown(), "aabb");
    EXPECT_ERROR(drawings.add_image(
                     {.image = Image(picture("ab")), .fit = ImageFit::nine_slice, .borders = {2, 0, 1, 0}}),
                 invalid_argument, "do not fit");
}

TEST_F(DirectDrawings, DisposingIsRaisedOnceFromTheOutsideInHoweverTheyGo) {
    const auto fill = [&](const Drawings& parent) {
        const Composite composite = parent.add_composite();
        const Drawing child = composite.drawings().add_light({});
        listen(composite.events().disposing, "outer");
        listen(child.events().disposing, "inner");
        return std::pair(composite, child);
    };
    const auto expect_gone = [&](const Drawing& child) {
        EXPECT_THAT(std::exchange(heard, {}), ElementsAre("outer", "inner"));
        EXPECT_FALSE(child.exists());
        EXPECT_ERROR(child.position(), stale_handle, "this drawing is gone");
    };

    const auto [composite, child] = fill(drawings);
    composite.remove();
    composite.remove();
    expect_gone(child);

    const Drawing in_layer = fill(drawings).second;
    layer.remove();
    expect_gone(in_layer);
    EXPECT_ERROR(drawings.add_light({}), stale_handle, "gone");

    const Drawing in_scene = fill(scene.add_layer({}).drawings()).second;
    scene = {};
    expect_gone(in_scene);

    const Drawing on_view = fill(View().drawings()).second;
    expect_gone(on_view);
}

TEST_F(DirectDrawings, HandlersMayRemoveAnythingAndThrow) {
    Dice dice(1);
    for (int round = 0; round < 300; ++round) {
        const Layer own = scene.add_layer({});
        std::vector<Composite> all{own.drawings().add_composite()};
        int disposals = 0;
        const auto meddle = [&] {
            dice.one_in(6) ? own.remove() : dice.pick(all).remove();
            if (dice.one_in(5)) {
                throw std::runtime_error("a handler's own");
            }
        };
        for (int count = 0; count < 6; ++count) {
            all.push_back(dice.pick(all).drawings().add_composite());
        }
        for (const Composite& one : all) {
            one.fade_to(0, 1s);
            connections.push_back(one.events().fade_to_completed.connect(meddle));
            connections.push_back(one.events().disposing.connect([&] { ++disposals, meddle(); }));
        }

        for (const auto& action :
             std::array<std::function<void()>, 2>{[&] { pass(1s); }, [&] { own.remove(); }}) {
            try {
                action();
            } catch (const std::runtime_error& error) {
                ASSERT_STREQ(error.what(), "a handler's own");
            }
        }

        ASSERT_EQ(disposals, 7);
        ASSERT_TRUE(std::ranges::none_of(all, &Drawing::exists));
    }
}

TEST_F(DirectDrawings, OnlyAChangeMakesANewRevision) {
    const TextBlock text = drawings.add_text({"a"});
    drawings.add_emitter({});
    const std::uint64_t before = detail::revision_of(scene);

    text.set_text("a");
    text.set_position({});
    pass(1s);
    EXPECT_EQ(detail::revision_of(scene), before);

    text.set_text("b");
    EXPECT_NE(detail::revision_of(scene), before);
}

TEST_F(DirectDrawings, NestToALimitAtWhichEveryLevelCanStillFade) {
    Drawings inner = drawings;
    for (int depth = 0; depth < Drawings::max_depth; ++depth) {
        inner = inner.add_composite({.opacity = 0.99F}).drawings();
    }
    inner.add_shape({figure::Rectangle{{0, 0, 1, 1}}, {ink('a'), {ink('a'), 0}}}, {.opacity = 0.99F});

    EXPECT_EQ(shown(), "?...");
    EXPECT_ERROR(inner.add_composite(), limit_exceeded, "more than 8 deep");
    EXPECT_ERROR(drawings.add_light({.radius = -1}), invalid_argument, "a light's radius");
    EXPECT_ERROR(drawings.add_light({}, {.position = {NAN, 0}}), invalid_argument, "a drawing's position");
}

struct Reveals : Stage {
    void start(const std::string& text, const RevealOptions& options) {
        block = drawings.add_text({text});
        connections.push_back(block.text_events().text_revealed.connect(
            [this](std::string_view part) { heard.emplace_back(part); }));
        connections.push_back(block.text_events().text_reveal_complete.connect(
            [this](std::string_view all) { heard.push_back("=" + std::string(all)); }));
        block.reveal(options);
    }

    void pass_tenths(int count) {
        while (count-- > 0) {
            pass(0.1s);
        }
    }

    TextBlock block;
};

TEST_F(Reveals, ByCharacterNeverSplitsACluster) {
    start("e\u0301שׁ\U0001F469\u200D\U0001F680", {.per_second = 10});
    pass_tenths(5);

    EXPECT_THAT(heard, ElementsAre("e\u0301", "e\u0301שׁ", block.text(), "=" + block.text()));
    EXPECT_FALSE(block.revealing());
}

TEST_F(Reveals, ByWordWaitsAfterASentenceButNotInsideANumber) {
    start("Pi: 3.14.  Yes\n日本", {.by = RevealUnit::word, .per_second = 10, .sentence_pause = 0.3s});
    std::string timeline;
    while (block.revealing()) {
        heard.clear();
        pass_tenths(1);
        timeline += heard.empty() ? "_|" : heard.front() + "|";
    }

    EXPECT_EQ(timeline, "Pi:|_|Pi: 3.14.|_|_|_|Pi: 3.14.  Yes|Pi: 3.14.  Yes\n日|Pi: 3.14.  Yes\n日本|");
}

TEST_F(Reveals, DrawOnlyWhatHasShownAndCanBeFinishedOrReplaced) {
    start("xyz", {.per_second = 10});
    const auto glyphs = [&] {
        Canvas canvas({200, 100});
        View({0, 0, 200, 100}).draw(scene, canvas);
        return canvas.finish().command_count();
    };
    EXPECT_EQ(glyphs(), 0U);
    pass_tenths(1);
    EXPECT_EQ(glyphs(), 1U);

    block.finish_reveal();
    pass(0s);
    block.reveal();
    block.set_text("no");
    pass_tenths(1);

    EXPECT_THAT(heard, ElementsAre("x", "xyz", "=xyz"));
    EXPECT_EQ(glyphs(), 2U);
}

using ViewEffects = Stage;

TEST_F(ViewEffects, SlideAndWipeGoTheWayTheyAreTold) {
    drawings.add_image(art("abcd"));
    const auto halfway = [&](bool show, Effect effect, Direction direction) {
        view.effects().reset();
        show ? view.effects().show({effect, 2s, direction}) : view.effects().hide({effect, 2s, direction});
        pass(1s);
        return shown();
    };

    EXPECT_EQ(halfway(false, Effect::slide, Direction::left), "cd..");
    EXPECT_EQ(halfway(true, Effect::slide, Direction::left), "..ab");
    EXPECT_EQ(halfway(false, Effect::wipe, Direction::right), "..cd");
    EXPECT_EQ(halfway(true, Effect::wipe, Direction::right), "ab..");
}

TEST_F(ViewEffects, EachHidesAndShowsALayerAndSaysWhenItIsDone) {
    drawings.add_image(art("abcd"));
    std::vector<Effect> completed;
    connections.push_back(
        layer.effects().completed.connect([&](Effect effect) { completed.push_back(effect); }));
    for (const Effect effect : {Effect::fade, Effect::slide, Effect::wipe, Effect::zoom}) {
        layer.effects().hide({effect, 1s});
        pass(5s);
        EXPECT_EQ(shown(), "....");
        layer.effects().show({effect, 1s});
        pass(1s);
        EXPECT_EQ(shown(), "abcd");
        EXPECT_THAT(std::exchange(completed, {}), ElementsAre(effect, effect));
    }
}

TEST_F(ViewEffects, OneThatIsTurnedBackGoesOnFromWhereItIs) {
    drawings.add_image(art("abcd"));
    view.effects().hide({Effect::slide, 2s});
    pass(1s);

    view.effects().show({Effect::slide, 2s});

    EXPECT_EQ(shown(), "cd..");
}

TEST_F(ViewEffects, AShakeShowsNothingBeyondTheBoundsOfATurnedCamera) {
    view.set_target_rect({0, 0, 20, 10});
    layer.add_sprite({.image = Image(Bitmap({40, 40}, ink('a'))), .anchor = {}});
    view.camera().set_bounds(Rect{0, 0, 40, 40});
    view.camera().set_position({});
    for (const float degrees : {90.0F, 180.0F, 30.0F}) {
        view.camera().set_rotation(Angle::from_degrees(degrees));
        for (view.effects().shake({.strength = 6}); view.effects().running(); pass(20ms)) {
            ASSERT_EQ(shown().find('.'), std::string::npos) << degrees;
        }
    }
}

TEST_F(ViewEffects, AShakeIsSeededStaysWithinItsStrengthAndLeavesNothingBehind) {
    view.set_target_rect({0, 0, 21, 21});
    view.camera().set_position({0.5F, 0.5F});
    drawings.add_image(art("a"));
    const auto path = [&](std::uint64_t seed) {
        std::vector<std::size_t> places;
        for (view.effects().shake({.strength = 6, .seed = seed}); view.effects().running();) {
            pass(20ms);
            places.push_back(shown().find('a'));
            EXPECT_LE(std::abs(static_cast<int>(places.back() % 22) - 10), 6);
        }
        return places;
    };

    EXPECT_EQ(path(1), path(1));
    EXPECT_NE(path(1), path(2));
    EXPECT_EQ(path(3).back(), 10U * 22 + 10);
}

}  // namespace
}  // namespace tethys::test
