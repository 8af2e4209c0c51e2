#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include <tethys/objects/game_object.hpp>

#include "core/compiler.hpp"
#include "core/sorting.hpp"

namespace tethys::detail {

struct ObjectRow;

/// The components of a collection that have had their `init`, in the order in which they run. Through its
/// object a component is three pointers away, and with many objects each would be a wait for memory.
class Roster {
public:
    struct Entry {
        Component* component;
        const ObjectRow* object;
        /// The object's serial, and the component's index in it.
        std::tuple<std::uint64_t, std::size_t> rank;
    };

    /// It runs from the next `admit_newcomers` on.
    void enrol(const Entry& entry) { newcomers_.push_back(entry); }

    void admit_newcomers() {
        sort_compactly(newcomers_, {}, &Entry::rank);
        const auto first = entries_.insert(entries_.end(), newcomers_.begin(), newcomers_.end());
        if (first != entries_.begin() && first != entries_.end() && first->rank < first[-1].rank) {
            std::ranges::inplace_merge(entries_, first, {}, &Entry::rank);
        }
        newcomers_.clear();
    }

    /// `serials` must be in order.
    void strike_off(const std::vector<std::uint64_t>& serials) {
        const auto listed = [&](const Entry& entry) {
            return std::ranges::binary_search(serials, std::get<0>(entry.rank));
        };
        std::erase_if(entries_, listed);
        std::erase_if(newcomers_, listed);
    }

    /// `call` may enrol others.
    template <class Call>
    void for_each(const Call& call) const {
        constexpr std::size_t look_ahead = 16;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const Entry& soon = entries_[std::min(index + look_ahead, entries_.size() - 1)];
            // Its table of functions, and the first of the game's own members.
            prefetch(soon.component);
            prefetch(reinterpret_cast<const char*>(soon.component) + sizeof(Component));
            // A copy, as a load makes the roster anew.
            call(Entry(entries_[index]));
        }
    }

private:
    std::vector<Entry> entries_;
    std::vector<Entry> newcomers_;
};

}  // namespace tethys::detail
