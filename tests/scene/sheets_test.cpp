#include <fmt/core.h>

#include "draw/recording.hpp"
#include "scene/playground.hpp"
#include "support/aseprite_pictures.hpp"
#include "support/rendering.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

struct Sheets : Playground {
    Sheets() {
        cache.mounts().mount(folder.path());
        connections.push_back(animator.events().frame_event.connect(
            [this](const std::string& name) { heard.push_back(name); }));
    }

    AnimationSheet load(const std::string& name, const std::string& bytes, std::string_view only = {}) {
        folder.write(name, bytes);
        return AnimationSheet::load(cache, name, only);
    }

    static std::string shown(const Image& image) {
        return text_of(drawn(image.size(), [&](Canvas& canvas) { canvas.draw_image(image, Vec2{}); }));
    }

    static std::string shown(const Animation& animation) {
        std::string film;
        for (const AnimationFrame& frame : animation.frames()) {
            film += shown(frame.image) + " ";
        }
        return film;
    }

    static std::string rectangle(int x, int y, int width, int height) {
        return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", x, y, width, height);
    }

    /// "sword" is abc/def with margins, which lies turned on its page.
    AnimationSheet atlas(const std::string& more = "") {
        picture("dax/ebx/fcx").save_png(folder.path("page.png"));
        return load(
            "atlas.json",
            fmt::format(
                R"({{"frames": {{"sword": {{"frame": {}, "rotated": true, "trimmed": true, "spriteSourceSize": {},
                        "sourceSize": {{"w": 6, "h": 3}}, "pivot": {{"x": 0.5, "y": 1}}}},
                        "pole": {{"frame": {}, "borders": {{"left": 0, "top": 1, "right": 0, "bottom": 1}}}}}},
                        "animations": {{"both": ["pole", "sword"]}}, "meta": {{"image": "page.png"{}}}}})",
                rectangle(0, 0, 3, 2), rectangle(1, 1, 3, 2), rectangle(2, 0, 1, 3), more));
    }

    static std::string hero(std::string_view second) {
        using namespace ase;
        return file({8, 1}, {{ase::layer("body"), ase::layer("items", {.flags = 0, .kind = 1}),
                              ase::layer("hat", {.depth = 1}), user_text("felt"), tag("run", 0, 1),
                              user_text("fast"), cel(0, "a"), user_text("event:step, event:dust"),
                              cel(2, "h"), slice("hit", 2, {{1, 4, 0, 3, 1, 1, 0}, {2, 0, 0, 0, 0, 0, 0}})},
                             {cel(0, second, {4, 0}), user_text("no event")},
                             {linked_cel(0, 0)}});
    }

    ScratchFolder folder;
    ResourceCache cache;
    Sprite sprite = layer.add_sprite({.anchor = {}});
    Animator animator = sprite.animator();
};

TEST_F(Sheets, AnAsepriteFileGivesItsFramesTagsAndLayers) {
    const AnimationSheet sheet = load("hero.aseprite", hero("bcd"));

    EXPECT_EQ(shown(sheet.all()), "a....... ....bcd. a....... ");
    EXPECT_EQ(shown(sheet.tag("run")), "a....... ....bcd. ");
    EXPECT_EQ(sheet.all().frames()[0].duration, 20ms);
    EXPECT_THAT(sheet.layer_names(), ElementsAre("body", "items", "items/hat"));
    EXPECT_EQ(shown(AnimationSheet::load(cache, "hero.aseprite", "items").tag("run")), "h....... ........ ");
    EXPECT_ERROR(AnimationSheet::load(cache, "hero.aseprite", "item"), not_found, R"(did you mean "items"?)");
}

TEST_F(Sheets, UserDataIsFoundByTheNameOfWhatItIsOn) {
    const Properties data = load("hero.aseprite", hero("b")).user_data();

    EXPECT_EQ(data.get<Properties>("tags").get<Properties>("run").get<std::string>("text"), "fast");
    EXPECT_EQ(data.get<Properties>("layers").get<Properties>("items/hat").get<std::string>("text"), "felt");
    EXPECT_EQ(data.get<Properties>("cels").get<Properties>("body").unnamed_entries().size(), 3U);
}

TEST_F(Sheets, AFrameRaisesItsEventsAndSoDoesTheFirst) {
    animator.play(load("hero.aseprite", hero("b")).tag("run"));
    EXPECT_THAT(news(), ElementsAre("step", "dust"));
    step();
    EXPECT_THAT(news(), IsEmpty());
    step();
    EXPECT_THAT(news(), ElementsAre("step", "dust"));
}

TEST_F(Sheets, AHandlerThatPlaysAnotherAnimationEndsTheFramesEvents) {
    const Connection stopper =
        animator.events().frame_event.connect([&](const std::string&) { animator.stop(); });
    animator.play(load("hero.aseprite", hero("b")).tag("run"));
    EXPECT_THAT(news(), ElementsAre("step"));
}

TEST_F(Sheets, ASliceIsAHitBoxInItsFramesThatFollowsTheSprite) {
    const AnimationSheet sheet = load("hero.aseprite", hero("bcd"));
    animator.play(sheet.all());
    EXPECT_FALSE(animator.slice("hit"));
    step();
    EXPECT_EQ(animator.slice("hit"), (Slice{"hit", {4, 0, 3, 1}, Vec2{5, 0}}));

    sprite.teleport({100, 50});
    sprite.set_flip({.horizontal = true});
    sprite.set_scale({2, 2});
    EXPECT_EQ(animator.slice("hit"), (Slice{"hit", {102, 50, 6, 2}, Vec2{106, 50}}));
    step();
    EXPECT_FALSE(animator.slice("hit"));
    EXPECT_EQ(shown(sheet.image("hit")), "bcd");
}

TEST_F(Sheets, ASpriteThatShowsAnotherPictureHasNoHitBox) {
    const AnimationSheet sheet = load("hero.aseprite", hero("bcd"));
    animator.play(sheet.all());
    step();
    sprite.set_image(sheet.image("hit"));
    EXPECT_FALSE(animator.slice("hit"));
}

TEST_F(Sheets, ANineSliceHasItsBorders) {
    const AnimationSheet sheet =
        load("ui.ase", ase::file({5, 1}, {{ase::layer("a"), ase::cel(0, "xabcd"),
                                           ase::slice("bar", 1, {{0, 1, 0, 4, 1, 1, 0, 1, 1}})}}));
    const Bitmap bar = drawn({6, 1}, [&](Canvas& canvas) {
        canvas.draw_nine_slice(sheet.image("bar"), sheet.slice("bar").borders, {0, 0, 6, 1});
    });
    EXPECT_EQ(text_of(bar), "abbbcd");
}

TEST_F(Sheets, AReloadReachesSpritesImagesAndDerivedAnimations) {
    const AnimationSheet sheet = load("hero.aseprite", hero("b"));
    const Image second = sheet.all().frames()[1].image;
    const Animation once = sheet.all().with_playback(Playback::once);
    animator.play(sheet.all());
    step();
    View view({0, 0, 8, 1});
    view.camera().set_position({4, 0.5F});
    EXPECT_EQ(text_of(seen_through(view, scene)), "....b...");

    folder.write("hero.aseprite",
                 ase::file({8, 1}, {{ase::layer("body"), ase::cel(0, "x")}, {ase::cel(0, "yz", {6, 0})}}));
    EXPECT_TRUE(cache.reload("hero.aseprite"));
    EXPECT_EQ(text_of(seen_through(view, scene)), "......yz");
    EXPECT_EQ(shown(second), "......yz");
    EXPECT_EQ(shown(once), "x....... ......yz ");
    step();
    EXPECT_EQ(text_of(seen_through(view, scene)), "x.......");
}

TEST_F(Sheets, AFailedReloadLeavesTheSheetAsItWas) {
    const AnimationSheet sheet = load("hero.aseprite", hero("b"));
    folder.write("hero.aseprite",
                 ase::file({1, 1}, {{ase::layer("body"), ase::cel(0, "x"), ase::tag("run", 0, 7)}}));

    EXPECT_ERROR(cache.reload("hero.aseprite"), malformed,
                 R"(hero.aseprite: the tag "run" goes from frame 1 to 8)");
    EXPECT_EQ(shown(sheet.tag("run")), "a....... ....b... ");
}

TEST_F(Sheets, AnAtlasFrameIsUprightAndHasItsMarginsBack) {
    const AnimationSheet sheet = atlas();

    EXPECT_EQ(shown(sheet.image("sword")), "....../.abc../.def..");
    EXPECT_EQ(shown(sheet.image("sword").region({2, 2, 4, 1})), "ef..");
    EXPECT_EQ(shown(sheet.tag("both")), "x/x/x ....../.abc../.def.. ");
    EXPECT_EQ(sheet.slice("sword").pivot, (Vec2{3, 3}));
    EXPECT_EQ(sheet.slice("pole").borders, (Insets{0, 1, 0, 1}));
    EXPECT_ERROR(sheet.image("swords"), not_found, R"(did you mean "sword"?)");
}

TEST_F(Sheets, AnAtlasFrameIsDrawnAsThePlainPictureWouldBeInEveryPose) {
    const Image packed = atlas().image("sword");
    const Image plain(picture("....../.abc../.def.."));
    for (int pose = 0; pose < 64; ++pose) {
        const auto bit = [pose](int index) { return (pose >> index) % 2 == 1; };
        const ImagePlacement placement{.position = {16, 16},
                                       .anchor = {0.5F, 1},
                                       .scale = {bit(3) ? -2.0F : 2.0F, bit(4) ? 2.0F : 1.0F},
                                       .rotation = Angle::from_degrees(bit(5) ? 90.0F : 0.0F),
                                       .flip = {bit(0), bit(1), bit(2)}};
        const auto of = [&](const Image& image) {
            const Sprite posed = layer.add_sprite({.image = image,
                                                   .position = placement.position,
                                                   .anchor = placement.anchor,
                                                   .scale = placement.scale,
                                                   .rotation = placement.rotation,
                                                   .flip = placement.flip});
            const std::string as_sprite = text_of(part_of(scene, {0, 0, 32, 32}));
            posed.remove();
            return as_sprite +
                   text_of(drawn({32, 32}, [&](Canvas& canvas) { canvas.draw_image(image, placement); }));
        };
        EXPECT_EQ(of(packed), of(plain)) << pose;
    }
}

TEST_F(Sheets, DrawingAtlasFramesUsesOnlyTheirPage) {
    const AnimationSheet sheet = atlas();
    sprite.set_image(sheet.image("sword"));
    Canvas canvas({16, 16});
    canvas.draw_image(sheet.image("pole"), Vec2{});
    canvas.draw_image(sheet.image("sword"), {.rotation = Angle::from_degrees(30)});
    View({0, 0, 16, 16}).draw(scene, canvas);

    const DisplayList list = canvas.finish();
    ASSERT_EQ(list.recording().textures.size(), 1U);
    EXPECT_EQ(list.recording().textures[0].texture->size(), (Size{3, 3}));
}

TEST_F(Sheets, ATrimmedFrameCanBeATile) {
    layer.set_tile({}, scene.define_tile({.image = atlas().image("sword")}));
    EXPECT_EQ(text_of(part_of(scene, {0, 13, 6, 3})), "....../.abc../.def..");
}

TEST_F(Sheets, AnAtlasHasThePagesThatItNames) {
    picture("q").save_png(folder.path("other.png"));
    const std::string frames = R"("frames": [{"filename": "coin", "frame": )" + rectangle(0, 0, 1, 1) + "}]";
    folder.write(
        "other.json",
        "{" + frames +
            R"(, "animations": {"both": ["coin"]}, "meta": {"image": "other.png", "related_multi_packs": ["atlas.json"]}})");
    const AnimationSheet sheet = atlas(R"(, "related_multi_packs": ["other.json"])");

    EXPECT_THAT(sheet.image_names(), ElementsAre("sword", "pole", "coin"));
    EXPECT_EQ(sheet.tag("both").frames().size(), 3U);
    EXPECT_EQ(
        shown(load("phaser.json", R"({"textures": [{"image": "other.png", )" + frames + "}]}").image("coin")),
        "q");
}

TEST_F(Sheets, ARepackedAtlasMovesItsFramesByTheirNames) {
    const Image pole = atlas().image("pole");
    folder.write("atlas.json", R"({"frames": {"pole": {"frame": )" + rectangle(0, 0, 2, 1) +
                                   R"(}}, "meta": {"image": "page.png"}})");
    cache.reload("atlas.json");
    EXPECT_EQ(shown(pole), "da");

    picture("yz").save_png(folder.path("page.png"));
    cache.reload("page.png");
    EXPECT_EQ(shown(pole), "yz");
}

TEST_F(Sheets, SplitTagsKeepTheSpritesFrameNumbers) {
    picture("abc").save_png(folder.path("page.png"));
    const auto frame = [](int x) { return R"({"duration": 20, "frame": )" + rectangle(x, 0, 1, 1) + "}"; };
    const AnimationSheet sheet =
        load("split.json", fmt::format(R"({{"frames": [{}, {}, {}], "meta": {{"image": "page.png",
        "frameTags": [{{"name": "idle", "from": 1, "to": 1}}, {{"name": "run", "from": 4, "to": 5}}],
        "layers": [{{"name": "body", "cels": [{{"frame": 4, "data": "event:go"}}]}}]}}}})",
                                       frame(0), frame(1), frame(2)));

    EXPECT_EQ(shown(sheet.tag("idle")) + shown(sheet.tag("run")), "a b c ");
    EXPECT_THAT(sheet.tag("run").frames()[0].events, ElementsAre("go"));
}

TEST_F(Sheets, AFrameThatWasTrimmedByAGridIsCutToItsSize) {
    picture("abcd").save_png(folder.path("page.png"));
    const AnimationSheet sheet =
        load("grid.json",
             fmt::format(R"({{"meta": {{"image": "page.png"}}, "frames": [{{"duration": 20, "frame": {},
        "trimmed": true, "spriteSourceSize": {}, "sourceSize": {{"w": 2, "h": 1}}}}]}})",
                         rectangle(0, 0, 4, 1), rectangle(-1, 0, 4, 1)));
    EXPECT_EQ(shown(sheet.all()), "bc ");
}

TEST_F(Sheets, AFrameIsDrawnAtManyPlacesAsAtEach) {
    const Image sword = atlas().image("sword");

    EXPECT_EQ(
        text_of(drawn({9, 3},
                      [&](Canvas& canvas) { canvas.draw_images(sword, std::array{Vec2{}, Vec2{4, 0}}); })),
        "........./.abc.abc./.def.def.");
}

TEST_F(Sheets, AFrameAsATileLeavesNoHoleInTheFrameOnceItsPageHasChanged) {
    const AnimationSheet sheet = atlas();
    Image::load(cache, "page.png").update(0, 0, Bitmap({3, 3}, Color{255, 0, 0, 128}));
    scene.set_background(colors::black);
    layer.set_tile({0, 0}, scene.define_tile({.image = sheet.image("sword")}));

    const Bitmap seen = part_of(scene, {0, 0, 16, 16});
    for (int pixel = 0; pixel < 16 * 16; ++pixel) {
        ASSERT_EQ(seen.get(pixel % 16, pixel / 16).alpha, 255);
    }
}

TEST_F(Sheets, AnSvgIsDrawnFromItsShapesAtTheScaleThatItIsSeenAt) {
    folder.write("half.svg", R"(<svg width="1" height="1"><rect width=".25" height="1"/></svg>)");
    sprite.set_image(Image::load(cache, "half.svg"));
    sprite.set_scale({4, 4});

    EXPECT_EQ(sprite.image().size(), (Size{1, 1}));
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 4, 1})), "#...");
    EXPECT_EQ(text_of(drawn({8, 1},
                            [&](Canvas& canvas) {
                                canvas.scale({8, 8});
                                canvas.draw_image(sprite.image(), Vec2{});
                                canvas.draw_image(sprite.image(), Vec2{0.5F, 0});
                            })),
              "##..##..");
}

}  // namespace
}  // namespace tethys::test
