#pragma once

#include "draw/recording.hpp"
#include "gl/program.hpp"

namespace tethys::detail::gl {

/// Draws meshes, which are all that is not made of quads.
class MeshPainter {
public:
    explicit MeshPainter(const Api& gl);

    /// With one draw call, which leaves its own program and buffers bound. `source` is where the picture is
    /// in the texture of that slot.
    void draw(const Recording& recording, const Triangles& mesh, const PixelRect& clip, int slot,
              const PixelRect& source) const;

private:
    const Api& gl_;
    LinkedProgram program_;
    GLint frame_size_ = program_.location("frame_size");
    GLint page_ = program_.location("page");
    GLint source_ = program_.location("source");
    GLint filtered_ = program_.location("filtered");
    Object layout_{gl_.GenVertexArrays, gl_.DeleteVertexArrays};
    Object corners_{gl_.GenBuffers, gl_.DeleteBuffers};
    Object indices_{gl_.GenBuffers, gl_.DeleteBuffers};
};

}  // namespace tethys::detail::gl
