#include "saving/matching.hpp"

#include <unordered_set>

#include "core/codec.hpp"

namespace tethys::detail {

Lineage::Fate Lineage::fate_of(Origin origin) const {
    const auto maker = saved.find(origin.maker);
    return maker == saved.end() ? Fate::present : maker->second.fate;
}

Origin Lineage::as_saved(Origin origin) const {
    if (origin.maker == Origin::map) {
        return origin;
    }
    const auto maker = counterparts.find(origin.maker);
    return maker == counterparts.end() ? Origin{} : Origin{maker->second, origin.number};
}

bool Lineage::is_new(Thing kind, Origin origin) const {
    const auto maker = saved.find(as_saved(origin).maker);
    if (maker == saved.end() || maker->second.is_unpatched) {
        return newcomers.contains(origin.maker);
    }
    return origin.number >= maker->second.made[static_cast<std::size_t>(kind)] ||
           maker->second.inserted.contains({kind, origin.number});
}

bool Lineage::is_loose(Thing kind, Origin origin) const {
    const bool lasts = origin.maker == Origin::start || origin.maker == main;
    return !is_new(kind, origin) && origin.maker != Origin::map && !leaving.contains(origin.maker) &&
           (lasts || !counterparts.contains(origin.maker));
}

Origin Lineage::final_origin(Origin origin) const {
    const auto maker = newcomers.find(origin.maker);
    return maker == newcomers.end() ? as_saved(origin) : Origin{maker->second, origin.number};
}

void SavedThings::add(SaveNode node, std::size_t holder) {
    const std::uint64_t serial = node["serial"].whole();
    ByteReader::require(serial > 0 && serial < std::uint64_t{1} << 59U &&
                        places_.emplace(serial, all.size()).second);
    // It follows the serial, if it is there.
    auto next = node.begin();
    const SaveNode origin = *++next;
    all.push_back({node, serial, Origin::of(origin.name() == "origin" ? origin.whole() : 0), holder});
}

void SavedThings::add_all(SaveNode list, std::size_t holder) {
    for (const SaveNode& entry : list) {
        if (entry.is_item()) {
            add(entry, holder);
        }
    }
}

const SavedThing* SavedThings::find(std::uint64_t serial) const {
    const auto found = places_.find(serial);
    return found == places_.end() ? nullptr : &all[found->second];
}

void SavedThings::strike_matched(std::vector<Listed>& live) const {
    std::unordered_set<std::uint64_t> taken;
    const auto bits_of = [](Id id) { return std::uint64_t{id.index} << 32U | id.generation; };
    std::ranges::for_each(all, [&](const SavedThing& thing) { taken.insert(bits_of(thing.id)); });
    std::erase_if(live, [&](const Listed& row) { return taken.contains(bits_of(row.id)); });
}

void SavedThings::match(Thing kind, std::vector<Listed>& live, const Lineage* lineage, const Fits& fits) {
    for (const bool by_origin : {true, false}) {
        strike_matched(live);
        std::unordered_map<std::uint64_t, const Listed*> candidates;
        for (const Listed& row : live) {
            if (by_origin && lineage != nullptr && lineage->as_saved(row.origin).maker != 0) {
                candidates.emplace(lineage->as_saved(row.origin).key(), &row);
            } else if (!by_origin && (lineage == nullptr || lineage->is_loose(kind, row.origin))) {
                candidates.emplace(row.serial, &row);
            }
        }
        for (SavedThing& thing : all) {
            const bool wanted = thing.id == Id{} && !thing.dropped &&
                                (by_origin || lineage == nullptr || !lineage->waits(thing.origin));
            const auto found =
                wanted ? candidates.find(by_origin ? thing.origin.key() : thing.serial) : candidates.end();
            if (found != candidates.end() && fits(thing, *found->second, by_origin)) {
                thing.id = found->second->id;
                candidates.erase(found);
            }
        }
    }
    strike_matched(live);
}

}  // namespace tethys::detail
