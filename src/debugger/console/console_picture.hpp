#pragma once

#include <span>

#include <tethys/draw/canvas.hpp>

#include "debugger/console/line_editor.hpp"
#include "engine/transcript.hpp"

namespace tethys::cli {

/// Over the upper half of the canvas's clip, with the last of `lines` at the bottom. `hint` goes between them
/// and the editor, and `density` is the display's.
void draw_console(Canvas& canvas, float density, std::span<const detail::Transcript::Line> lines,
                  std::string_view hint, const LineEditor& editor);

}  // namespace tethys::cli
