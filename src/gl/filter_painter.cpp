#include "gl/filter_painter.hpp"

#include <cstring>

#include <tethys/draw/filters.hpp>

namespace tethys::detail {
namespace embedded {
std::string_view filter_vertex_shader();
std::string_view filter_fragment_shader();
}  // namespace embedded

namespace gl {

class FilterPainter::Passes {
public:
    Passes(FilterPainter& painter, const Recording& recording, const Picture& sheet, GLuint normals)
        : painter_(painter), gl_(painter.gl_), recording_(recording), sheet_(sheet), normals_(normals) {}

    Picture operator()(const auto& /*needs no passes*/) const { return sheet_; }

    Picture operator()(const Recolor& matrix) const {
        std::array<float, 20> columns{};
        for (std::size_t index = 0; index < columns.size(); ++index) {
            columns[index] = matrix.rows[5 * (index % 4) + index / 4];
        }
        gl_.Uniform4fv(painter_.numbers_, 5, columns.data());
        return run(Step::recolor, sheet_);
    }

    Picture operator()(const SwapColors& palette) const {
        std::array<GLuint, 2 * Filters::max_swaps> words{};
        const auto swaps = recording_.swaps_of(palette);
        std::memcpy(words.data(), swaps.data(), swaps.size_bytes());
        const auto count = static_cast<int>(palette.count);
        gl_.Uniform4uiv(painter_.swaps_, (count + 1) / 2, words.data());
        return run(Step::swap_colors, sheet_, {count});
    }

    Picture operator()(const Shaded& light) const {
        const std::array numbers{light.across.x, light.across.y, light.down.x, light.down.y,
                                 light.origin.x, light.origin.y, 0.0F,         0.0F};
        gl_.Uniform4fv(painter_.numbers_, 2, numbers.data());
        return run(Step::shade, sheet_, {}, normals_);
    }

    Picture operator()(const Blur& blur) const { return blurred(sheet_, blur); }

    Picture operator()(const Outlined& outline) const {
        const Picture shape = run(Step::silhouette, sheet_, {0, 0, static_cast<int>(outline.color)});
        return run(Step::over_other, sheet_, {}, both_ways(Step::thicken, shape, outline.width).texture);
    }

    Picture operator()(const Shadowed& shadow) const {
        const Picture shape =
            run(Step::silhouette, sheet_, {shadow.x, shadow.y, static_cast<int>(shadow.color)});
        return run(Step::over_other, sheet_, {}, blurred(shape, shadow.blur).texture);
    }

    Picture operator()(const Glow& glow) const {
        const Picture light = run(Step::light, sheet_, {glow.threshold, glow.gain()});
        return run(Step::plus_other, sheet_, {glow.strength}, blurred(light, glow.blur).texture);
    }

private:
    Picture run(Step step, const Picture& from, std::array<int, 4> wholes = {}, GLuint other = 0) const {
        return painter_.run(step, from, from.area, wholes, other);
    }

    Picture both_ways(Step step, const Picture& from, int taps) const {
        return taps == 0 ? from : run(step, run(step, from, {1, 0, taps}), {0, 1, taps});
    }

    Picture blurred(const Picture& from, const Blur& blur) const {
        gl_.Uniform1iv(painter_.weights_, blur.taps + 1, blur.weights.data());
        if (blur.cell_bits == 0) {
            return both_ways(Step::weigh, from, blur.taps);
        }
        // One more on each side, as all squares beyond that are the same as it.
        const PixelRect& area = from.area;
        const int bits = blur.cell_bits;
        const PixelRect cells =
            PixelRect::from_edges(area.x >> bits, area.y >> bits, ((area.right() - 1) >> bits) + 3,
                                  ((area.bottom() - 1) >> bits) + 3);
        const Picture small = painter_.run(Step::shrink, from, cells, {1 << bits});
        return painter_.run(Step::stretch, both_ways(Step::weigh, small, blur.taps), area, {1 << bits});
    }

    FilterPainter& painter_;
    const Api& gl_;
    const Recording& recording_;
    Picture sheet_;
    GLuint normals_;
};

FilterPainter::FilterPainter(const Api& gl, GlStatistics& statistics)
    : gl_(gl),
      statistics_(statistics),
      program_(gl, embedded::filter_vertex_shader(), embedded::filter_fragment_shader(), nullptr) {}

bool FilterPainter::needs_passes(const SheetFilter& filter) {
    return filter.kind.index() != 0 && filter.as<Masked>() == nullptr && filter.as<Enlarged>() == nullptr;
}

GLuint FilterPainter::apply(const Recording& recording, const SheetFilter& filter, const PixelRect& bounds,
                            GLuint sheet, GLuint normals) {
    put_sheets_back();
    // The squares of a blur need that much.
    constexpr int least_side = 8;
    sheet_size_ = {std::max(recording.size.width, least_side), std::max(recording.size.height, least_side)};
    gl_.UseProgram(program_.name());
    gl_.Uniform1i(other_, 1);
    gl_.BindVertexArray(layout_.name());
    gl_.BlendFunc(GL_ONE, GL_ZERO);
    return std::visit(Passes(*this, recording, {sheet, bounds}, normals), filter.kind).texture;
}

FilterPainter::Picture FilterPainter::run(Step step, const Picture& from, const PixelRect& area,
                                          std::array<int, 4> wholes, GLuint other) {
    const bool reads_first =
        sheets_[0] && (sheets_[0]->texture() == from.texture || sheets_[0]->texture() == other);
    std::unique_ptr<Sheet>& to = sheets_[reads_first ? 1 : 0];
    if (!to) {
        to = pool_.take(sheet_size_);
    }
    to->bind();
    bind_texture(gl_, 0, from.texture);
    bind_texture(gl_, 1, other != 0 ? other : from.texture);
    gl_.Uniform1i(step_, static_cast<int>(step));
    gl_.Uniform4iv(
        limits_, 1,
        std::array{from.area.x, from.area.y, from.area.right() - 1, from.area.bottom() - 1}.data());
    gl_.Uniform4iv(wholes_, 1, wholes.data());
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Scissor(area.x, area.y, area.width, area.height);
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
    gl_.Disable(GL_SCISSOR_TEST);
    bind_texture(gl_, 0, 0);
    bind_texture(gl_, 1, 0);
    ++statistics_.draw_calls;
    return {to->texture(), area};
}

void FilterPainter::put_sheets_back() {
    for (std::unique_ptr<Sheet>& sheet : sheets_) {
        if (sheet) {
            pool_.give_back(std::move(sheet));
        }
    }
}

void FilterPainter::next_frame() {
    put_sheets_back();
    pool_.next_frame();
}

}  // namespace gl
}  // namespace tethys::detail
