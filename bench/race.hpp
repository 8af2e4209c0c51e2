#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

/// One way of doing a workload. Several may share a name; the fastest of them counts.
struct Contestant {
    std::string name;
    /// Does the workload's frame of that number.
    std::function<void(int)> run_frame;
};

struct Time {
    std::string contestant;
    double milliseconds;
};

/// How long a race goes on: for at least that many rounds, and at least that long.
struct Effort {
    int rounds = 7;
    double seconds = 1.5;
};

/// Adds it to `best`, or improves on the time of that name.
void note_time(std::vector<Time>& best, const Time& time);

/// The contestants take turns at rounds of `frames` frames. Gives each name's best time a frame.
std::vector<Time> race(const std::vector<Contestant>& contestants, int frames, Effort effort);

}  // namespace bench
