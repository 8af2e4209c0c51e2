#include "gl/program.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::detail {
namespace embedded {
std::string_view quad_vertex_shader();
std::string_view quad_fragment_shader();
}  // namespace embedded

namespace gl {
namespace {

std::string preamble(Dialect dialect) {
    return dialect == Dialect::es
               ? "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
               : "#version 330 core\n";
}

std::string fragment_text(const ShaderCode* effect) {
    const std::string_view ours = embedded::quad_fragment_shader();
    return effect ? fmt::format("#define TETHYS_EFFECT\n{}\n#line 1\n{}\n", ours, effect->text)
                  : std::string(ours);
}

std::string read_log(PFNGLGETSHADERINFOLOGPROC get_log, GLuint name) {
    std::array<char, 2048> log{};
    get_log(name, static_cast<GLsizei>(log.size()), nullptr, log.data());
    return std::string(trim(log.data()));
}

[[noreturn]] void throw_log(const std::string& message, const ShaderCode* effect) {
    if (!effect) {
        throw Error(ErrorCode::platform,
                    fmt::format("the driver cannot compile Tethys's own shaders: {}", message));
    }
    throw Error(ErrorCode::malformed, {effect->file, line_in_log(message)},
                fmt::format("the shader does not compile: {}", message));
}

}  // namespace

int line_in_log(std::string_view log) {
    // Mesa writes "0:12(5): error", NVIDIA "0(12) : error" and most others "ERROR: 0:12:". Warnings may come
    // first.
    while (!log.empty()) {
        const std::string text = to_lower(log.substr(0, log.find('\n')));
        const std::size_t mark = std::min(text.find("0:"), text.find("0("));
        int line = 0;
        if (mark != std::string::npos && text.find("error") != std::string::npos) {
            std::from_chars(&text[mark + 2], text.data() + text.size(), line);
        }
        if (line > 0) {
            return line;
        }
        log.remove_prefix(std::min(text.size() + 1, log.size()));
    }
    return 0;
}

LinkedProgram::LinkedProgram(const Api& gl, std::string_view vertex, std::string_view fragment,
                             const ShaderCode* effect)
    : LinkedProgram(gl) {
    attach(GL_VERTEX_SHADER, preamble(gl.dialect).append(vertex), nullptr);
    attach(GL_FRAGMENT_SHADER, preamble(gl.dialect).append(fragment), effect);
    link(effect);
}

Program::Program(const Api& gl, const ShaderCode* effect, bool multisampled)
    : gl_(gl), linked_(gl, embedded::quad_vertex_shader(), fragment_text(effect), effect) {
    frame_size_ = location("tethys_frame_size");
    planes_ = location("tethys_planes");
    palettes_ = location("tethys_palettes");
    stamp_clip_ = location("tethys_stamp_clip");
    stamp_places_ = location("tethys_stamp_places");
    std::array<GLint, units::slot_count> slots{};
    std::iota(slots.begin(), slots.end(), 0);
    gl.UseProgram(linked_.name());
    gl.Uniform1iv(location("tethys_slots"), units::slot_count, slots.data());
    gl.Uniform1i(location("tethys_tile_data"), units::tile_data);
    gl.Uniform1i(location("tethys_multisampled"), multisampled ? 1 : 0);

    for (const Uniform& uniform : effect ? std::span(effect->uniforms) : std::span<const Uniform>()) {
        locations_.push_back(location(uniform.name.c_str()));
        if (uniform.type == Uniform::Type::image) {
            gl.Uniform1i(locations_.back(), units::first_user_image + uniform.first);
        }
    }
}

void LinkedProgram::attach(GLenum stage, const std::string& text, const ShaderCode* effect) const {
    const GLuint shader = gl_.CreateShader(stage);
    const char* const letters = text.c_str();
    gl_.ShaderSource(shader, 1, &letters, nullptr);
    gl_.CompileShader(shader);
    gl_.AttachShader(name_, shader);

    GLint compiled = GL_FALSE;
    gl_.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    const std::string log = compiled == GL_FALSE ? read_log(gl_.GetShaderInfoLog, shader) : "";
    // It lasts for as long as the program that it is attached to, but in WebGL its name does not.
    gl_.DeleteShader(shader);
    if (compiled == GL_FALSE) {
        throw_log(log, effect);
    }
}

void LinkedProgram::link(const ShaderCode* effect) const {
    gl_.LinkProgram(name_);
    GLint linked = GL_FALSE;
    gl_.GetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw_log(read_log(gl_.GetProgramInfoLog, name_), effect);
    }
}

void Program::use(Size frame) const {
    gl_.UseProgram(linked_.name());
    gl_.Uniform2fv(frame_size_, 1, std::array{frame.to_vec2().x, frame.to_vec2().y}.data());
}

void Program::set_planes(std::span<const Plane> planes) const {
    std::array<float, std::size_t{4} * max_planes> maps{};
    std::array<GLint, std::size_t{2} * max_planes> palettes{};
    for (std::size_t index = 0; const Plane& plane : planes) {
        std::ranges::copy(std::array{plane.scale.x, plane.scale.y, plane.offset.x, plane.offset.y},
                          &maps[4 * index]);
        std::ranges::copy(std::array{plane.first_palette_texel, plane.slots}, &palettes[2 * index++]);
    }
    gl_.Uniform4fv(planes_, static_cast<GLsizei>(planes.size()), maps.data());
    gl_.Uniform2iv(palettes_, static_cast<GLsizei>(planes.size()), palettes.data());
}

void Program::set_stamp_clip(const PixelRect& clip) const {
    const Vec2 far = clip.position() + clip.size();
    gl_.Uniform4fv(stamp_clip_, 1, std::array{clip.position().x, clip.position().y, far.x, far.y}.data());
}

void Program::set_stamp_places(const StampPlaces& places) const {
    gl_.Uniform4uiv(stamp_places_, static_cast<GLsizei>(places.size() / 4), places.data());
}

void Program::set_numbers(const ShaderCode& effect, std::span<const float> numbers) const {
    const std::array set_reals{gl_.Uniform1fv, gl_.Uniform2fv, gl_.Uniform3fv, gl_.Uniform4fv};
    const std::array set_wholes{gl_.Uniform1iv, gl_.Uniform2iv, gl_.Uniform3iv, gl_.Uniform4iv};
    const std::array set_matrices{gl_.UniformMatrix2fv, gl_.UniformMatrix3fv, gl_.UniformMatrix4fv};
    for (std::size_t index = 0; const Uniform& uniform : effect.uniforms) {
        const GLint place = locations_[index++];
        if (uniform.type == Uniform::Type::image) {
            continue;
        }
        const std::span<const float> values = numbers.subspan(uniform.first, uniform.count());
        if (uniform.type == Uniform::Type::real) {
            set_reals[uniform.components - 1](place, uniform.elements, values.data());
        } else if (uniform.type == Uniform::Type::matrix) {
            set_matrices[uniform.components / 8](place, uniform.elements, GL_FALSE, values.data());
        } else {
            std::array<GLint, ShaderCode::max_numbers> wholes{};
            std::ranges::transform(values, wholes.begin(), [](float value) {
                return static_cast<GLint>(std::clamp(value, -2e9F, 2e9F));
            });
            set_wholes[uniform.components - 1](place, uniform.elements, wholes.data());
        }
    }
}

}  // namespace gl
}  // namespace tethys::detail
