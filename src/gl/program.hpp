#pragma once

#include <span>
#include <vector>

#include "draw/shader_code.hpp"
#include "gl/api.hpp"
#include "gl/quad.hpp"

namespace tethys::detail::gl {

/// A vertex shader and a fragment shader, which are given without their first line.
class LinkedProgram {
public:
    /// Throws the driver's message, with the place in `effect` if that is in the fragment shader.
    LinkedProgram(const Api& gl, std::string_view vertex, std::string_view fragment,
                  const ShaderCode* effect);
    LinkedProgram(const LinkedProgram&) = delete;
    LinkedProgram& operator=(const LinkedProgram&) = delete;
    ~LinkedProgram() { gl_.DeleteProgram(name_); }

    GLuint name() const { return name_; }
    GLint location(const char* uniform) const { return gl_.GetUniformLocation(name_, uniform); }

private:
    explicit LinkedProgram(const Api& gl) : gl_(gl), name_(gl.CreateProgram()) {}

    void attach(GLenum stage, const std::string& text, const ShaderCode* effect) const;
    void link(const ShaderCode* effect) const;

    const Api& gl_;
    GLuint name_;
};

/// The quad shaders, compiled by themselves or with a user's effect.
class Program {
public:
    /// Throws the driver's message, with the place in `effect` if it names one.
    Program(const Api& gl, const ShaderCode* effect, bool multisampled);

    void use(Size frame) const;

    /// These two are for the program that is in use.
    void set_planes(std::span<const Plane> planes) const;
    /// Instances are read as stamps unless this is empty.
    void set_stamp_clip(const PixelRect& clip) const;
    void set_stamp_places(const StampPlaces& places) const;
    void set_numbers(const ShaderCode& effect, std::span<const float> numbers) const;

private:
    GLint location(const char* uniform) const { return linked_.location(uniform); }

    const Api& gl_;
    LinkedProgram linked_;
    GLint frame_size_ = -1;
    GLint planes_ = -1;
    GLint stamp_clip_ = -1;
    GLint stamp_places_ = -1;
    GLint palettes_ = -1;
    /// For each of the effect's uniforms.
    std::vector<GLint> locations_;
};

/// The line of the user's code that a compiler's log first names, or 0.
int line_in_log(std::string_view log);

}  // namespace tethys::detail::gl
