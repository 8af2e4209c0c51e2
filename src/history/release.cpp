#include "history/release.hpp"

namespace tethys::detail {

std::string_view release() { return TETHYS_VERSION; }

std::string_view made_with() { return "Made with Tethys " TETHYS_VERSION " for " TETHYS_PLATFORM "."; }

}  // namespace tethys::detail
