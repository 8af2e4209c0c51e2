#pragma once

#include <functional>

#include "script/bindings/types.hpp"

namespace tethys::script {

/// Calls `use` with a handle to `canvas`, which is stale from then on.
void lend_canvas(Canvas& canvas, const std::function<void(const CanvasRef&)>& use);

}  // namespace tethys::script
