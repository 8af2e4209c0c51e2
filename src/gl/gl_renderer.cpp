#include <tethys/core/error.hpp>
#include <tethys/gl/gl_renderer.hpp>

#include "core/checks.hpp"
#include "gl/session.hpp"

namespace tethys {

GlRenderer::GlRenderer(int msaa_samples) {
    detail::require_in_range(msaa_samples, 1, max_samples, "the number of samples");
    try {
        session_ =
            std::make_unique<detail::gl::Session>(detail::gl::make_any_offscreen_context, msaa_samples);
    } catch (const Error& reason) {
        detail::gl::throw_cannot_start(reason);
    }
}

GlRenderer::GlRenderer(GlRenderer&& other) noexcept = default;
GlRenderer& GlRenderer::operator=(GlRenderer&& other) noexcept = default;
GlRenderer::~GlRenderer() = default;

bool GlRenderer::render(const DisplayList& frame) { return session_->render(frame); }
Bitmap GlRenderer::pixels() { return session_->pixels(); }
const std::string& GlRenderer::driver() const { return session_->driver(); }
GlStatistics GlRenderer::statistics() const { return session_->statistics(); }
void GlRenderer::measure_with(const TelemetrySource& source) { session_->measure_with(source); }

}  // namespace tethys
