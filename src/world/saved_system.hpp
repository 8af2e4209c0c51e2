#pragma once

#include <vector>

#include "core/transfer.hpp"

namespace tethys::detail {

/// What a load must know of a row to tell which saved thing it is.
struct Listed {
    Id id;
    std::uint64_t serial = 0;
    Origin origin{};
};

/// What snapshots, hashes and saves ask of a system that most games do without. Its things of all kinds share
/// one count of serials.
class SavedSystem {
public:
    virtual ~SavedSystem() = default;

    /// After this, no id of its rows comes again.
    virtual void reset() = 0;
    /// Only for snapshots.
    virtual void transfer(Archive& archive) = 0;

    /// It is as it was before the game used it.
    virtual bool is_untouched() = 0;
    /// For a hash or a save: its own fields, and a list for each kind of thing.
    virtual void describe(Archive& archive) = 0;

    /// Zero if it is gone.
    virtual std::uint64_t serial_of(Thing kind, Id id) const = 0;
    virtual std::vector<Listed> list(Thing kind) = 0;

    /// A load is these, in order. The second reads one thing into the row of `thing.id`, or into a new one if
    /// that is empty. It gives the row, or nothing if what the thing needs is missing.
    virtual void begin_load(Archive& archive) = 0;
    virtual Id load(Archive& archive, Thing kind, const Listed& thing) = 0;
    /// Those that the save does not know get serials after its own.
    virtual void finish_load(Archive& archive, const std::vector<std::pair<Thing, Id>>& unknown) = 0;
    /// Ends the work that the game had started before the load, and that no save has.
    virtual void drop_work() {}
    virtual void remove_thing(Thing kind, Id id) = 0;
};

}  // namespace tethys::detail
