#pragma once

#include <map>
#include <utility>

namespace tethys::detail {

/// Tells things with one key apart by their order, so that two versions of a list can be matched up.
template <class Key>
class Occurrences {
public:
    using Unique = std::pair<Key, int>;

    Unique next(const Key& key) { return {key, seen_[key]++}; }

private:
    std::map<Key, int> seen_;
};

}  // namespace tethys::detail
