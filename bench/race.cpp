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

std::vector<Time> race(const std::vector<Contestant>& contestants, int frames, Effort effort) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(effort.seconds);
    std::vector<Time> best;
    for (int round = 0; round < effort.rounds || std::chrono::steady_clock::now() < end; ++round) {
        for (const Contestant& contestant : contestants) {
            const double milliseconds = time_one_round(contestant, frames);
            const auto known = std::ranges::find(best, contestant.name, &Time::contestant);
            if (known == best.end()) {
                best.push_back({contestant.name, milliseconds});
            } else {
                known->milliseconds = std::min(known->milliseconds, milliseconds);
            }
        }
    }
    return best;
}

}  // namespace bench
