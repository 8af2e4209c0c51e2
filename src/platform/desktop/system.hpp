// What differs between the desktops, and SDL does not hide.

#pragma once

#include <filesystem>

namespace tethys::detail {

/// The file of the running program. Empty if the system will not say.
std::filesystem::path program_path();

/// Whether OpenGL ES is tried before OpenGL.
bool prefers_gl_es();

}  // namespace tethys::detail
