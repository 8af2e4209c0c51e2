#pragma once

#include <vector>

#include "widgets/node.hpp"

namespace tethys::detail {

/// The layout of a node's visible children in a column or a row.
class Stacking {
public:
    Stacking(const WidgetNode& owner, const StackOptions& options);

    float width() const;
    float height(float width) const;
    void place(const Rect& area) const;

private:
    float gaps() const { return gap_ * static_cast<float>(std::max<std::size_t>(shown_.size(), 1) - 1); }
    float width_in_column(WidgetNode& child, float room) const;
    std::vector<float> widths_in_row(float room) const;
    /// Adds each one's share of `spare` to its length.
    void grow(std::vector<float>& lengths, float spare) const;
    float share_before() const;

    std::vector<WidgetNode*> shown_;
    bool row_;
    StackAlign align_;
    float gap_;
};

}  // namespace tethys::detail
