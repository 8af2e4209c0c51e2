#include <tethys/core/error.hpp>

#include "gl/context.hpp"

namespace tethys::detail::gl {

std::unique_ptr<Context> make_any_offscreen_context() {
    throw Error(ErrorCode::unsupported, "a page has it only in its window");
}

}  // namespace tethys::detail::gl
