#include "widgets/hovering.hpp"

#include <algorithm>

#include "widgets/ui_state.hpp"

namespace tethys::detail {

void Hovering::tick(Nanoseconds now) {
    WidgetNode* node = nullptr;
    std::optional<int> part;
    if (const std::optional<Vec2> point = ui_->pointers.resting_point(); point && !ui_->focus_leads) {
        node = ui_->pointers.pointed_at(*point);
        part = node ? node->part_at(*point) : std::nullopt;
    } else if (const std::shared_ptr<WidgetNode> focused = ui_->focus.current();
               focused && ui_->focus_leads) {
        node = focused.get();
        part = node->focused_part();
    }
    follow_with_tip(part && !ui_->dragging.active() ? node : nullptr, part.value_or(0), now);
    call_on_hover(node);
}

void Hovering::follow_with_tip(WidgetNode* node, int part, Nanoseconds now) {
    constexpr std::chrono::milliseconds delay{500};
    while (node != nullptr && node->tooltip_of(part).empty()) {
        node = node->parent;
        part = 0;
    }
    const bool showed = tip_.shows;
    if (living(tip_.node).get() != node || tip_.part != part) {
        tip_ = {node ? node->weak_from_this() : std::weak_ptr<WidgetNode>(), part, now};
    }
    tip_.shows = node != nullptr && now - tip_.since >= delay;
    if (tip_.shows != showed) {
        ui_->root->request_redraw();
    }
}

void Hovering::call_on_hover(WidgetNode* node) {
    WidgetNode::Nodes entered;
    for (WidgetNode* above = node; above != nullptr; above = above->parent) {
        const auto is_above = [above](const auto& weak) { return weak.lock().get() == above; };
        if (above->options.on_hover && std::ranges::none_of(told_, is_above)) {
            entered.push_back(above->shared_from_this());
        }
    }
    WidgetNode::Nodes left;
    std::erase_if(told_, [&](const auto& weak) {
        const std::shared_ptr<WidgetNode> one = living(weak);
        const bool stays = one && node != nullptr && node->is_inside(*one);
        if (one && !stays) {
            left.push_back(one);
        }
        return !stays;
    });
    told_.insert(told_.begin(), entered.begin(), entered.end());
    for (const bool enters : {false, true}) {
        for (const std::shared_ptr<WidgetNode>& one : enters ? entered : left) {
            // A copy, as it may set its widget's options.
            notify(one->ui ? std::function(one->options.on_hover) : nullptr, enters);
        }
    }
}

void Hovering::draw(Canvas& canvas) {
    const std::shared_ptr<WidgetNode> node = living(tip_.node);
    if (!tip_.shows || !node || !node->is_shown()) {
        return;
    }
    const Look& look = node->look();
    const Rect& surface = ui_->root->bounds;
    caption_.set(node->tooltip_of(tip_.part));
    const Rect anchor = node->area_of_part(tip_.part);
    caption_.draw_on_panel(canvas, look, std::min(18.0F * look.em, 0.8F * surface.width),
                           {1.5F * look.padding, look.padding}, 1.0F,
                           [&](Vec2 size) { return place_beside(anchor, size, surface); });
}

}  // namespace tethys::detail
