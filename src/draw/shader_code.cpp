#include "draw/shader_code.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/draw/shader.hpp>

#include "core/text.hpp"

namespace tethys::detail {
namespace {

struct KnownType {
    std::string_view name;
    Uniform::Type type;
    int components;
};

using enum Uniform::Type;

constexpr std::array<KnownType, 13> known_types{{
    {"float", real, 1},
    {"vec2", real, 2},
    {"vec3", real, 3},
    {"vec4", real, 4},
    {"bool", whole, 1},
    {"int", whole, 1},
    {"ivec2", whole, 2},
    {"ivec3", whole, 3},
    {"ivec4", whole, 4},
    {"mat2", matrix, 4},
    {"mat3", matrix, 9},
    {"mat4", matrix, 16},
    {"sampler2D", image, 1},
}};

/// Drivers differ in what they allow inside comments, and none takes a byte order mark.
std::string without_comments(std::string_view source) {
    std::string text(source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    for (std::size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
        const bool to_line_end = text[at + 1] == '/';
        if (to_line_end || text[at + 1] == '*') {
            const std::size_t close = text.find(to_line_end ? "\n" : "*/", at + 2);
            const std::size_t end = close == std::string::npos ? text.size() : close + (to_line_end ? 0 : 2);
            std::replace_if(&text[at], &text[end], [](char letter) { return letter != '\n'; }, ' ');
        }
    }
    return text;
}

class DeclarationReader {
public:
    explicit DeclarationReader(ShaderCode& code) : code_(code), text_(code.text) {}

    void read() {
        bool has_effect = false;
        for (std::string_view before, word = next(); !word.empty(); before = std::exchange(word, next())) {
            if (word == "uniform") {
                read_uniforms();
            } else if (before == "#" && word == "version") {
                fail(ErrorCode::malformed, "leave out #version: Tethys adds the one that the driver needs");
            } else if (word == "precision" || (before == "#" && word == "extension")) {
                fail(ErrorCode::unsupported,
                     fmt::format("leave out `{}`: every shader is plain GLSL ES 3.00 in high precision",
                                 word));
            } else if (before == "void" && word == "main") {
                fail(ErrorCode::malformed, "define `vec4 effect(vec2 uv)` in place of main");
            }
            has_effect = has_effect || (before == "vec4" && word == "effect");
        }
        if (!has_effect) {
            throw Error(ErrorCode::malformed, {code_.file}, "a shader must define `vec4 effect(vec2 uv)`");
        }
    }

private:
    /// A name, a number, or one other character. Empty at the end.
    std::string_view next() {
        constexpr std::string_view letters =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
        const std::size_t start = std::min(text_.find_first_not_of(" \t\r\n\f\v", position_), text_.size());
        position_ = std::min(std::max(text_.find_first_not_of(letters, start), start + 1), text_.size());
        const std::string_view word = text_.substr(start, position_ - start);
        if (!word.empty() && (word[0] < '!' || word[0] > '~')) {
            fail(ErrorCode::malformed, "outside its comments, a shader must be plain ASCII text");
        }
        return word;
    }

    void read_uniforms() {
        std::string_view word = next();
        if (word == "lowp" || word == "mediump" || word == "highp") {
            word = next();
        }
        const auto type = std::ranges::find(known_types, word, &KnownType::name);
        if (type == known_types.end()) {
            fail(ErrorCode::unsupported,
                 fmt::format(
                     "a uniform cannot be a \"{:.40}\": use float, int, bool, vecN, ivecN, matN or sampler2D",
                     word));
        }
        do {
            const std::string_view name = next();
            word = next();
            if (name == "[" || (word == "[" && type->type == image)) {
                fail(ErrorCode::unsupported,
                     "a uniform array must hold numbers, and be written as `float name[4]`");
            }
            const int elements = word == "[" ? read_length() : 0;
            word = elements > 0 ? next() : word;
            add(name, *type, elements);
        } while (word == ",");
        if (word != ";") {
            fail(ErrorCode::malformed,
                 fmt::format("expected ; after the uniform \"{:.40}\"{}", code_.uniforms.back().name,
                             word == "=" ? ": its value comes from Shader::set" : ""));
        }
    }

    int read_length() {
        const std::string_view digits = next();
        int length = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), length);
        if (length < 1 || length > ShaderCode::max_numbers || next() != "]") {
            fail(ErrorCode::unsupported,
                 fmt::format("the length of a uniform array must be written as a number from 1 to {}",
                             ShaderCode::max_numbers));
        }
        return length;
    }

    void add(std::string_view name, const KnownType& type, int elements) {
        int& used = type.type == image ? code_.image_count : code_.number_count;
        const std::string spelled =
            elements > 0 ? fmt::format("{}[{}]", type.name, elements) : std::string(type.name);
        // As in the two branches of an #if.
        if (const auto twin = std::ranges::find(code_.uniforms, name, &Uniform::name);
            twin != code_.uniforms.end()) {
            if (twin->declared_type != spelled) {
                fail(ErrorCode::malformed,
                     fmt::format("the uniform \"{:.40}\" is already a {}", name, twin->declared_type));
            }
            return;
        }
        used += code_.uniforms
                    .emplace_back(Uniform{std::string(name), spelled, type.type, type.components,
                                          std::max(elements, 1), used})
                    .count();
        if (code_.image_count > Shader::max_images || code_.number_count > ShaderCode::max_numbers) {
            fail(ErrorCode::limit_exceeded,
                 fmt::format("a shader's uniforms can hold at most {} numbers and {} images",
                             ShaderCode::max_numbers, Shader::max_images));
        }
    }

    [[noreturn]] void fail(ErrorCode code, std::string_view cause) const {
        throw Error(code, {code_.file, line_at(text_, position_)}, cause);
    }

    ShaderCode& code_;
    std::string_view text_;
    std::size_t position_ = 0;
};

}  // namespace

ShaderCode::ShaderCode(std::string_view source, std::string file_name) : file(std::move(file_name)) {
    if (source.size() > max_bytes) {
        throw Error(ErrorCode::limit_exceeded, {file},
                    "is larger than 1 MiB, which is the limit for a shader");
    }
    text = without_comments(source);
    DeclarationReader(*this).read();
}

}  // namespace tethys::detail
