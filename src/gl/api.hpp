#pragma once

#include <string>
#include <utility>

#include <GLES3/gl3.h>

#include <tethys/core/geometry.hpp>

#include "gl/context.hpp"

// All that the renderer calls. Each is in OpenGL ES 3.0, OpenGL 3.3 and WebGL 2.
// clang-format off
#define TETHYS_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) X(BindSampler) \
    X(BindTexture) X(BindVertexArray) X(BlendFunc) X(BlitFramebuffer) X(BufferData) \
    X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram) X(CreateShader) \
    X(DeleteBuffers) X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteSamplers) \
    X(DeleteShader) X(DeleteTextures) X(DeleteVertexArrays) X(Disable) X(DrawArrays) \
    X(DrawElementsInstanced) \
    X(Enable) X(EnableVertexAttribArray) X(Flush) X(FramebufferRenderbuffer) X(FramebufferTexture2D) \
    X(GenBuffers) X(GenFramebuffers) X(GenRenderbuffers) X(GenSamplers) X(GenTextures) \
    X(GenVertexArrays) X(GetError) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) \
    X(GetShaderInfoLog) X(GetShaderiv) X(GetString) X(GetStringi) X(GetUniformLocation) X(LinkProgram) \
    X(ReadPixels) X(RenderbufferStorageMultisample) X(SamplerParameteri) X(Scissor) X(ShaderSource) \
    X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1fv) X(Uniform1i) X(Uniform1iv) \
    X(Uniform2fv) X(Uniform2iv) X(Uniform3fv) X(Uniform3iv) X(Uniform4fv) X(Uniform4iv) X(Uniform4uiv) \
    X(UniformMatrix2fv) X(UniformMatrix3fv) X(UniformMatrix4fv) X(UseProgram) X(VertexAttribDivisor) \
    X(VertexAttribIPointer) X(Viewport)
// clang-format on

namespace tethys::detail::gl {

/// An error that OpenGL ES 3.0 has no name for.
inline constexpr GLenum context_lost = 0x0507;

/// One context's functions and limits.
struct Api {
    /// The context must be current. Throws if it lacks a function.
    explicit Api(Context& context);

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define TETHYS_DECLARE(name) decltype(&gl##name) name = nullptr;
    TETHYS_GL_FUNCTIONS(TETHYS_DECLARE)
#undef TETHYS_DECLARE

    /// Null unless the driver reports resets.
    GLenum(GL_APIENTRYP reset_status)() = nullptr;

    Dialect dialect = Dialect::es;
    std::string driver;
    /// The longest side of a texture, and of anything drawn into.
    int max_side = 0;
    int max_samples = 1;

    /// The end of a sentence that says why no texture can have that size. Empty if one can.
    std::string size_problem(Size size) const;
};

/// Owns a texture, a buffer or the like. Its context must be current when it is made and when it goes.
class Object {
public:
    Object() = default;
    Object(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC destroy) : destroy_(destroy) {
        generate(1, &name_);
    }
    Object(Object&& other) noexcept : destroy_(other.destroy_), name_(std::exchange(other.name_, 0)) {}

    Object& operator=(Object other) noexcept {
        std::swap(destroy_, other.destroy_);
        std::swap(name_, other.name_);
        return *this;
    }

    ~Object() {
        if (name_ != 0) {
            destroy_(1, &name_);
        }
    }

    /// 0 if it is empty.
    GLuint name() const { return name_; }

private:
    PFNGLDELETEBUFFERSPROC destroy_ = nullptr;
    GLuint name_ = 0;
};

/// What each texture unit is for.
namespace units {
/// The pictures that one draw call can read.
inline constexpr int slot_count = 8;
inline constexpr int first_user_image = slot_count;
inline constexpr int tile_data = 16;
/// Stays the active unit, so that making and filling a texture disturbs no other.
inline constexpr int scratch = 17;
}  // namespace units

void bind_texture(const Api& gl, int unit, GLuint texture);

/// With undefined texels, and left bound to the scratch unit. `format` is `GL_RGBA8` or `GL_RGBA32UI`.
Object make_texture(const Api& gl, Size size, GLint format = GL_RGBA8);

}  // namespace tethys::detail::gl
