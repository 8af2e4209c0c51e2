#include "gl/device.hpp"

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "gl/painter.hpp"

namespace tethys::detail::gl {
namespace {

Object make_repeating_sampler(const Api& gl, GLint filter) {
    Object sampler(gl.GenSamplers, gl.DeleteSamplers);
    gl.SamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, filter);
    gl.SamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, filter);
    return sampler;
}

}  // namespace

Device::Device(Context& context, int samples)
    : gl_(context),
      samples_(std::min(samples, gl_.max_samples)),
      samplers_{make_repeating_sampler(gl_, GL_NEAREST), make_repeating_sampler(gl_, GL_LINEAR)} {
    // WebGL refuses to draw while the shader's integer texture is missing.
    tiles_.make_room(TilePalette({}));
}

void Device::render(const Recording& recording) {
    statistics_ = {};
    batch_.discard();
    group_sheets_.clear();
    drop_unused();

    std::unique_ptr<Sheet> sheet = std::move(frame_);
    if (recording.size.width == 0 || recording.size.height == 0) {
        return;
    }
    prepare(recording);
    if (!sheet || sheet->size() != recording.size) {
        sheet = sheets_.take(recording.size);
    }
    paint(recording, *sheet);
    frame_ = std::move(sheet);
}

void Device::drop_unused() {
    if (normals_) {
        sheets_.give_back(std::move(normals_));
    }
    if (filters_) {
        filters_->next_frame();
    }
    sheets_.next_frame();
    tiles_.next_frame();
    if (textures_.next_frame()) {
        tiles_.clear();
    }
    std::erase_if(effects_, [](const auto& effect) { return effect.second.code.expired(); });
}

/// Compiles the shaders and draws the render targets that a frame uses for the first time.
void Device::prepare(const Recording& recording) {
    for (const auto& code : recording.shader_codes) {
        if (!effects_.contains(code->version)) {
            effects_[code->version] = {code, std::make_unique<Program>(gl_, code.get(), samples_ > 1)};
        }
    }
    for (const TextureUse& use : recording.textures) {
        const DisplayList* const drawing = use.texture->drawing();
        if (drawing != nullptr && !use.texture->bounds().empty() && !textures_.has_sheet(*use.texture)) {
            prepare(drawing->recording());
            std::unique_ptr<Sheet> sheet = sheets_.take(drawing->size());
            paint(drawing->recording(), *sheet);
            sheet->settle();
            textures_.set_sheet(*use.texture, std::move(sheet));
        }
    }
}

void Device::paint(const Recording& recording, const Sheet& sheet) {
    textures_.follow_edits(recording.textures);
    const PixelRect all{0, 0, recording.size.width, recording.size.height};
    sheet.bind();
    sheet.clear(all, recording.background);
    Painter(*this, recording, sheet).paint();
    sheet.resolve(all);
}

bool Device::lost() const {
    const GLenum error = gl_.GetError();
    if (error == context_lost || (gl_.reset_status != nullptr && gl_.reset_status() != GL_NO_ERROR)) {
        return true;
    }
    if (error != GL_NO_ERROR) {
        throw Error(ErrorCode::platform,
                    error == GL_OUT_OF_MEMORY
                        ? "the graphics driver is out of memory"
                        : fmt::format("the graphics driver reports OpenGL error {:#x}", error));
    }
    return false;
}

}  // namespace tethys::detail::gl
