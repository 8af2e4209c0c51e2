#include "gl/quad_batch.hpp"

#include <algorithm>
#include <cstddef>

#include "draw/tiles.hpp"

namespace tethys::detail::gl {
namespace {

std::vector<GLushort> corners_of_a_block() {
    std::vector<GLushort> indices;
    for (int quad = 0; quad < TileBlock::side * TileBlock::side; ++quad) {
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            indices.push_back(static_cast<GLushort>(4 * quad + corner));
        }
    }
    return indices;
}

/// What the source and the frame are multiplied by.
std::pair<GLenum, GLenum> factors_of(BlendMode mode) {
    switch (mode) {
        case BlendMode::add: return {GL_ONE, GL_ONE};
        case BlendMode::multiply: return {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA};
        case BlendMode::screen: return {GL_ONE, GL_ONE_MINUS_SRC_COLOR};
        case BlendMode::erase: return {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA};
        case BlendMode::normal: break;
    }
    return {GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
}

}  // namespace

QuadBatch::QuadBatch(const Api& gl, GlStatistics& statistics) : gl_(gl), statistics_(statistics) {
    const std::vector<GLushort> indices = corners_of_a_block();
    gl.BindBuffer(GL_ARRAY_BUFFER, instances_.name());
    // WebGL wants every input fed, so those that a stamp lacks are given its start again.
    describe(stamp_layout_, sizeof(Stamp), {0, offsetof(Stamp, tint), 0, 0});
    describe(layout_, sizeof(Quad),
             {0, offsetof(Quad, tint), offsetof(Quad, place), offsetof(Quad, place) + 16});
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                  indices.data(), GL_STATIC_DRAW);
    set_blend_mode(blend_);
}

void QuadBatch::describe(const Object& layout, GLsizei stride, std::array<std::size_t, 4> offsets) {
    gl_.BindVertexArray(layout.name());
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    for (GLuint attribute = 0; const GLint words : {4, 2, 4, 2}) {
        gl_.EnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const auto* const offset = reinterpret_cast<const void*>(offsets[attribute]);
        gl_.VertexAttribIPointer(attribute, words, GL_UNSIGNED_INT, stride, offset);
        gl_.VertexAttribDivisor(attribute++, 1);
    }
}

void QuadBatch::bind_buffers() const {
    gl_.BindVertexArray(layout_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, instances_.name());
}

void QuadBatch::discard() {
    count_ = 0;
    free_slots();
}

void QuadBatch::use(const Program& program, Size frame) {
    flush();
    program_ = &program;
    program.use(frame);
}

void QuadBatch::set_blend_mode(BlendMode mode) {
    flush();
    blend_ = mode;
    const auto [source, frame] = factors_of(mode);
    gl_.BlendFunc(source, frame);
}

void QuadBatch::free_slots() {
    flush();
    for (; used_slots_ > 0; --used_slots_) {
        bind_texture(gl_, used_slots_ - 1, 0);
    }
    planes_.clear();
}

std::uint32_t QuadBatch::bind(GLuint texture) {
    if (used_slots_ == units::slot_count) {
        free_slots();
    }
    bind_texture(gl_, used_slots_, texture);
    slots_[used_slots_] = texture;
    return used_slots_++;
}

std::uint32_t QuadBatch::plane_for(Plane plane, std::span<const GLuint> textures) {
    const auto unbound = [&](GLuint texture) {
        return std::count(slots_.begin(), slots_.begin() + used_slots_, texture) == 0;
    };
    if (used_slots_ + std::ranges::count_if(textures, unbound) > units::slot_count ||
        planes_.size() == max_planes) {
        free_slots();
    }
    for (std::size_t index = 0; index < textures.size(); ++index) {
        plane.slots |= static_cast<int>(slot_for(textures[index]) << (3 * index));
    }
    const auto number = static_cast<std::uint32_t>(std::ranges::find(planes_, plane) - planes_.begin());
    if (number == planes_.size()) {
        planes_.push_back(plane);
    }
    return number;
}

int QuadBatch::limit_for(int longest_run, int extra_quads) {
    return longest_run == 1 ? capacity : std::min(capacity, (extra_quads + spare_quads) / (longest_run - 1));
}

Quad& QuadBatch::add_run(int cells) {
    if (count_ >= limit_for(std::max(longest_run_, cells), extra_quads_ + cells - 1)) {
        flush();
    }
    longest_run_ = std::max(longest_run_, cells);
    extra_quads_ += cells - 1;
    limit_ = limit_for(longest_run_, extra_quads_);
    return quads_[count_++];
}

void QuadBatch::draw_stamps(std::span<const Stamp> stamps, const PixelRect& clip, const StampPlaces& places) {
    flush();
    program_->set_stamp_clip(clip);
    program_->set_stamp_places(places);
    gl_.BindVertexArray(stamp_layout_.name());
    draw(std::as_bytes(stamps), static_cast<int>(stamps.size()), 1);
    gl_.BindVertexArray(layout_.name());
    program_->set_stamp_clip({});
}

void QuadBatch::draw(std::span<const std::byte> instances, int count, int quads_each) {
    // New storage each time, so that the driver need not wait for the GPU to finish with the last.
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size()), instances.data(),
                   GL_STREAM_DRAW);
    gl_.DrawElementsInstanced(GL_TRIANGLES, 6 * quads_each, GL_UNSIGNED_SHORT, nullptr, count);
    ++statistics_.draw_calls;
}

void QuadBatch::flush() {
    if (count_ > 0) {
        if (!planes_.empty()) {
            program_->set_planes(planes_);
        }
        draw(std::as_bytes(std::span(quads_).first(count_)), count_, longest_run_);
    }
    count_ = 0;
    limit_ = capacity;
    longest_run_ = 1;
    extra_quads_ = 0;
}

}  // namespace tethys::detail::gl
