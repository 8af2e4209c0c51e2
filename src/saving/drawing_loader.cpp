#include "saving/drawing_loader.hpp"

#include "core/codec.hpp"
#include "saving/loading.hpp"

namespace tethys::detail {

std::vector<Listed> list_drawings(DrawingSet& set) {
    std::vector<Listed> all;
    for (const Id id : set.rows.ordered_by(&DrawingRow::sequence)) {
        all.push_back({id, set.rows[id].sequence, set.rows[id].origin});
    }
    return all;
}

std::size_t DrawingLoader::add_root(SaveNode root) {
    const std::size_t place = things.all.size();
    add(root, no_holder, 0);
    return place;
}

void DrawingLoader::add(SaveNode node, std::size_t holder, int depth) {
    const bool is_composite = node["content"]["index"].whole() == 0;
    ByteReader::require(depth <= Drawings::max_depth + (is_composite ? 0 : 1) && (depth > 0 || is_composite));
    const std::size_t place = things.all.size();
    things.add(node, holder);
    for (const SaveNode& child : node["children"]) {
        if (child.is_item()) {
            ByteReader::require(is_composite);
            add(child, place, depth + 1);
        }
    }
}

void DrawingLoader::find_rows(Loading& loading, DrawingSet& set) {
    for (SavedThing& thing : things.all) {
        thing.id = set.rows.find(thing.id) ? thing.id : Id{};
        thing.dropped = thing.dropped || loading.lineage.is_dropped(thing.origin) ||
                        (thing.holder != no_holder && things.all[thing.holder].dropped);
    }
    unmatched_ = list_drawings(set);
    loading.match(&set, Thing::drawing, things, unmatched_,
                  [&](const SavedThing& saved, const Listed& live, bool same_origin) {
                      const DrawingRow& row = set.rows[live.id];
                      return saved.holder != no_holder &&
                             row.content.index() == saved.node["content"]["index"].whole() &&
                             !row.disposing &&
                             (row.parent == things.all[saved.holder].id ||
                              (same_origin && saved.origin.maker == Origin::map));
                  });
    for (SavedThing& thing : things.all) {
        const Id holder = thing.holder == no_holder ? Id{} : things.all[thing.holder].id;
        if (thing.id == Id{} && holder != Id{} && !thing.dropped && !loading.lineage.waits(thing.origin)) {
            // As a light, it is not counted among composites that nest.
            thing.id = set.add(holder, LightContent{}, {});
            thing.made = true;
        }
    }
}

void DrawingLoader::read(Loading& loading, DrawingSet& set,
                         const std::function<bool(const SavedThing&)>& skips) {
    for (const SavedThing& thing : things.all) {
        if (DrawingRow* const row = set.rows.find(thing.id);
            row != nullptr && (thing.made || !skips || !skips(thing))) {
            const Sprite carrier = row->options.attached_to;
            loading.read(thing.node, [&](Archive& archive) { row->transfer(archive); });
            if (row->options.attached_to != carrier && row->options.attached_to.exists()) {
                set.attach(thing.id);
            }
            row->sorted = false;
        }
    }
    ++set.revision;
}

void DrawingLoader::finish(Loading& loading, DrawingSet& set, std::uint64_t serials,
                           const std::function<bool(const Listed&)>& is_new) {
    for (const SavedThing& thing : things.all) {
        ByteReader::require(thing.serial <= serials && serials < std::uint64_t{1} << 60U);
        if (DrawingRow* const row = set.rows.find(thing.id)) {
            row->sequence = thing.serial;
            row->origin = thing.origin;
        }
    }
    set.serials = serials;
    for (const Listed& live : unmatched_) {
        DrawingRow& row = set.rows[live.id];
        // A root goes only with its layer.
        if (row.parent == Id{} || is_new(live)) {
            row.sequence = ++set.serials;
            row.origin = loading.lineage.final_origin(row.origin);
        } else {
            loading.remove_later([shared = set.shared_from_this(), id = live.id] { shared->dispose(id); },
                                 set.sides.find(live.id) != nullptr);
        }
    }
}

}  // namespace tethys::detail
