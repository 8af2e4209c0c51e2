#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/sorting.hpp"
#include "core/stable_vector.hpp"
#include "core/transfer.hpp"

namespace tethys::detail {

/// Rows that are found by ids, which stop working when their row is erased.
///
/// A restore brings the free slots back, so that running again fills the same ones. It never brings a
/// generation back for another row, so an id from the future that was abandoned names nothing.
template <class Row, template <class...> class Storage = std::vector>
class Table {
public:
    Id insert(Row row) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.resize(slots_.size() + 1);
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        slots_[index].row = std::move(row);
        slots_[index].generation = issued_ = std::max(issued_ + 1, 1U);
        return {index, issued_};
    }

    /// Null if `id` is stale.
    Row* find(Id id) { return const_cast<Row*>(std::as_const(*this).find(id)); }
    const Row* find(Id id) const {
        if (id.generation == 0 || id.index >= slots_.size()) {
            return nullptr;
        }
        const Slot& slot = slots_[id.index];
        return slot.generation == id.generation ? &slot.row : nullptr;
    }

    /// That of the row in a slot.
    Id id_at(std::size_t index) const {
        return {static_cast<std::uint32_t>(index), slots_[index].generation};
    }

    /// Only for an id that is not stale.
    Row& operator[](Id id) { return slots_[id.index].row; }
    const Row& operator[](Id id) const { return slots_[id.index].row; }

    /// Gives the row, so that the caller can let it go last: its destructor may run game code. Does nothing
    /// if `id` is stale.
    Row erase(Id id) {
        if (!find(id)) {
            return Row();
        }
        free_.push_back(id.index);
        slots_[id.index].generation = 0;
        return std::exchange(slots_[id.index].row, Row());
    }

    void clear() {
        free_ = {};
        std::exchange(slots_, {});
    }

    /// Whether the next `insert` may move the rows of a table that is not stable.
    bool is_full() const { return free_.empty() && slots_.size() == slots_.capacity(); }

    /// Calls `visit` with the id and the row of each, in the order of their slots.
    template <class Visit>
    void for_each(const Visit& visit) {
        for (std::uint32_t index = 0; index < slots_.size(); ++index) {
            if (Slot& slot = slots_[index]; slot.generation != 0) {
                visit(Id{index, slot.generation}, slot.row);
            }
        }
    }

    /// The ids of all, in the order of what `rank` gives for their rows.
    template <class Rank>
    std::vector<Id> ordered_by(const Rank& rank) {
        std::vector<Id> ids;
        for_each([&](Id id, const Row& /*row*/) { ids.push_back(id); });
        sort_compactly(ids, {},
                       [&](Id id) { return std::pair(std::invoke(rank, (*this)[id]), id.generation); });
        return ids;
    }

    /// Only for snapshots. Slots mean nothing in another run, so its owner names the rows for a hash or a
    /// save.
    void transfer(Archive& archive) {
        if constexpr (std::is_trivially_copyable_v<Slot> &&
                      std::is_same_v<Storage<Slot>, std::vector<Slot>>) {
            archive.keep(slots_);
        } else {
            std::size_t size = slots_.size();
            archive.field("size", size);
            slots_.resize(size);
            for (std::size_t index = 0; index < size; ++index) {
                transfer_item(archive, index, slots_[index]);
            }
        }
        archive.keep(free_);
    }

private:
    struct Slot {
        Row row = Row();
        /// Zero while it is free.
        std::uint32_t generation = 0;

        void transfer(Archive& archive) {
            const bool was_used = generation != 0;
            archive.keep(generation);
            if (generation != 0) {
                if constexpr (requires { row.transfer(archive); }) {
                    row.transfer(archive);
                } else {
                    archive.keep(row);
                }
            } else if (was_used) {
                row = Row();
            }
        }
    };

    Storage<Slot> slots_;
    std::vector<std::uint32_t> free_;
    /// The last generation of any row, in any future. So generations tell which row is the older. They repeat
    /// after four billion rows.
    std::uint32_t issued_ = 0;
};

/// A table whose rows stay where they are, so that a game can hold references into them.
template <class Row>
using StableTable = Table<Row, StableVector>;

/// The handlers of a table's rows, each made when it is first asked for.
template <class Handlers>
class SideTable {
public:
    Handlers& operator[](Id id) {
        if (id.index >= entries_.size()) {
            entries_.resize(id.index + 1);
        }
        std::shared_ptr<void>& entry = entries_[id.index];
        entry = entry ? std::move(entry) : std::make_shared<Handlers>();
        return *static_cast<Handlers*>(entry.get());
    }

    /// Null if it has none. `id` must not be stale.
    Handlers* find(Id id) const {
        return id.generation != 0 && id.index < entries_.size()
                   ? static_cast<Handlers*>(entries_[id.index].get())
                   : nullptr;
    }

    /// They are disconnected when the result goes. Their captures may run game code then.
    [[nodiscard]] std::shared_ptr<void> take(Id id) {
        if (!find(id)) {
            return nullptr;
        }
        std::shared_ptr<void> entry = std::exchange(entries_[id.index], {});
        if (entry.use_count() == 1) {
            return entry;
        }
        // A snapshot keeps them from being destroyed.
        return {entry.get(), [entry](void* handlers) { release(*static_cast<Handlers*>(handlers)); }};
    }

    void clear() {
        std::vector<std::shared_ptr<void>> leaving(entries_.size());
        for (std::uint32_t index = 0; index < leaving.size(); ++index) {
            leaving[index] = take({index, 1});
        }
        entries_ = {};
    }

    void transfer(Archive& archive) {
        // What their captures do as they go must find this table whole.
        const auto before = archive.restoring() ? entries_ : std::vector<std::shared_ptr<void>>();
        archive.keep(entries_);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (entries_[index]) {
                transfer_item(archive, index, *static_cast<Handlers*>(entries_[index].get()));
            }
        }
    }

private:
    std::vector<std::shared_ptr<void>> entries_;
};

}  // namespace tethys::detail
