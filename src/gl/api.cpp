#include "gl/api.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail::gl {
namespace {

template <class Function>
void load_function(Context& context, const char* name, Function& function) {
    function = reinterpret_cast<Function>(context.function(name));
    if (!function) {
        throw Error(ErrorCode::platform, fmt::format("the driver lacks {}", name));
    }
}

std::string_view as_text(const GLubyte* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

int integer(const Api& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

bool has_extension(const Api& gl, std::string_view name) {
    for (int index = integer(gl, GL_NUM_EXTENSIONS); index > 0; --index) {
        if (as_text(gl.GetStringi(GL_EXTENSIONS, index - 1)) == name) {
            return true;
        }
    }
    return false;
}

}  // namespace

Api::Api(Context& context) {
#define TETHYS_LOAD(name) load_function(context, "gl" #name, name);
    TETHYS_GL_FUNCTIONS(TETHYS_LOAD)
#undef TETHYS_LOAD

    const std::string_view version = as_text(GetString(GL_VERSION));
    const bool es = version.starts_with("OpenGL ES");
    dialect = es ? Dialect::es : Dialect::desktop;
    driver = fmt::format("{}, {}{}", as_text(GetString(GL_RENDERER)), es ? "" : "OpenGL ", version);
    max_side = std::min(integer(*this, GL_MAX_TEXTURE_SIZE), integer(*this, GL_MAX_RENDERBUFFER_SIZE));
    max_samples = std::max(integer(*this, GL_MAX_SAMPLES), 1);
    if (has_extension(*this, es ? "GL_EXT_robustness" : "GL_ARB_robustness")) {
        load_function(context, es ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB",
                      reset_status);
    }

    ActiveTexture(GL_TEXTURE0 + units::scratch);
    Disable(GL_DITHER);
    Enable(GL_BLEND);
}

std::string Api::size_problem(Size size) const {
    return std::max(size.width, size.height) <= max_side
               ? ""
               : fmt::format(
                     "{}x{} pixels, and this graphics driver's limit is {} a side; make it smaller, or use "
                     "--renderer cpu",
                     size.width, size.height, max_side);
}

void bind_texture(const Api& gl, int unit, GLuint texture) {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.ActiveTexture(GL_TEXTURE0 + units::scratch);
}

Object make_texture(const Api& gl, Size size, GLint format) {
    const bool colors = format == GL_RGBA8;
    Object texture(gl.GenTextures, gl.DeleteTextures);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, colors ? GL_LINEAR : GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, colors ? GL_LINEAR : GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexImage2D(GL_TEXTURE_2D, 0, format, size.width, size.height, 0, colors ? GL_RGBA : GL_RGBA_INTEGER,
                  colors ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT, nullptr);
    return texture;
}

}  // namespace tethys::detail::gl
