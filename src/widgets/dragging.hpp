#pragma once

#include <memory>
#include <optional>

#include "widgets/node.hpp"

namespace tethys::detail {

/// What the player is carrying from one widget to another, with a pointer or with the focus.
class Dragging {
public:
    explicit Dragging(UiState& ui) : ui_(&ui) {}

    bool active() const;

    /// False if that cannot be dragged, or something is being carried already.
    bool pick_up(WidgetNode& source, std::optional<int> part);
    /// Until this is called, it follows the focus.
    void move_to(Vec2 point);
    /// On `target` or the nearest around it that takes drops. If there is none, that only ends it. It runs
    /// game code.
    void drop_on(WidgetNode* target, std::optional<int> part);
    void cancel();
    /// When the focus has gone, or a pointer is pressed.
    void cancel_unless_pointer_carries();

    void draw(Canvas& canvas) const;

    void transfer(Archive& archive) {
        archive.keep(source_);
        archive.keep(part_);
        archive.keep(point_);
    }

private:
    UiState* ui_;
    std::weak_ptr<WidgetNode> source_;
    int part_ = 0;
    std::optional<Vec2> point_;
};

}  // namespace tethys::detail
