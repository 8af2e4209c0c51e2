#pragma once

namespace tethys::detail {

/// A page has none, as they would need headers that most hosts do not send.
#ifdef __EMSCRIPTEN__
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

}  // namespace tethys::detail
