#include "allocations.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "../tests/support/allocation_count.hpp"

namespace bench {

using tethys::test::allocations_so_far;

void require_no_allocations(const Contestant& contestant, int warm_up) {
    constexpr int counted = 8;
    const long at_first = allocations_so_far();
    long before = 0;
    for (int frame = 0; frame < warm_up + counted; ++frame) {
        before = frame == warm_up ? allocations_so_far() : before;
        contestant.run_frame(frame);
    }
    if (before == at_first) {
        throw std::runtime_error("allocations are not being counted: warming up made none");
    }
    if (allocations_so_far() != before) {
        throw std::runtime_error(fmt::format("{} allocated {} times in {} steady frames", contestant.name,
                                             allocations_so_far() - before, counted));
    }
}

}  // namespace bench
