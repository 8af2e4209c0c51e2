#pragma once

#include "widgets/node.hpp"

namespace tethys::detail {

/// A widget whose contents may be taller than it is.
class ScrollingNode : public WidgetNode {
public:
    ScrollingNode* scroller() override { return this; }
    bool is_solid() const override { return true; }
    bool takes_focus() const override { return overflows(); }
    bool on_command(UiCommand command) override;

    void transfer(Archive& archive) override;

    bool overflows() const { return range() > 0.01F; }
    float offset() const { return offset_; }
    /// These two say whether it has moved.
    bool scroll_to(float offset);
    bool scroll_by(float distance) { return scroll_to(offset_ + distance); }

    /// Scrolls no more than it must to show `area`, and gives that distance.
    float reveal(const Rect& area);

    /// False if `point` is not on the bar.
    bool grab_bar(Vec2 point);
    void drag_bar(Vec2 point);

    /// What a key scrolls by. The bar is half as wide.
    virtual float line() const;

protected:
    /// For `arrange`: where the contents show, and how tall they are.
    void set_extent(const Rect& viewport, float height);
    const Rect& viewport() const { return viewport_; }

    /// Along the edge of `bounds` at which reading ends, if it overflows.
    void draw_bar(Canvas& canvas, Color color) const;

private:
    float range() const { return std::max(height_ - viewport_.height, 0.0F); }
    Rect thumb() const;

    Rect viewport_;
    float height_ = 0.0F;
    float offset_ = 0.0F;
    /// How far below its top the thumb is held.
    float held_at_ = 0.0F;
};

}  // namespace tethys::detail
