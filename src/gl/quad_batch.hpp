#pragma once

#include <array>
#include <span>
#include <vector>

#include <tethys/draw/blend_mode.hpp>
#include <tethys/gl/gl_renderer.hpp>

#include "draw/stamp.hpp"
#include "gl/program.hpp"
#include "gl/quad.hpp"

namespace tethys::detail::gl {

/// Collects quads for as long as one draw call can draw them, and keeps the state that they share.
class QuadBatch {
public:
    QuadBatch(const Api& gl, GlStatistics& statistics);

    /// Forgets what a failed frame may have left.
    void discard();

    /// After something else has bound its own.
    void bind_buffers() const;

    /// These three draw what is waiting first.
    void use(const Program& program, Size frame);
    void set_blend_mode(BlendMode mode);
    /// Also leaves no texture bound, so that any can be drawn into.
    void free_slots();

    BlendMode blend_mode() const { return blend_; }

    bool has_slot_for(GLuint texture) const {
        return used_slots_ < units::slot_count || std::ranges::count(slots_, texture) > 0;
    }

    /// Binds `texture` if it is not. If the slots are full, those returned before are no longer good.
    std::uint32_t slot_for(GLuint texture) {
        for (int slot = 0; slot < used_slots_; ++slot) {
            if (slots_[slot] == texture) {
                return slot;
            }
        }
        return bind(texture);
    }

    /// The number of `plane`, whose slots are set here from `textures`. It is good until the next call.
    std::uint32_t plane_for(Plane plane, std::span<const GLuint> textures);

    /// To be filled in.
    Quad& add() {
        if (count_ >= limit_) {
            flush();
        }
        return quads_[count_++];
    }

    /// The same for a run of tiles.
    Quad& add_run(int cells);

    /// Draws them at once, straight from the display list.
    void draw_stamps(std::span<const Stamp> stamps, const PixelRect& clip, const StampPlaces& places);

    void flush();

private:
    static constexpr int capacity = 8192;

    /// Each instance of a draw call has as many quads as its longest run, and the spare ones are shrunk to
    /// nothing. This many of those cost the GPU about what another draw call would.
    static constexpr int spare_quads = 16384;

    void describe(const Object& layout, GLsizei stride, std::array<std::size_t, 4> offsets);
    void draw(std::span<const std::byte> instances, int count, int quads_each);
    std::uint32_t bind(GLuint texture);
    static int limit_for(int longest_run, int extra_quads);

    const Api& gl_;
    GlStatistics& statistics_;
    Object layout_{gl_.GenVertexArrays, gl_.DeleteVertexArrays};
    Object stamp_layout_{gl_.GenVertexArrays, gl_.DeleteVertexArrays};
    Object indices_{gl_.GenBuffers, gl_.DeleteBuffers};
    Object instances_{gl_.GenBuffers, gl_.DeleteBuffers};

    std::vector<Quad> quads_{capacity};
    int count_ = 0;
    int limit_ = capacity;
    int longest_run_ = 1;
    /// The cells of the runs so far, beyond one each.
    int extra_quads_ = 0;

    const Program* program_ = nullptr;
    BlendMode blend_ = BlendMode::normal;
    std::array<GLuint, units::slot_count> slots_{};
    int used_slots_ = 0;
    std::vector<Plane> planes_;
};

}  // namespace tethys::detail::gl
