#pragma once

#include <functional>
#include <string>
#include <vector>

#include "race.hpp"

namespace bench {

struct Workload {
    std::string name;
    /// Sets up, checks each contestant's result, and races them for that many rounds.
    std::function<std::vector<Time>(int)> measure;
};

/// Full redraws at 1920x1080, beside SDL2 and pixman.
std::vector<Workload> cpu_workloads();

}  // namespace bench
