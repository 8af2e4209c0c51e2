#pragma once

#include <cstdint>
#include <map>
#include <memory>

namespace tethys::script {

/// Which thing of the engine a handle names, whether or not that is still there.
struct Identity {
    std::weak_ptr<const void> thing{};
    /// Tells those apart that share it, or have none.
    std::uint64_t part = 0;
};

/// Numbers things as scripts first meet them.
///
/// The collector may take a handle, and the engine hand out another to the same thing. When that happens
/// differs between runs, so the place of a handle among keys cannot be the time of its own making.
class Census {
public:
    std::uint64_t number_of(const std::weak_ptr<const void>& thing) {
        return numbers_.try_emplace(thing, ++count_).first->second;
    }

    /// Between cycles, when no event is left that could name a thing which has gone.
    void forget_the_gone() {
        if (numbers_.size() > 2 * kept_) {
            std::erase_if(numbers_,
                          [](const auto& entry) { return entry.first.expired() && entry.second != 0; });
            kept_ = numbers_.size();
        }
    }

private:
    std::map<std::weak_ptr<const void>, std::uint64_t, std::owner_less<>> numbers_{{{}, 0}};
    std::uint64_t count_ = 0;
    std::size_t kept_ = 0;
};

}  // namespace tethys::script
