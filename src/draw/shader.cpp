#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "draw/shader_state.hpp"

namespace tethys {

using detail::ShaderAccess;
using detail::ShaderCode;
using detail::ShaderState;

Shader::Shader(std::string_view code, const std::string& name)
    : state_(std::make_shared<ShaderState>(Resource(ShaderCode(code, name)))) {}

Shader Shader::load(ResourceCache& cache, std::string_view path) {
    Shader shader;
    shader.state_ = std::make_shared<ShaderState>(cache.load<ShaderCode>(
        path, "shader",
        [](std::string_view bytes, const std::string& file) { return ShaderCode(bytes, file); }));
    shader.state_->path = path;
    return shader;
}

Shader Shader::clone() const {
    Shader copy;
    copy.state_ = std::make_shared<ShaderState>(*ShaderAccess::state(*this));
    return copy;
}

void Shader::set(std::string_view uniform, float value) const { set(uniform, std::array{value}); }
void Shader::set(std::string_view uniform, Vec2 value) const { set(uniform, std::array{value.x, value.y}); }

void Shader::set(std::string_view uniform, Color value) const {
    const auto level = [pixel = value.to_pixel()](unsigned shift) {
        return static_cast<float>(pixel >> shift & 255U) / 255.0F;
    };
    set(uniform, std::array{level(16), level(8), level(0), level(24)});
}

void Shader::set(std::string_view uniform, std::span<const float> values) const {
    ShaderAccess::state(*this)->set(uniform, values);
}

void Shader::set(std::string_view uniform, const Image& image, Sampling sampling) const {
    ShaderAccess::state(*this)->set(uniform, {image, sampling});
}

namespace detail {

const std::shared_ptr<ShaderState>& ShaderAccess::state(const Shader& shader) {
    if (!shader) {
        throw Error(ErrorCode::stale_handle, "this shader is empty: load it before use");
    }
    return shader.state_;
}

ShaderState::ShaderState(Resource<ShaderCode> code)
    : latest_code_(std::move(code)),
      code_(latest_code_.snapshot()),
      numbers_(code_->number_count),
      images_(code_->image_count) {}

void ShaderState::set(std::string_view name, std::span<const float> values) {
    const Uniform& uniform = find(name);
    if (uniform.type == Uniform::Type::image || std::ssize(values) != uniform.count()) {
        throw Error(ErrorCode::invalid_argument, {code_->file},
                    fmt::format("the uniform \"{}\" is a {}, and was given {} number{}", name,
                                uniform.declared_type, values.size(), values.size() == 1 ? "" : "s"));
    }
    for (const float value : values) {
        require_finite(value, "a uniform's value");
    }
    const auto stored = std::span(numbers_).subspan(uniform.first, values.size());
    if (!std::ranges::equal(values, stored)) {
        std::ranges::copy(values, stored.begin());
        ++revision_;
    }
}

void ShaderState::set(std::string_view name, const BoundImage& image) {
    const Uniform& uniform = find(name);
    if (uniform.type != Uniform::Type::image) {
        throw Error(
            ErrorCode::invalid_argument, {code_->file},
            fmt::format("the uniform \"{}\" is a {}, and was given an image", name, uniform.declared_type));
    }
    if (const TextureRegion region = ImageAccess::region(image.image);
        region.texture != nullptr && region.area != region.texture->bounds()) {
        throw Error(
            ErrorCode::invalid_argument, {code_->file},
            fmt::format("the uniform \"{}\" needs a whole picture, and was given a region of one", name));
    }
    if (std::exchange(images_[uniform.first], image) != image) {
        ++revision_;
    }
}

void ShaderState::follow_code() {
    if (revision() != 0) {
        return;
    }
    ShaderState next(latest_code_);
    for (const Uniform& uniform : next.code_->uniforms) {
        const auto old = std::ranges::find(code_->uniforms, uniform.name, &Uniform::name);
        if (old == code_->uniforms.end() || old->declared_type != uniform.declared_type) {
            continue;
        }
        if (uniform.type == Uniform::Type::image) {
            next.images_[uniform.first] = images_[old->first];
        } else {
            std::copy_n(&numbers_[old->first], uniform.count(), &next.numbers_[uniform.first]);
        }
    }
    next.revision_ = revision_ + 1;
    *this = std::move(next);
}

const Uniform& ShaderState::find(std::string_view name) {
    follow_code();
    const auto found = std::ranges::find(code_->uniforms, name, &Uniform::name);
    if (found == code_->uniforms.end()) {
        std::vector<std::string> names;
        std::ranges::transform(code_->uniforms, std::back_inserter(names), &Uniform::name);
        throw Error(ErrorCode::not_found, {code_->file},
                    fmt::format("has no uniform \"{}\"{}", name, suggest(name, names)));
    }
    return *found;
}

}  // namespace detail
}  // namespace tethys
