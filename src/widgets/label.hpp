#pragma once

#include "widgets/ui_state.hpp"

namespace tethys::detail {

class LabelNode : public WidgetNode {
public:
    explicit LabelNode(const LabelOptions& label);

    Caption caption;

    /// Throws if its markup is bad, and then keeps the text that it had.
    void set_text(std::string_view text);
    /// As it is drawn. Its bounds must be up to date.
    const TextLayout& laid() { return laid_in(bounds.width); }

    void transfer(Archive& archive) override;

protected:
    float natural_height(float width) override { return laid_in(width).size().y; }
    /// In bytes.
    virtual std::size_t shown() const { return TextLayout::max_bytes; }

private:
    const TextLayout& laid_in(float width);
    int link_count() { return static_cast<int>(laid().laid().links.size()); }

    bool is_control() const override { return label_.on_link != nullptr || WidgetNode::is_control(); }
    float natural_width() override { return caption.size(look()).x; }

    void on_click(Vec2 point) override;
    bool on_command(UiCommand command) override;
    void draw(Canvas& canvas) override;
    void draw_chosen_link(Canvas& canvas);

    LabelOptions label_;
    /// The one that the accepting key follows.
    int link_ = 0;
};

/// Throws if `text` is bad markup in that look.
void check_markup(std::string_view text, const Look& look);

}  // namespace tethys::detail
