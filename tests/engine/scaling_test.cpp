#include "engine/test_engine.hpp"
#include "support/pictures.hpp"
#include "support/scripted_device.hpp"

namespace tethys::test {
namespace {

struct DenseScreen final : OffscreenAdapter {
    using OffscreenAdapter::OffscreenAdapter;

    float pixel_density() const override { return density; }

    float density = 1.0F;
};

struct Displays : testing::Test {
    Displays() { engine->input().mouse().set_adapter(mouse); }

    std::string frame_at(Size size) {
        screen->resize(size);
        engine.run_one_cycle_after(20ms);
        return text_of(surface.capture());
    }

    Vec2 point_at(int x, int y) {
        mouse->pending = {{.position = Size{x, y}.to_vec2() + Vec2{0.5F, 0.5F}}};
        engine.run_one_cycle_after(1ms);
        return engine->input().mouse().position();
    }

    /// What should show under the mouse there: the tile in cell (1, 1), the background, or a bar.
    Color picked(int x, int y) {
        const View& view = surface.views()[0];
        const Vec2 point = point_at(x, y);
        const Color inside = view.cell_at(layer, point) == Cell{1, 1} ? ink('t') : ink('b');
        return view.target_rect().contains(point) ? inside : colors::black;
    }

    /// Holds each pixel of a line to what is picked there or one pixel on, and counts those of the tile.
    int scan(Size start, Size step, int length) {
        const Bitmap frame = surface.capture();
        const auto picked_at = [&](int i) {
            return picked(start.width + i * step.width, start.height + i * step.height);
        };
        int on_tile = 0;
        for (int i = 0; i < length; ++i) {
            const Color drawn = frame.get(start.width + i * step.width, start.height + i * step.height);
            EXPECT_THAT(drawn, testing::AnyOf(picked_at(i - 1), picked_at(i), picked_at(i + 1)))
                << "pixel " << i;
            on_tile += drawn == ink('t') ? 1 : 0;
        }
        return on_tile;
    }

    TestEngine engine;
    DenseScreen* screen = new DenseScreen({1, 1});
    RenderSurface& surface = engine->add_surface(std::unique_ptr<DenseScreen>(screen));
    Layer layer = surface.scene().add_layer({.grid = Grid::orthogonal({8, 8})});
    std::shared_ptr<ScriptedMouse> mouse = std::make_shared<ScriptedMouse>();
};

TEST_F(Displays, ALogicalSizeIsCentredBetweenBarsThatNothingDrawsOn) {
    layer.add_sprite({.image = Image(picture("xabx/xxxx")), .position = {-1.0F, 0.0F}, .anchor = {}});

    surface.set_logical_size({2, 1});
    EXPECT_EQ(frame_at({6, 2}), "#aabb#/#aabb#");
    EXPECT_EQ(frame_at({2, 3}), "##/ab/##");
    EXPECT_EQ(surface.size(), (Size{2, 1}));

    surface.set_logical_size({2, 1}, Scaling::whole);
    EXPECT_EQ(frame_at({5, 3}), "aabb#/aabb#/#####");
}

TEST_F(Displays, APixelatedSurfaceKeepsWhatIsTurnedOnItsGrid) {
    layer.add_sprite({.image = Image(picture("abc/def")),
                      .position = {3.3F, 3.1F},
                      .scale = {1.3F, 1.3F},
                      .rotation = Angle::from_degrees(31)});
    surface.set_logical_size({6, 4}, Scaling::pixelated);
    const std::string small = frame_at({6, 4});
    std::string expected;
    for (int y = 0; y < 12; ++y) {
        expected += y == 0 ? "#" : "/#";
        for (int x = 0; x < 18; ++x) {
            expected += small[y / 3 * 7 + x / 3];
        }
        expected += "#";
    }

    EXPECT_EQ(frame_at({20, 12}), expected);
    EXPECT_NE(small.find('a'), std::string::npos);
    surface.set_logical_size({6, 4}, Scaling::whole);
    EXPECT_NE(frame_at({20, 12}), expected);
}

TEST_F(Displays, ATurnOfTheCameraANewFilterAndACellsTintAreEachDrawn) {
    layer.set_grid(Grid::orthogonal({1, 1}));
    layer.set_tile({}, surface.scene().define_tile({Image(Bitmap({1, 1}, colors::white))}));
    EXPECT_EQ(frame_at({2, 1}), "?#");
    layer.set_cell_tint({}, ink('a'));
    EXPECT_EQ(frame_at({2, 1}), "a#");
    surface.views()[0].set_filters({.flash = ink('b')});
    EXPECT_EQ(frame_at({2, 1}), "b#");
    surface.views()[0].camera().set_snapping(PixelSnapping::off);
    EXPECT_EQ(frame_at({2, 1}), "b#");
    surface.views()[0].camera().set_rotation(Angle::from_degrees(180));
    EXPECT_EQ(frame_at({2, 1}), "#b");
}

TEST_F(Displays, WithOneLogicalSideTheOtherFillsTheWindow) {
    surface.set_logical_size({0, 240}, Scaling::whole);

    frame_at({1280, 750});

    EXPECT_EQ(surface.size(), (Size{427, 240}));
}

TEST_F(Displays, PickingClippingAndDrawingAgreeWithinAPixelAtEveryDensityAndAfterResizing) {
    layer.set_tile({1, 1}, surface.scene().define_tile({.image = Image(Bitmap({8, 8}, ink('t')))}));
    surface.scene().set_background(ink('b'));
    View& view = surface.views()[0];
    surface.views().set_area(view, {0.25F, 0.0F, 0.75F, 1.0F});
    view.camera().set_zoom(1.5F);
    view.camera().set_position({11.3F, 12.6F});

    for (const float density : {1.0F, 1.25F, 2.0F}) {
        for (const auto& [size, logical] :
             {std::pair{Size{80, 60}, Size{}}, {{103, 57}, {}}, {{103, 57}, {40, 30}}}) {
            screen->density = density;
            surface.set_logical_size(logical);
            frame_at(size);
            SCOPED_TRACE(testing::Message() << density << ", " << size);

            // Along a row and down a column, both through the tile.
            const int on_tile = scan({0, size.height / 2}, {1, 0}, size.width) +
                                scan({size.width * 5 / 8, 0}, {0, 1}, size.height);
            EXPECT_GE(on_tile, logical == Size{} ? 24.0F * density - 2.0F : 44.0F);
        }
    }
}

TEST_F(Displays, ATileOutOfSightThatAReloadMakesLargerIsDrawn) {
    const Image image(picture("a"));
    layer.set_tile({-1, 0}, surface.scene().define_tile({.image = image}));
    EXPECT_EQ(frame_at({2, 1}), "##");

    image.replace(Bitmap({9, 8}, ink('b')));

    EXPECT_EQ(frame_at({2, 1}), "b#");
}

}  // namespace
}  // namespace tethys::test
