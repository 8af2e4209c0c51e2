#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

class Archive;
namespace detail {
class ShaderState;
struct ShaderAccess;
}  // namespace detail

/// GLSL that decides the colour of each pixel of an image, a layer or a view, with values for its
/// uniforms. Copies share both. The CPU renderer draws the same content unshaded.
///
/// The code defines `vec4 effect(vec2 uv)`; docs/shaders.md has the rest. It is compiled when it is first
/// drawn.
class Shader {
public:
    static constexpr int max_images = 8;

    /// No shader.
    Shader() = default;

    /// `name` stands for the file in errors.
    Shader(std::string_view code, const std::string& name);

    /// The code is shared through `cache`. The uniforms are this shader's own, and start at zero.
    static Shader load(ResourceCache& cache, std::string_view path);

    /// The same code, with uniforms of its own that start as these are now.
    Shader clone() const;

    explicit operator bool() const { return state_ != nullptr; }

    /// Each throws unless the code declares a uniform of that name that takes so many numbers. An `int` or
    /// a `bool` takes one, and a colour is a premultiplied `vec4`.
    void set(std::string_view uniform, float value) const;
    void set(std::string_view uniform, Vec2 value) const;
    void set(std::string_view uniform, Color value) const;
    void set(std::string_view uniform, std::span<const float> values) const;
    void set(std::string_view uniform, std::initializer_list<float> values) const {
        set(uniform, std::span(values.begin(), values.size()));
    }

    /// For a `sampler2D`, which repeats. The image must be a whole picture, and not a region of one.
    void set(std::string_view uniform, const Image& image, Sampling sampling = Sampling::bilinear) const;

    bool operator==(const Shader&) const = default;

private:
    friend detail::ShaderAccess;

    std::shared_ptr<detail::ShaderState> state_;
};

void transfer(Archive& archive, Shader& shader);

}  // namespace tethys
