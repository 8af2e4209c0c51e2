#pragma once

#include <functional>
#include <string>

namespace bench {

/// Runs `work` in a copy of this process, and returns its result or throws its error. A graphics driver
/// reads its settings once in a process.
std::string in_child_process(const std::function<std::string()>& work);

}  // namespace bench
