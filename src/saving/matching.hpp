// Which thing of the running game stands for which of a save.

#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "core/save_tree.hpp"
#include "world/saved_system.hpp"

namespace tethys::detail {

/// Knows the objects whose `init` has made things: in the save, in the game, and which is which.
class Lineage {
public:
    enum class Fate : std::uint8_t {
        /// A live object stands for it.
        present,
        /// It is yet to be made again.
        pending,
        /// A patch has taken it away.
        dropped,
    };

    struct SavedMaker {
        ThingCounts made{};
        Fate fate = Fate::pending;
        /// The numbers of the things that a patch has it make before or between the others.
        std::set<std::pair<Thing, std::uint32_t>> inserted{};
        /// Its code and its properties are as they were, so what else it makes now comes from chance or from
        /// the state of the game.
        bool is_unpatched = false;
    };

    /// By their serials in the save.
    std::unordered_map<std::uint32_t, SavedMaker> saved;
    /// For each live one that stands for a saved one, the serial of that.
    std::unordered_map<std::uint32_t, std::uint32_t> counterparts;
    /// The live ones that a patch has added, with the serials that they will have.
    std::unordered_map<std::uint32_t, std::uint32_t> newcomers;
    /// The live ones that are to go.
    std::set<std::uint32_t> leaving;
    /// The live one that no load makes again: the main script.
    std::uint32_t main = 0;

    /// These two are for a saved thing.
    bool waits(Origin origin) const { return fate_of(origin) == Fate::pending; }
    bool is_dropped(Origin origin) const { return fate_of(origin) == Fate::dropped; }

    /// The rest are for a live thing. Zero if its maker has no counterpart.
    Origin as_saved(Origin origin) const;
    /// A patch has added it.
    bool is_new(Thing kind, Origin origin) const;
    /// It may stand for a saved thing of another origin, as a game can make in play what it made at its
    /// start.
    bool is_loose(Thing kind, Origin origin) const;
    /// What it is to have once the load is over.
    Origin final_origin(Origin origin) const;

private:
    Fate fate_of(Origin origin) const;
};

struct SavedThing {
    SaveNode node;
    std::uint64_t serial = 0;
    Origin origin{};
    /// The place of its layer or its parent in a list of those.
    std::size_t holder = 0;
    /// The row that stands for it, if there is one yet.
    Id id{};
    /// The load has added that row.
    bool made = false;
    /// It is not to come back.
    bool dropped = false;
};

/// A save's things of one kind, in one scene.
class SavedThings {
public:
    std::vector<SavedThing> all;

    /// Throws if its serial is taken or out of range.
    void add(SaveNode node, std::size_t holder = 0);
    /// The same for each item of a list.
    void add_all(SaveNode list, std::size_t holder = 0);
    /// Null if there is none.
    const SavedThing* find(std::uint64_t serial) const;
    Id id_of(std::uint64_t serial) const { return find(serial) ? find(serial)->id : Id{}; }

    /// Whether the second may stand for the first, which has come from the same place or has the same serial.
    using Fits = std::function<bool(const SavedThing&, const Listed&, bool same_origin)>;
    /// Gives rows to those that have none, by their origins and then by their serials. With no lineage, only
    /// the serials count. It takes out of `live` those that have been given.
    void match(Thing kind, std::vector<Listed>& live, const Lineage* lineage, const Fits& fits);
    /// Takes them out of `live`.
    void strike_matched(std::vector<Listed>& live) const;

private:
    std::unordered_map<std::uint64_t, std::size_t> places_;
};

/// The rows that there were when a save was written, so that it can be loaded again into just those.
struct Pins {
    /// By the state of their scene or their view's drawings, which is null for the rest.
    std::map<std::pair<const void*, Thing>, std::vector<Listed>> rows;
};

}  // namespace tethys::detail
