#pragma once

#include <string>

#include "script/convert.hpp"

namespace tethys::script {

/// A field's default, as a script would write it. Empty if that is zero, false, empty, boundless or no plain
/// value.
std::string default_of(const Field& field, Catalog& catalog);

}  // namespace tethys::script
