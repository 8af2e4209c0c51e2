#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>

#include "scene/playground.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

struct Animating : Playground {
    /// One frame of one step for each letter.
    static Animation of(std::string_view letters, Playback playback) {
        std::vector<Image> images;
        for (const char letter : letters) {
            images.emplace_back(picture(std::string(1, letter)));
        }
        return {images, 20ms, playback};
    }

    /// What it shows now and after each step but the last.
    std::string film(int steps) const {
        std::string shown;
        for (; steps > 0; --steps) {
            shown += text_of(part_of(scene, {0, 0, sprite.image().size().width, 1}));
            step();
        }
        return shown;
    }

    AnimationSheet load(const std::string& frames, const std::string& tags) {
        picture("abcd").save_png(folder.path("Zoë/sheet.png"));
        // A file is read only once.
        const std::string file = "Zoë/" + std::to_string(++sheets) + "a.json";
        folder.write(file, "\xEF\xBB\xBF{\"frames\": " + frames + ",\r\n" +
                               R"("meta": {"image": "C:\\art\\sheet.png", "frameTags": [)" + tags + "]}}");
        return AnimationSheet::load(cache, folder.path(file));
    }

    int sheets = 0;

    static std::string frame(int x, int duration = 20, const std::string& more = "") {
        return fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "duration": {}{}}})", x,
                           duration, more);
    }

    Sprite sprite = layer.add_sprite({.anchor = {}});
    Animator animator = sprite.animator();
    ScratchFolder folder;
    ResourceCache cache;
};

TEST_F(Animating, PlaysOnceRepeatsOrGoesThereAndBack) {
    animator.play(of("abc", Playback::once));
    EXPECT_EQ(film(5), "abccc");
    EXPECT_FALSE(animator.playing());
    animator.play(of("abc", Playback::ping_pong));
    EXPECT_EQ(film(7), "abcbabc");

    const Animation walk = of("abc", Playback::repeat);
    animator.play(walk);
    step();
    animator.play(walk);
    animator.set_speed(2);
    EXPECT_EQ(film(4), "bacb");
}

TEST_F(Animating, AHandlerThatGoesBackToIdleLetsANewAnimationPlayFirst) {
    const Animation idle = of("a", Playback::repeat);
    connections.push_back(animator.events().stopped.connect([&] { animator.restart(idle); }));
    animator.play(idle);
    animator.play(of("bc", Playback::once));

    EXPECT_EQ(film(4), "bcaa");
}

TEST_F(Animating, AChainTellsOfEachLinkAndFrameAndAHandlerMayRemoveTheSprite) {
    listen(animator.events().started, "started");
    listen(animator.events().cycled, "cycled");
    listen(animator.events().stopped, "stopped");
    const Animation chain = of("ab", Playback::repeat).followed_by(of("cd", Playback::repeat));
    animator.play(chain);

    EXPECT_EQ(film(3), "abc");
    animator.play(chain);
    EXPECT_THAT(news(), ElementsAre("started", "cycled", "stopped", "started", "cycled"));

    animator.set_speed(10);
    connections.push_back(animator.events().cycled.connect([&] { sprite.remove(); }));
    step();
    EXPECT_THAT(news(), ElementsAre("cycled"));
    EXPECT_ERROR(animator.stop(), stale_handle, "gone");
}

TEST_F(Animating, ACellPlaysTilesWithTheirOwnDurations) {
    layer.animator({2, 3}).play(
        Animation({{.duration = 60ms, .tile = solid}, {.tile = plank}}, Playback::once));
    step(2);
    EXPECT_EQ(layer.tile({2, 3}), solid);
    step();
    EXPECT_EQ(layer.tile({2, 3}), plank);
    EXPECT_ERROR(layer.animator({}).play(of("a", Playback::once)), invalid_argument,
                 "only frames that are tiles");
}

TEST_F(Animating, AsepritesTwoLayoutsGiveTheSameTags) {
    const std::string tags = R"({"name": "back", "from": 0, "to": 2, "direction": "reverse"},
                                {"name": "swing", "from": 1, "to": 3, "direction": "pingpong_reverse"},
                                {"name": "thrice", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3"})";
    const std::string listed = fmt::format("[{}, {}, {}, {}]", frame(0), frame(1), frame(2, 40), frame(3));
    const std::string hashed = fmt::format(R"({{"x 8": {}, "x 9": {}, "x 10": {}, "x 11": {}}})", frame(0),
                                           frame(1), frame(2, 40), frame(3));

    for (const std::string& frames : {listed, hashed}) {
        const AnimationSheet sheet = load(frames, tags);
        std::string films;
        for (const Animation& animation :
             {sheet.all(), sheet.tag("back"), sheet.tag("swing"), sheet.tag("thrice")}) {
            animator.restart(animation);
            films += film(7) + " ";
        }
        EXPECT_EQ(films, "abccdab ccbaccb dccbccd ababbbb ");
        EXPECT_ERROR(sheet.tag("bak"), not_found, R"(did you mean "back"?)");
    }
}

TEST_F(Animating, InnerPaddingIsNoPartOfAFrame) {
    picture("aaa/aba/aaa").save_png(folder.path("padded.png"));
    folder.write("padded.json", R"({"meta": {"image": "padded.png"}, "frames": [{"duration": 20,
        "frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}}]})");
    ResourceCache files;
    files.mounts().mount(folder.path());
    animator.play(AnimationSheet::load(files, "padded.json").all());
    EXPECT_EQ(film(1), "b");
}

TEST_F(Animating, ATrimmedFrameGetsItsMarginsBackAndAMistakeIsNamed) {
    animator.play(
        load(
            "[" +
                frame(
                    2, 20,
                    R"(, "trimmed": true, "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 3, "h": 1})") +
                "]",
            "")
            .all());
    EXPECT_EQ(film(1), ".c.");

    EXPECT_ERROR(load("[" + frame(4) + "]", ""), malformed,
                 "a.json:1: frame 0 lies outside the sheet, which is 4x1");
    EXPECT_ERROR(load("[" + frame(0) + "]", R"({"name": "run", "from": 0, "to": 1})"), malformed,
                 R"(the tag "run" goes from frame 1 to 2, and there are 1)");
    EXPECT_ERROR(load("[\n{", ""), malformed, "a.json:2: this is not valid JSON");
}

}  // namespace
}  // namespace tethys::test
