#include "race.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

double time_one_round(const Contestant& contestant, int frames) {
    // Fills the caches with this contestant's data, and makes the first timed frame a change.
    contestant.run_frame(frames - 1);

    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        contestant.run_frame(frame);
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() /
           frames;
}

}  // namespace

void note_time(std::vector<Time>& best, const Time& time) {
    const auto known = std::ranges::find(best, time.contestant, &Time::contestant);
    if (known == best.end()) {
        best.push_back(time);
    } else {
        known->milliseconds = std::min(known->milliseconds, time.milliseconds);
    }
}

std::vector<Time> race(const std::vector<Contestant>& contestants, int frames, Effort effort) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(effort.seconds);
    std::vector<Time> best;
    for (int round = 0; round < effort.rounds || std::chrono::steady_clock::now() < end; ++round) {
        for (const Contestant& contestant : contestants) {
            note_time(best, {contestant.name, time_one_round(contestant, frames)});
        }
    }
    return best;
}

}  // namespace bench
