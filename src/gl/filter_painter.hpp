#pragma once

#include <array>
#include <memory>

#include <tethys/gl/gl_renderer.hpp>

#include "draw/recording.hpp"
#include "gl/program.hpp"
#include "gl/sheet.hpp"

namespace tethys::detail::gl {

/// Filters the sheets of groups, in passes between two sheets of its own.
class FilterPainter {
public:
    FilterPainter(const Api& gl, GlStatistics& statistics);

    /// False if drawing a quad in the right way is all that it takes.
    static bool needs_passes(const SheetFilter& filter);

    /// Gives a texture that has the result in `bounds`, until the next call. It leaves its own program, sheet
    /// and blending in force, and no texture in the slots, which must be free.
    GLuint apply(const Recording& recording, const SheetFilter& filter, const PixelRect& bounds, GLuint sheet,
                 GLuint normals);

    void next_frame();

private:
    /// As filter.frag numbers them.
    enum class Step : std::uint8_t {
        recolor,
        swap_colors,
        silhouette,
        thicken,
        weigh,
        shrink,
        stretch,
        light,
        over_other,
        plus_other,
        shade
    };

    /// A texture, and where it has pixels.
    struct Picture {
        GLuint texture;
        PixelRect area;
    };

    class Passes;

    void put_sheets_back();

    /// Draws `area` of a sheet that is neither of the two that it reads.
    Picture run(Step step, const Picture& from, const PixelRect& area, std::array<int, 4> wholes,
                GLuint other = 0);

    const Api& gl_;
    GlStatistics& statistics_;
    LinkedProgram program_;
    GLint step_ = program_.location("step_number");
    GLint other_ = program_.location("other");
    GLint limits_ = program_.location("limits");
    GLint wholes_ = program_.location("wholes");
    GLint numbers_ = program_.location("numbers");
    GLint weights_ = program_.location("weights");
    GLint swaps_ = program_.location("swaps");
    Object layout_{gl_.GenVertexArrays, gl_.DeleteVertexArrays};
    SheetPool pool_{gl_, 1};
    Size sheet_size_;
    /// Null until a pass of the latest filter has needed them.
    std::array<std::unique_ptr<Sheet>, 2> sheets_;
};

}  // namespace tethys::detail::gl
