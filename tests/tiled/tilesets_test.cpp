#include "scene/simulation.hpp"
#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;

std::string letters_with(const std::string& contents, const std::string& attributes = "") {
    return R"(<tileset firstgid="1" name="set" tilewidth="2" tileheight="2" )" + attributes +
           R"(><image source="../sets/art/letters.png"/>)" + contents + "</tileset>";
}

std::string zstd_layer(const std::string& base64) {
    return R"(<layer width="2" height="2"><data encoding="base64" compression="zstd">)" + base64 +
           "</data></layer>";
}

TEST_F(Maps, ZstdIsReadAndMayNotInflatePastItsLayer) {
    EXPECT_EQ(shown(load(tileset + zstd_layer("KLUv/SAQgQAAAQAAAAIAAAAAAAAAAwAAgA=="))),
              "abef/cdgh/..ji/..lk");
    EXPECT_ERROR(load(zstd_layer("KLUv/aCghgEAAzUMAA==")), malformed, "has data for more than its 4 cells");
    EXPECT_ERROR(load(zstd_layer("KLUv/SAQgQAAAQAAAAIA")), malformed, "has damaged compressed data");
}

TEST_F(Maps, AnAnimatedTileStartsOnItsFirstFrameWhichMayBeAnotherTile) {
    const Scene scene = load(letters_with(R"(<tile id="0"><animation><frame tileid="3" duration="50"/>
                                             <frame tileid="1" duration="50"/></animation></tile>)") +
                             layer("1,0,0,0"));

    EXPECT_EQ(shown(scene, {0, 0, 2, 1}), "mn");
    detail::finish_step(scene, 50ms);
    EXPECT_EQ(shown(scene, {0, 0, 2, 1}), "ef");

    const std::string lost_frame =
        R"(<tile id="0"><animation><frame tileid="9" duration="1"/></animation></tile>)";
    EXPECT_EQ(shown(load(letters_with(lost_frame) + layer("1,0,0,0")), {0, 0, 2, 1}), "ab");
}

TEST_F(Maps, AnAnimatedTileStopsForGoodOnAFrameOfNoLength) {
    const Scene scene = load(letters_with(R"(<tile id="0"><animation><frame tileid="3" duration="50"/>
        <frame tileid="1" duration="0"/><frame tileid="0" duration="50"/></animation></tile>)") +
                             layer("1,0,0,0"));

    EXPECT_EQ(shown(scene, {0, 0, 2, 1}), "mn");
    for (int step = 0; step < 3; ++step) {
        detail::finish_step(scene, 50ms);
        EXPECT_EQ(shown(scene, {0, 0, 2, 1}), "ef");
    }
}

TEST_F(Maps, ATileMayBeAPartOfAnImageOrEmbeddedAndDrawnAtTheSizeOfTheGrid) {
    const Scene scene = load(R"(<tileset firstgid="1" tilerendersize="grid">
        <tile id="0" x="1" y="2" width="2" height="1"><image source="../sets/art/letters.png"/></tile>
        <tile id="1"><image format="png"><data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMoDJ0KAAKWAVzodOzcAAAAAElFTkSuQmCC</data></image></tile>
        </tileset>)" + layer("1,2,0,0"));

    EXPECT_EQ(shown(scene, {0, 0, 4, 2}), "jmqq/jmqq");
}

TEST_F(Maps, CollisionShapesAreReadWithTheirClassesOnEitherGrid) {
    const std::string shapes =
        R"(<tile id="0"><objectgroup><object class="spike" x="0" y="0"><polygon points="0,0 2,0 0,2"/></object></objectgroup></tile>)";

    const Scene flat = load(letters_with(shapes) + layer("0,1,0,0"));
    const CollisionShape spike = flat.layer("ground").collision_shapes({1, 0}).at(0);
    EXPECT_EQ(spike.type, "spike");
    EXPECT_THAT(spike.shape.points,
                testing::ElementsAre(Vec2{2.0F, 0.0F}, Vec2{4.0F, 0.0F}, Vec2{2.0F, 2.0F}));

    const Scene slanted =
        load(letters_with(R"(<grid orientation="isometric" width="2" height="2"/>)" + shapes));
    EXPECT_THAT(slanted.definition(slanted.tile("set", 0)).collision_shapes.at(0).shape.points,
                testing::ElementsAre(Vec2{1.0F, 0.0F}, Vec2{2.0F, 1.0F}, Vec2{0.0F, 1.0F}));
}

TEST_F(Maps, AWangSetPaintsWithTheTurnsThatItsTilesetAllows) {
    // A crossing, and a road that ends after coming in from the top.
    const Scene scene =
        load(letters_with(R"(<transformations rotate="1"/><wangsets><wangset name="roads" type="edge">
        <wangcolor name="road"/><wangtile tileid="1" wangid="1,0,1,0,1,0,1,0"/><wangtile tileid="0" wangid="1,0,0,0,0,0,0,0"/>
        </wangset></wangsets>)") +
             layer("0,0,0,0"));
    const Layer ground = scene.layer("ground");

    ground.paint_terrain({}, "roads", "road");

    EXPECT_EQ(ground.tile({}).id, scene.tile("set", 1).id);
    EXPECT_EQ(shown(scene, {0, 2, 2, 2}), "ab/cd");
    EXPECT_EQ(shown(scene, {-2, 0, 2, 2}), "ca/db");
    EXPECT_EQ(shown(scene, {2, 0, 2, 2}), "bd/ac");
    EXPECT_FALSE(ground.tile({1, 1}));
}

}  // namespace
}  // namespace tethys::test
