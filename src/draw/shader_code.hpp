#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "draw/texture.hpp"

namespace tethys::detail {

struct Uniform {
    enum class Type : std::uint8_t { real, whole, matrix, image };

    std::string name;
    /// As the code spells it, for messages.
    std::string declared_type;
    Type type;
    /// The numbers in one element: 3 for a `vec3`, and 9 for a `mat3`.
    int components;
    int elements;
    /// Its place among the shader's numbers, or among its images.
    int first;

    int count() const { return components * elements; }
};

/// A user's GLSL, and the uniforms that it declares.
///
/// They are read here and not asked of the driver, so that a wrong name is the same error on every
/// renderer, and is raised by the call that made it.
struct ShaderCode {
    static constexpr std::size_t max_bytes = std::size_t{1} << 20U;
    static constexpr int max_numbers = 512;

    ShaderCode(std::string_view source, std::string file_name);

    std::string file;
    /// With its comments blanked and its lines where they were.
    std::string text;
    std::vector<Uniform> uniforms;
    int number_count = 0;
    int image_count = 0;
    std::uint64_t version = new_version();
};

}  // namespace tethys::detail
