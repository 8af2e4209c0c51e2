#pragma once

#include <tethys/testing/driver.hpp>

namespace tethys::detail {

/// See `Driver::expect_screenshot`.
void compare_with_reference(const Bitmap& actual, const std::string& reference, testing::Tolerance tolerance);

}  // namespace tethys::detail
