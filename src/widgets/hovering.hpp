#pragma once

#include <memory>
#include <vector>

#include "widgets/look.hpp"

namespace tethys::detail {

/// What the player is pointing at, with the mouse, a finger or the focus: its `on_hover` and its tooltip.
class Hovering {
public:
    explicit Hovering(UiState& ui) : ui_(&ui) {}

    /// Before each frame. It runs game code.
    void tick(Nanoseconds now);
    void draw(Canvas& canvas);

    void transfer(Archive& archive) {
        archive.keep(told_);
        archive.keep(tip_);
    }

private:
    struct Tip {
        std::weak_ptr<WidgetNode> node;
        int part = 0;
        Nanoseconds since{};
        bool shows = false;
    };

    void follow_with_tip(WidgetNode* node, int part, Nanoseconds now);
    /// For those around `node` that have not been told, and for those that the player has left.
    void call_on_hover(WidgetNode* node);

    UiState* ui_;
    /// Those whose `on_hover` was last called with true, from the innermost on.
    std::vector<std::weak_ptr<WidgetNode>> told_;
    Tip tip_;
    Caption caption_;
};

}  // namespace tethys::detail
