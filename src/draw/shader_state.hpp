#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <tethys/draw/shader.hpp>

#include "draw/shader_code.hpp"

namespace tethys::detail {

/// What the copies of a shader share.
class ShaderState {
public:
    struct BoundImage {
        Image image;
        Sampling sampling = Sampling::bilinear;

        bool operator==(const BoundImage&) const = default;
    };

    explicit ShaderState(Resource<ShaderCode> code);

    /// In the mounts. Empty if it was not loaded from a file.
    std::string path;

    void set(std::string_view name, std::span<const float> values);
    void set(std::string_view name, const BoundImage& image);

    /// After a reload, carries the values over to the uniforms that still have their names and types.
    void follow_code();

    /// As of the last `follow_code`.
    const std::shared_ptr<const ShaderCode>& code() const { return code_; }
    std::span<const float> numbers() const { return numbers_; }
    std::span<const BoundImage> images() const { return images_; }

    /// Changes with the code and with any value.
    std::uint64_t revision() const { return &*latest_code_ == code_.get() ? revision_ : 0; }

private:
    const Uniform& find(std::string_view name);

    Resource<ShaderCode> latest_code_;
    std::shared_ptr<const ShaderCode> code_;
    std::vector<float> numbers_;
    std::vector<BoundImage> images_;
    std::uint64_t revision_ = 1;
};

/// Can tell when a shader has changed since it was drawn.
struct ShaderUse {
    std::shared_ptr<const ShaderState> state;
    std::uint64_t revision;

    bool outdated() const { return state->revision() != revision; }
};

struct ShaderAccess {
    /// Throws if the shader is empty.
    static const std::shared_ptr<ShaderState>& state(const Shader& shader);
};

}  // namespace tethys::detail
