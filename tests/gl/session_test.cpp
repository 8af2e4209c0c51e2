// Drivers that misbehave: a real one, with some of its answers changed.

#include <cstring>

#include <tethys/assets/resource_cache.hpp>

#include "gl/api.hpp"
#include "gl/session.hpp"
#include "raster/random_frame.hpp"
#include "support/each_renderer.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using detail::gl::Context;
using detail::gl::Session;

struct Faults {
    bool lost = false;
    int refusals = 0;
    int max_side = 0;
    const char* name = nullptr;
};

class FaultyContext final : public Context {
public:
    /// OpenGL's functions carry no pointer of ours.
    static inline Faults faults;

    static std::unique_ptr<Context> make() {
        if (faults.refusals-- > 0) {
            throw Error(ErrorCode::platform, "resetting");
        }
        faults.lost = false;
        return std::make_unique<FaultyContext>();
    }

    bool make_current() override { return real_->make_current(); }
    void release() override { real_->release(); }

    void* function(const char* name) override {
        const auto replace = [&](const char* which, auto& original, auto* replacement) {
            original = reinterpret_cast<decltype(replacement)>(real_->function(which));
            return std::strcmp(name, which) == 0 ? reinterpret_cast<void*>(replacement) : nullptr;
        };
        for (void* const found :
             {replace("glGetError", real_error, error), replace("glGetIntegerv", real_integer, integer),
              replace("glGetString", real_string, string)}) {
            if (found) {
                return found;
            }
        }
        return real_->function(name);
    }

private:
    static GLenum error() { return faults.lost ? 0x0507 : real_error(); }

    static void integer(GLenum name, GLint* value) {
        real_integer(name, value);
        *value = name == GL_MAX_TEXTURE_SIZE && faults.max_side > 0 ? faults.max_side : *value;
    }

    static const GLubyte* string(GLenum name) {
        return name == GL_RENDERER && faults.name != nullptr ? reinterpret_cast<const GLubyte*>(faults.name)
                                                             : real_string(name);
    }

    static inline PFNGLGETERRORPROC real_error = nullptr;
    static inline PFNGLGETINTEGERVPROC real_integer = nullptr;
    static inline PFNGLGETSTRINGPROC real_string = nullptr;
    std::unique_ptr<Context> real_ = detail::gl::make_any_offscreen_context();
};

struct FaultyDriver : testing::Test {
    Faults& faults = FaultyContext::faults = {};
};

TEST_F(FaultyDriver, ALostContextIsReplacedAndAllIsRebuiltFromTheList) {
    Canvas canvas({120, 90});
    const Shader shader(
        "uniform sampler2D extra;\nvec4 effect(vec2 uv) { return source(uv.yx) * texture(extra, uv); }", "s");
    shader.set("extra", Image(picture("ab/cd")));
    canvas.draw_image(Image(RandomFrame(3, {120, 90}, 60).record()), {}, shader);
    const DisplayList list = canvas.finish();
    Session session(FaultyContext::make, 1);
    session.render(list);
    const Bitmap before = session.pixels();
    const GlStatistics first = session.statistics();
    ASSERT_GT(first.images_uploaded * first.tile_blocks_uploaded, 0);

    faults.lost = true;

    EXPECT_TRUE(session.render(list));
    EXPECT_EQ(session.statistics().images_uploaded, first.images_uploaded);
    EXPECT_EQ(session.statistics().tile_blocks_uploaded, first.tile_blocks_uploaded);
    EXPECT_TRUE(same_pixels(session.pixels(), before));
}

TEST_F(FaultyDriver, FramesAreSkippedUntilTheDriverGivesAContextAgain) {
    const DisplayList list = Canvas({2, 1}, ink('a')).finish();
    Session session(FaultyContext::make, 1);
    session.render(list);

    faults = {.lost = true, .refusals = 2};

    EXPECT_EQ(session.pixels().size(), Size{});
    EXPECT_FALSE(session.render(list));
    EXPECT_FALSE(session.render(list));
    EXPECT_TRUE(session.render(list));
    EXPECT_EQ(text_of(session.pixels()), "aa");
}

TEST_F(FaultyDriver, AnImageOverTheLimitIsRefusedByName) {
    const ScratchFolder folder;
    Bitmap({2049, 1}, ink('a')).save_png(folder.path() + "/wide.png");
    ResourceCache cache;
    cache.mounts().mount(folder.path());
    Canvas canvas({2, 1});
    canvas.draw_image(Image::load(cache, "wide.png"), Vec2{});
    faults.max_side = 2048;
    Session session(FaultyContext::make, 1);

    EXPECT_ERROR(session.render(canvas.finish()), limit_exceeded,
                 "wide.png: is 2049x1 pixels, and this graphics driver's limit is 2048 a side");
    EXPECT_ERROR(session.render(Canvas({1, 2049}).finish()), limit_exceeded,
                 "a frame would be 1x2049 pixels");
}

TEST_F(FaultyDriver, OnlyASoftwareOneIsTurnedDownByDefault) {
    faults.name = "llvmpipe (LLVM 15.0.6, 256 bits)";
    EXPECT_ERROR(Session(FaultyContext::make, 1, Session::Drivers::hardware), unsupported,
                 "only a software driver (llvmpipe");

    faults.name = "AMD Radeon Graphics (radeonsi, LLVM 15.0.6)";
    EXPECT_THAT(Session(FaultyContext::make, 1, Session::Drivers::hardware).driver(),
                testing::StartsWith("AMD Radeon"));
}

}  // namespace
}  // namespace tethys::test
