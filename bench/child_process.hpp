#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

/// Runs `work` in a copy of this process, and returns its result or throws its error. A graphics driver
/// reads its settings once in a process.
std::string in_child_process(const std::function<std::string()>& work);

/// Runs a program from the PATH, and gives what it prints. That is empty if there is no such program.
std::string output_of(std::vector<std::string> command);

}  // namespace bench
