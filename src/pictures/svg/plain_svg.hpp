#pragma once

#include <string>
#include <string_view>

namespace tethys::detail {

/// The same picture in the part of SVG that nanosvg understands. Style sheets, `use`, colours and gradients
/// are worked out, and what is not drawn by itself is left out. Throws if the XML is damaged or too large.
std::string plain_svg(std::string_view bytes, const std::string& file);

}  // namespace tethys::detail
