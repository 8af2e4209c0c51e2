#include <tethys/core/math.hpp>

#include "support/each_renderer.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using Meshes = EachRenderer;
TETHYS_ON_EACH_RENDERER(Meshes);

/// A square of 96 pixels in 512 triangles, whose inner vertices are anywhere near their places.
Mesh shaken_grid(Dice& dice, bool on_half_pixels, Color color) {
    Mesh mesh;
    for (int row = 0; row <= 16; ++row) {
        for (int column = 0; column <= 16; ++column) {
            const bool is_inner = row % 16 != 0 && column % 16 != 0;
            const Vec2 shift = on_half_pixels
                                   ? Size{dice.between(-2, 2), dice.between(-2, 2)}.to_vec2() / 2.0F
                                   : dice.point(-1.2F, 1.2F);
            mesh.vertices.push_back(
                {Size{column, row}.to_vec2() * 6.0F + (is_inner ? shift : Vec2{}), {}, color});
            if (const auto next = static_cast<std::uint32_t>(17 * row + column); row < 16 && column < 16) {
                mesh.indices.insert(mesh.indices.end(),
                                    {next, next + 1, next + 17, next + 1, next + 17, next + 18});
            }
        }
    }
    return mesh;
}

Mesh rectangle_of(const Image& image, Vec2 size, Vec2 last_uv = {1, 1}) {
    return {{{{0, 0}, {0, 0}}, {{size.x, 0}, {last_uv.x, 0}}, {size, last_uv}, {{0, size.y}, {0, last_uv.y}}},
            {0, 1, 2, 0, 2, 3},
            image};
}

TEST_P(Meshes, ATranslucentOneOf512TrianglesHasOneColourThroughout) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const Color color{200, 100, 50, 128};
        const Bitmap shown = picture_of(
            {96, 96}, [&](Canvas& canvas) { canvas.draw_mesh(shaken_grid(dice, seed % 2 == 0, color)); });

        ASSERT_TRUE(same_pixels(shown, Bitmap({96, 96}, color))) << "seed " << seed;
    }
}

TEST_P(Meshes, TwoTrianglesShowAPictureAsAnImageDoes) {
    Dice dice(1);
    const Image image = Image(noise(dice, {20, 20}, true)).region({3, 2, 11, 9});

    EXPECT_TRUE(same_pixels(
        picture_of({40, 30}, [&](Canvas& canvas) { canvas.draw_mesh(rectangle_of(image, {33, 27})); }),
        picture_of({40, 30}, [&](Canvas& canvas) { canvas.draw_image(image, {.scale = {3, 3}}); })));
}

TEST_P(Meshes, BeyondItsImageTheEdgeGoesOn) {
    const Image image = Image(picture("aBc")).region({0, 0, 2, 1});

    EXPECT_TRUE(same_pixels(
        picture_of({4, 1}, [&](Canvas& canvas) { canvas.draw_mesh(rectangle_of(image, {4, 1}, {2, 1})); }),
        picture("aBBB")));
}

TEST_P(Meshes, ColoursChangeEvenlyBetweenVertices) {
    Mesh mesh = rectangle_of({}, {255, 2});
    mesh.vertices[0].color = mesh.vertices[3].color = colors::black;

    const Bitmap shown =
        picture_of({255, 2}, [&](Canvas& canvas) { canvas.draw_mesh(mesh, Color::rgb(0xFF0000)); });

    for (int x = 0; x < 255; ++x) {
        ASSERT_NEAR(shown.get(x, 1).red, x + 0.5, 0.51) << x;
        ASSERT_EQ(shown.get(x, 1).green, 0) << x;
    }
}

TEST_P(Meshes, ATiledRopeRepeatsItsPicture) {
    const Bitmap shown = picture_of({7, 1}, [&](Canvas& canvas) {
        canvas.draw_rope(std::vector<Vec2>{{0, 0.5F}, {4, 0.5F}, {4, 0.5F}, {7, 0.5F}},
                         {.image = Image(picture("aBc")), .width = 1, .tiled = true});
    });

    EXPECT_TRUE(same_pixels(shown, picture("aBcaBca")));
}

TEST_P(Meshes, ARopeKeepsItsWidthRoundACorner) {
    const Bitmap shown = picture_of({20, 20}, [&](Canvas& canvas) {
        canvas.draw_rope(std::vector<Vec2>{{0, 4}, {16, 4}, {16, 20}}, {.width = 4});
    });

    EXPECT_TRUE(same_pixels(shown, picture_of({20, 20}, [](Canvas& canvas) {
                                canvas.fill_rect({0, 2, 18, 4}, colors::white);
                                canvas.fill_rect({14, 2, 4, 18}, colors::white);
                            })));
}

TEST_P(Meshes, ARopeKeepsItsWidthWhereItTurnsBack) {
    const Bitmap shown = picture_of({20, 4}, [&](Canvas& canvas) {
        canvas.draw_rope(std::vector<Vec2>{{0, 2}, {20, 2}, {0, 2}}, {.width = 4});
    });

    EXPECT_TRUE(same_pixels(shown, Bitmap({20, 4}, colors::white)));
}

TEST(Mesh, IsOneDrawCall) {
    Dice dice(1);
    GlRenderer renderer;
    Canvas canvas({96, 96});
    canvas.draw_mesh(shaken_grid(dice, false, colors::white));

    ASSERT_TRUE(renderer.render(canvas.finish()));

    EXPECT_EQ(renderer.statistics().draw_calls, 1);
}

TEST(Mesh, AWrongIndexOrVertexIsNamed) {
    Canvas canvas({8, 8});
    Mesh mesh = rectangle_of({}, {8, 8});

    mesh.indices[4] = 4;
    EXPECT_ERROR(canvas.draw_mesh(mesh), invalid_argument, "index 5 of a mesh's 6 is out of range");
    mesh.vertices[2].uv.y = std::numeric_limits<float>::infinity();
    EXPECT_ERROR(canvas.draw_mesh(mesh), invalid_argument, "vertex 3 of a mesh's 4 is not finite");
    mesh.indices.clear();
    EXPECT_ERROR(canvas.draw_mesh(mesh), invalid_argument, "4 vertices and no indices");
}

}  // namespace
}  // namespace tethys::test
