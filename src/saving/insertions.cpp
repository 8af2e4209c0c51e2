#include "saving/insertions.hpp"

#include "core/sorting.hpp"
#include "saving/save_writer.hpp"

namespace tethys::detail {

namespace {

/// One digest for each value of a thing, with the names of the groups that it is in.
using Traits = std::vector<std::uint64_t>;

void add_traits(SaveNode group, StateHash path, const SaveTree& tree, int depth, Traits& traits) {
    constexpr int deepest = 6;
    constexpr std::size_t most = 400;
    for (auto next = group.begin(); next != SaveNode::end() && traits.size() < most; ++next) {
        const SaveNode& entry = *next;
        const Reading& value = entry.reading();
        const bool is_pooled = entry.name() == "shared" && value.bits - 1 < tree.pool().size();
        StateHash own = path;
        own.add(entry.name());
        if (depth < deepest && (entry.is_group() || is_pooled)) {
            add_traits(entry.is_group() ? entry : tree.pool()[static_cast<std::size_t>(value.bits - 1)], own,
                       tree, depth + 1, traits);
        }
        // Play changes names and paths far less often than numbers.
        for (int weight = value.text.empty() ? 1 : 4; !entry.is_group() && !is_pooled && weight > 0;
             --weight) {
            own.add(value.bits);
            own.add(value.text);
            traits.push_back(own.value());
        }
    }
}

Traits traits_of(SaveNode thing, const SaveTree& tree) {
    Traits traits;
    add_traits(thing, {}, tree, 0, traits);
    sort_compactly(traits);
    return traits;
}

Traits traits_of(const MadeThings::Live& thing, SaveServices& services) {
    SaveWriter writer(services);
    writer.pass = SaveContext::Pass::back_up;
    thing.describe(writer.archive);
    const SaveTree tree(writer.finish());
    return traits_of(tree.root(), tree);
}

/// Places `few` things among `many`, in order, so that the sum of `likeness` is highest. If that leaves a
/// choice, they come first.
std::vector<std::uint32_t> place_among(std::uint32_t few, std::uint32_t many,
                                       const std::function<int(std::uint32_t, std::uint32_t)>& likeness) {
    const std::uint32_t shifts = many - few + 1;
    // The most that those from one on can gain, if that one is shifted by at least so much.
    std::vector<int> best(std::size_t{few + 1} * shifts);
    const auto gain = [&](std::uint32_t one, std::uint32_t shift) {
        return likeness(one, one + shift) + best[(one + 1) * shifts + shift];
    };
    for (std::uint32_t one = few; one-- > 0;) {
        int highest = 0;
        for (std::uint32_t shift = shifts; shift-- > 0;) {
            best[one * shifts + shift] = highest = std::max(highest, gain(one, shift));
        }
    }
    std::vector<std::uint32_t> places;
    for (std::uint32_t one = 0, shift = 0; one < few; ++one) {
        while (gain(one, shift) < best[one * shifts + shift]) {
            ++shift;
        }
        places.push_back(one + shift);
    }
    return places;
}

/// For each of `many` places, the thing that is placed there. The empty places are numbered after all things.
std::vector<std::uint32_t> inverse_of(const std::vector<std::uint32_t>& places, std::uint32_t many) {
    std::vector<std::uint32_t> numbers;
    auto spare = static_cast<std::uint32_t>(places.size());
    for (std::uint32_t place = 0, next = 0; place < many; ++place) {
        numbers.push_back(next < places.size() && places[next] == place ? next++ : spare++);
    }
    return numbers;
}

}  // namespace

void sort_by_makers(SavedThings& saved, const std::vector<Listed>& live, const Lineage& lineage,
                    MadeByMakers& makers,
                    const std::function<MadeThings::Live(const Listed&, std::uint32_t maker)>& as_live) {
    for (SavedThing& one : saved.all) {
        if (const auto maker = makers.find(one.origin.maker); maker != makers.end()) {
            maker->second.saved.push_back(&one);
        }
    }
    for (const Listed& row : live) {
        if (const auto maker = makers.find(lineage.as_saved(row.origin).maker); maker != makers.end()) {
            maker->second.live.push_back(as_live(row, maker->first));
        }
    }
}

void realign(Thing kind, Lineage::SavedMaker& maker, const MadeThings& things, const SaveTree& tree,
             SaveServices& services) {
    std::uint32_t& saved_count = maker.made[static_cast<std::size_t>(kind)];
    const std::uint32_t few = std::min(saved_count, things.live_count);
    const std::uint32_t many = std::max(saved_count, things.live_count);
    constexpr std::uint64_t most_comparisons = 100'000;
    const bool is_too_late =
        std::ranges::any_of(things.saved, [](const SavedThing* one) { return one->id != Id{}; });
    if (is_too_late || few == many || few == 0 || std::uint64_t{few} * (many - few + 1) > most_comparisons) {
        return;
    }
    std::vector<std::pair<const SavedThing*, Traits>> saved(many);
    std::vector<std::pair<const SavedThing*, Traits>> live(many);
    for (const SavedThing* const one : things.saved) {
        if (one->origin.number < many) {
            saved[one->origin.number] = {one, traits_of(one->node, tree)};
        }
    }
    for (const MadeThings::Live& one : things.live) {
        if (one.number < many) {
            live[one.number] = {one.counterpart, traits_of(one, services)};
        }
    }
    const bool has_grown = saved_count == few;
    const std::vector<std::uint32_t> places =
        place_among(few, many, [&](std::uint32_t one, std::uint32_t other) {
            const auto& [thing, saved_traits] = saved[has_grown ? one : other];
            const auto& [counterpart, live_traits] = live[has_grown ? other : one];
            Traits shared;
            std::ranges::set_intersection(saved_traits, live_traits, std::back_inserter(shared));
            return static_cast<int>(shared.size()) + (thing != nullptr && thing == counterpart ? 1000 : 0);
        });

    const std::vector<std::uint32_t> numbers = has_grown ? places : inverse_of(places, many);
    for (std::uint32_t number = 0; has_grown && number < many; ++number) {
        if (!std::ranges::binary_search(places, number)) {
            maker.inserted.emplace(kind, number);
        }
    }
    for (SavedThing* const one : things.saved) {
        one->origin.number =
            one->origin.number < saved_count ? numbers[one->origin.number] : one->origin.number + many;
    }
    saved_count = things.live_count;
}

}  // namespace tethys::detail
