#include "gl/mesh_painter.hpp"

#include <cstddef>

namespace tethys::detail {
namespace embedded {
std::string_view mesh_vertex_shader();
std::string_view mesh_fragment_shader();
}  // namespace embedded

namespace gl {

MeshPainter::MeshPainter(const Api& gl)
    : gl_(gl), program_(gl, embedded::mesh_vertex_shader(), embedded::mesh_fragment_shader(), nullptr) {
    gl.BindVertexArray(layout_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, corners_.name());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    gl.EnableVertexAttribArray(0);
    gl.EnableVertexAttribArray(1);
    gl.VertexAttribIPointer(0, 4, GL_UNSIGNED_INT, sizeof(Corner), nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* const color = reinterpret_cast<const void*>(offsetof(Corner, color));
    gl.VertexAttribIPointer(1, 1, GL_UNSIGNED_INT, sizeof(Corner), color);
}

void MeshPainter::draw(const Recording& recording, const Triangles& mesh, const PixelRect& clip, int slot,
                       const PixelRect& source) const {
    const auto upload = [this](GLenum buffer, auto items) {
        gl_.BufferData(buffer, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
    };
    gl_.UseProgram(program_.name());
    gl_.Uniform2fv(frame_size_, 1, std::array{recording.size.to_vec2().x, recording.size.to_vec2().y}.data());
    gl_.Uniform4fv(
        source_, 1,
        std::array{source.position().x, source.position().y, source.size().x, source.size().y}.data());
    gl_.Uniform1i(page_, slot);
    gl_.Uniform1i(filtered_, mesh.sampling == Sampling::bilinear ? 1 : 0);
    gl_.BindVertexArray(layout_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, corners_.name());
    upload(GL_ARRAY_BUFFER, recording.corners_of(mesh));
    upload(GL_ELEMENT_ARRAY_BUFFER, recording.indices_of(mesh));
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Scissor(clip.x, clip.y, clip.width, clip.height);
    gl_.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(mesh.index_count), GL_UNSIGNED_INT, nullptr,
                              1);
    gl_.Disable(GL_SCISSOR_TEST);
}

}  // namespace gl
}  // namespace tethys::detail
