#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/view.hpp>

#include "gl/program.hpp"
#include "support/each_renderer.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

constexpr const char* mirror_code = "vec4 effect(vec2 uv) { return source(vec2(1.0 - uv.x, uv.y)); }";
constexpr const char* paint_code =
    "uniform vec4 paint;\nvec4 effect(vec2 uv) { return paint * source(uv).a; }";

struct Shaders : testing::Test {
    Shaders() { view.camera().set_position({2.0F, 1.0F}); }

    DisplayList record() const {
        Canvas canvas({4, 2});
        view.draw(scene, canvas);
        return canvas.finish();
    }

    std::string shown() { return text_of(rendered_by(renderer, record())); }

    Sprite add(std::string_view text, float x, const Shader& shader = {}) const {
        return layer.add_sprite(
            {.image = Image(picture(text)), .position = {x, 0.0F}, .anchor = {}, .shader = shader});
    }

    GlRenderer renderer;
    Scene scene;
    Layer layer = scene.add_layer({});
    View view{{0, 0, 4, 2}};
};

TEST_F(Shaders, OnASpriteALayerOrAViewEachSeesItsOwnPicture) {
    const Shader mirror(mirror_code, "mirror");
    const Sprite sprite = add("ab/c.", 0.0F);
    scene.add_layer({}).add_sprite({.image = Image(picture("z")), .position = {2.0F, 1.0F}, .anchor = {}});

    sprite.set_shader(mirror);
    EXPECT_EQ(shown(), "ba../.cz.");
    sprite.set_shader({});
    layer.set_shader(mirror);
    EXPECT_EQ(shown(), "..ba/..zc");
    layer.set_shader({});
    view.set_shader(mirror);
    EXPECT_EQ(shown(), "..ba/.z.c");
    sprite.set_shader(mirror);
    layer.set_shader(mirror);
    EXPECT_EQ(shown(), "ba../.z..");
    EXPECT_EQ(text_of(rendered(record())), "ab../c.z.") << "the CPU renderer draws it unshaded";
}

TEST_F(Shaders, ALayersOpacityActsOnWhatItsShaderReturns) {
    layer.set_shader({"vec4 effect(vec2 uv) { return vec4(1.0); }", "white"});
    layer.set_opacity(0.2F);

    EXPECT_EQ(rendered_by(renderer, record()).row(0)[0], 0x33333333U);
}

TEST_F(Shaders, AUniformInBothBranchesOfAnIfIsOne) {
    const Shader shader(
        "#ifdef GL_ES\nuniform highp vec4 c;\n#else\nuniform vec4 c;\n#endif\n"
        "vec4 effect(vec2 uv) { return c; }",
        "twice");
    shader.set("c", {1, 0, 0, 1});
    layer.set_shader(shader);

    EXPECT_EQ(rendered_by(renderer, record()).row(0)[0], 0xFFFF0000U);
}

TEST_F(Shaders, EachDrawAndEachGroupKeepsTheValuesThatItBeganWith) {
    const Shader shader("uniform sampler2D art;\nvec4 effect(vec2 uv) { return texture(art, uv); }", "art");
    const Image art(picture("a"));
    shader.set("art", art);
    Canvas canvas({3, 1});
    canvas.draw_image(art, {}, shader);
    art.replace(picture("b"));
    canvas.draw_image(art, {.position = {1.0F, 0.0F}}, shader);
    canvas.clip_to({2.0F, 0.0F, 1.0F, 1.0F});
    const auto group = canvas.group({.shader = shader});
    art.replace(picture("c"));

    EXPECT_EQ(text_of(rendered_by(renderer, canvas.finish())), "abb");
}

TEST_F(Shaders, CopiesShareUniformsAndClonesDoNot) {
    const Shader paint(paint_code, "paint");
    paint.set("paint", ink('p'));
    const Shader other = paint.clone();
    add("a", 0.0F, paint);
    add("b", 1.0F, paint);
    add("c", 2.0F, other);
    add("d", 3.0F);
    const DisplayList before = record();

    paint.set("paint", ink('q'));

    EXPECT_EQ(shown(), "qqpd/....");
    EXPECT_EQ(renderer.statistics().draw_calls, 3);
    EXPECT_EQ(text_of(rendered_by(renderer, before)), "pppd/....") << "a list keeps the values that it had";
}

TEST_F(Shaders, TakeEveryKindOfUniform) {
    const Shader shader(R"(
        uniform highp float unused, levels[2];  // uniform float commented;
        uniform int count; uniform bool on; uniform vec2 pair; uniform mat2 turn;
        vec4 effect(vec2 uv) {
            return vec4(levels[1] + float(count), on ? (turn * pair).x : 0.0, source_size.x, 255.0) / 255.0;
        })",
                        "all");
    shader.set("unused", 1.0F);
    shader.set("levels", std::array{1.0F, 20.0F});
    shader.set("count", 3);
    shader.set("on", 1);
    shader.set("pair", Vec2{5.0F, 7.0F});
    shader.set("turn", std::array{1.0F, 0.0F, 10.0F, 0.0F});
    add("abc", 0.0F, shader);

    EXPECT_EQ(rendered_by(renderer, record()).get(0, 0), (Color{23, 75, 3}));
    EXPECT_ERROR(shader.set("commented", 1.0F), not_found, R"(all: has no uniform "commented")");
    EXPECT_ERROR(shader.set("cuont", 1.0F), not_found, R"(did you mean "count"?)");
    EXPECT_ERROR(shader.set("levels", 1.0F), invalid_argument, "is a float[2], and was given 1 number");
    EXPECT_ERROR(shader.set("pair", Image()), invalid_argument, "is a vec2, and was given an image");
    EXPECT_ERROR(Shader().set("pair", 1.0F), stale_handle, "empty");
}

TEST_F(Shaders, ReadExtraImagesThatRepeat) {
    const Shader shader(
        "uniform sampler2D unset, pattern;\nvec4 effect(vec2 uv) { return texture(pattern, uv * vec2(2.0, "
        "1.0)) + texture(unset, uv); }",
        "repeat");
    const Image pattern(picture("ab/cd"));
    shader.set("pattern", pattern, Sampling::nearest);
    view.set_shader(shader);
    EXPECT_EQ(shown(), "abab/cdcd");

    Canvas target({1, 2}, ink('e'));
    target.fill_rect({0.0F, 0.0F, 1.0F, 1.0F}, ink('f'));
    pattern.replace(target.finish());

    EXPECT_EQ(shown(), "ffff/eeee");
    EXPECT_ERROR(shader.set("pattern", pattern.region({0, 0, 1, 1})), invalid_argument, "a whole picture");
}

TEST_F(Shaders, AFileAsEditorsSaveItWorksAndAReloadKeepsTheValues) {
    const ScratchFolder folder;
    folder.write(
        "tönen.frag",
        "\xEF\xBB\xBF// grün\r\nuniform vec4 paint;\r\nvec4 effect(vec2 uv) { return paint; } // end");
    ResourceCache cache;
    cache.mounts().mount(folder.path());
    const Shader shader = Shader::load(cache, "tönen.frag");
    shader.set("paint", ink('p'));
    add("a.", 0.0F, shader);
    EXPECT_EQ(shown(), "pp../....");

    folder.write("tönen.frag", std::string("uniform float first;\n") + paint_code);
    cache.reload("tönen.frag");

    EXPECT_EQ(shown(), "p.../....");
}

TEST_F(Shaders, OneThatDoesNotCompileGivesItsFileItsLineAndTheDriversWords) {
    const Sprite sprite =
        add("a", 0.0F,
            Shader("/* one\n two */\nvec4 effect(vec2 uv) {\n    return sourse(uv);\n}", "fx/bad.frag"));

    EXPECT_THAT(message_of(ErrorCode::malformed, [&] { shown(); }),
                testing::AllOf(testing::StartsWith("fx/bad.frag:4: "), testing::HasSubstr("sourse")));

    sprite.set_shader({});
    EXPECT_EQ(shown(), "a.../....");
}

TEST(ShaderCode, MistakesThatNeedNoDriverAreFoundOnLoading) {
    EXPECT_ERROR(Shader("", "s"), malformed, "s: a shader must define `vec4 effect(vec2 uv)`");
    EXPECT_ERROR(Shader("\n#version 330\n", "s"), malformed, "s:2: leave out #version");
    EXPECT_ERROR(Shader("void main() {}", "s"), malformed, "in place of main");
    EXPECT_ERROR(Shader("\n\nuniform samplerCube sky;", "s"), unsupported,
                 R"(s:3: a uniform cannot be a "samplerCube")");
    EXPECT_ERROR(Shader("uniform float a = 1.0;", "s"), malformed, "its value comes from Shader::set");
    EXPECT_ERROR(Shader("uniform float a[N];", "s"), unsupported, "must be written as a number");
    EXPECT_ERROR(Shader("uniform vec4 a[129];", "s"), limit_exceeded, "at most 512 numbers");
    EXPECT_ERROR(Shader("float größe;", "s"), malformed, "ASCII");
    EXPECT_ERROR(Shader("uniform float", "s"), malformed, "expected ;");
    EXPECT_ERROR(Shader("precision mediump float;", "s"), unsupported, "leave out `precision`");
    EXPECT_ERROR(Shader("uniform sampler2D a[2];", "s"), unsupported, "must hold numbers");
    EXPECT_ERROR(Shader("uniform float a;\nuniform int a;", "s"), malformed,
                 R"(s:2: the uniform "a" is already a float)");
}

TEST(ShaderCode, TheLineIsFoundInEachDriversLog) {
    using detail::gl::line_in_log;

    EXPECT_EQ(line_in_log("0:3(1): warning: unused\n0:12(5): error: syntax"), 12);
    EXPECT_EQ(line_in_log("0(30) : error C1503: undefined variable"), 30);
    EXPECT_EQ(line_in_log("ERROR: 0:7: 'x' : undeclared identifier"), 7);
    EXPECT_EQ(line_in_log("error: unresolved reference to function `effect'"), 0);
}

}  // namespace
}  // namespace tethys::test
