// What an `init` makes is known by its turn. This finds the turns again after a patch has added or removed
// some.

#pragma once

#include "saving/matching.hpp"
#include "saving/session.hpp"

namespace tethys::detail {

/// The things of one kind that one `init` has made, in the save and in the running game.
struct MadeThings {
    struct Live {
        std::uint32_t number = 0;
        /// Writes the fields that a save would have of it.
        std::function<void(Archive&)> describe;
        /// The saved thing that it is known to stand for, if any.
        const SavedThing* counterpart = nullptr;
    };

    std::vector<SavedThing*> saved;
    std::vector<Live> live;
    /// How many the `init` makes now. Play may have removed some since.
    std::uint32_t live_count = 0;
};

/// By the serials that their makers have in the save.
using MadeByMakers = std::map<std::uint32_t, MadeThings>;

/// Adds each thing whose maker is among `makers`.
void sort_by_makers(SavedThings& saved, const std::vector<Listed>& live, const Lineage& lineage,
                    MadeByMakers& makers,
                    const std::function<MadeThings::Live(const Listed&, std::uint32_t maker)>& as_live);

/// Gives each saved thing the number of the live one that is most like it, without changing their order.
/// Notes in `maker` which live ones are left over.
void realign(Thing kind, Lineage::SavedMaker& maker, const MadeThings& things, const SaveTree& tree,
             SaveServices& services);

}  // namespace tethys::detail
