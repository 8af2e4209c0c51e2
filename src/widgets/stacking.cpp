#include "widgets/stacking.hpp"

#include <numeric>

#include "widgets/ui_state.hpp"

namespace tethys::detail {

Stacking::Stacking(const WidgetNode& owner, const StackOptions& options)
    : row_(options.row), align_(options.align), gap_(options.gap.value_or(owner.ui->look.gap)) {
    for (const auto& child : owner.children) {
        if (child->options.visible) {
            shown_.push_back(child.get());
        }
    }
}

float Stacking::width() const {
    float width = row_ ? gaps() : 0.0F;
    for (WidgetNode* const child : shown_) {
        width = row_ ? width + child->wanted_width() : std::max(width, child->wanted_width());
    }
    return width;
}

float Stacking::height(float width) const {
    const std::vector<float> widths = row_ ? widths_in_row(width) : std::vector<float>();
    float height = row_ ? 0.0F : gaps();
    for (std::size_t index = 0; WidgetNode* const child : shown_) {
        height = row_ ? std::max(height, child->wanted_height(widths[index++]))
                      : height + child->wanted_height(width_in_column(*child, width));
    }
    return height;
}

float Stacking::width_in_column(WidgetNode& child, float room) const {
    if (child.options.size.x > 0.0F) {
        return child.options.size.x;
    }
    return align_ == StackAlign::stretch ? room : std::min(child.wanted_width(), room);
}

/// With too little room, those without a size of their own give way in proportion.
std::vector<float> Stacking::widths_in_row(float room) const {
    std::vector<float> widths;
    float yielding = 0.0F;
    for (WidgetNode* const child : shown_) {
        widths.push_back(child->wanted_width());
        yielding += child->options.size.x > 0.0F ? 0.0F : widths.back();
    }
    const float spare = room - width();
    grow(widths, spare);
    for (std::size_t index = 0; spare < -0.01F && yielding > 0.0F && index < widths.size(); ++index) {
        widths[index] *=
            shown_[index]->options.size.x > 0.0F ? 1.0F : std::max(1.0F + spare / yielding, 0.0F);
    }
    return widths;
}

void Stacking::grow(std::vector<float>& lengths, float spare) const {
    const float shares =
        std::accumulate(shown_.begin(), shown_.end(), 0.0F,
                        [](float sum, const WidgetNode* child) { return sum + child->options.grow; });
    for (std::size_t index = 0; spare > 0.0F && shares > 0.0F && index < lengths.size(); ++index) {
        lengths[index] += spare * shown_[index]->options.grow / shares;
    }
}

/// Of the room that a child leaves across the stack.
float Stacking::share_before() const {
    if (align_ == StackAlign::stretch) {
        return row_ ? 0.5F : 0.0F;
    }
    return static_cast<float>(static_cast<int>(align_) - static_cast<int>(StackAlign::start)) / 2.0F;
}

void Stacking::place(const Rect& area) const {
    std::vector<float> lengths;
    if (row_) {
        lengths = widths_in_row(area.width);
    } else {
        for (WidgetNode* const child : shown_) {
            lengths.push_back(child->wanted_height(width_in_column(*child, area.width)));
        }
        grow(lengths, area.height - height(area.width));
    }
    float along = row_ ? area.x : area.y;
    for (std::size_t index = 0; WidgetNode* const child : shown_) {
        const float length = lengths[index++];
        const float across = row_ ? child->wanted_height(length) : width_in_column(*child, area.width);
        const float margin = ((row_ ? area.height : area.width) - across) * share_before();
        child->place(row_ ? Rect{along, area.y + margin, length, across}
                          : Rect{area.x + margin, along, across, length});
        along += length + gap_;
    }
}

}  // namespace tethys::detail
