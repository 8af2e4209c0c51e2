#pragma once

#include <exception>
#include <string>

namespace tethys::detail {

/// The message of any exception.
std::string describe(const std::exception_ptr& failure);

}  // namespace tethys::detail
