#pragma once

#include "saving/matching.hpp"
#include "scene/drawings/drawing_set.hpp"

namespace tethys::detail {

class Loading;

/// Loads the drawings of one scene or one view.
class DrawingLoader {
public:
    /// From their roots on, each after what holds it.
    SavedThings things;

    /// Notes a saved root and all that it holds. It gives the root's place in `things`.
    std::size_t add_root(SaveNode root);

    /// Gives each a row, unless it waits for its maker. The roots must have been given theirs, or be dropped.
    void find_rows(Loading& loading, DrawingSet& set);
    /// `skips` says which are to stay as they are.
    void read(Loading& loading, DrawingSet& set, const std::function<bool(const SavedThing&)>& skips = {});
    /// After the last of those. `is_new` is asked of the rows that stand for nothing.
    void finish(Loading& loading, DrawingSet& set, std::uint64_t serials,
                const std::function<bool(const Listed&)>& is_new);

private:
    static constexpr std::size_t no_holder = ~std::size_t{0};

    void add(SaveNode node, std::size_t holder, int depth);

    std::vector<Listed> unmatched_;
};

std::vector<Listed> list_drawings(DrawingSet& set);

}  // namespace tethys::detail
