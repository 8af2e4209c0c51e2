#pragma once

#include "widgets/ui_state.hpp"

namespace tethys::detail {

/// What a click and the accepting key both set off.
class ClickableNode : public WidgetNode {
public:
    explicit ClickableNode(std::string_view text) : caption(text) {}

    Caption caption;

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("text", caption);
    }

private:
    bool is_control() const override { return true; }
    float natural_height(float) override { return caption.size(look()).y + 2.0F * look().padding; }

    bool on_command(UiCommand command) override { return click_on_accept(command); }
};

}  // namespace tethys::detail
