#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <tethys/core/id.hpp>

namespace tethys::detail {

/// Values in one array, found by ids that stop working when their value is erased.
template <class Value>
class SlotMap {
public:
    Id insert(Value value) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        slots_[index].value = std::move(value);
        return {index, slots_[index].generation};
    }

    /// Null if `id` is stale. The pointer lasts until the next `insert`.
    Value* find(Id id) {
        const bool live = id.index < slots_.size() && slots_[id.index].generation == id.generation;
        return live && id.generation != 0 ? &slots_[id.index].value : nullptr;
    }

    /// Does nothing if `id` is stale.
    void erase(Id id) {
        if (Value* const value = find(id)) {
            *value = {};
            // A slot that has used up its generations is retired, so that no old id comes back to life.
            if (++slots_[id.index].generation != 0) {
                free_.push_back(id.index);
            }
        }
    }

private:
    struct Slot {
        Value value{};
        std::uint32_t generation = 1;
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

}  // namespace tethys::detail
