#include "widgets/finding.hpp"

namespace tethys {
namespace detail {
namespace {

class LabelNode final : public WidgetNode {
public:
    explicit LabelNode(const LabelOptions& label)
        : caption(label.text, label.scale, label.align), color_(label.color) {}

    Caption caption;

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("text", caption);
        archive.keep(color_);
    }

private:
    const TextLayout& laid(float width) { return caption.laid(ui->look, std::max(width, 1.0F)); }

    float natural_width() override { return caption.size(ui->look).x; }
    float natural_height(float width) override { return laid(width).size().y; }

    void draw(Canvas& canvas) override {
        canvas.draw_text(laid(bounds.width), bounds.position(),
                         color_ ? color_->faded(Look::opacity_of(*this)) : ui->look.ink(*this));
    }

    std::optional<Color> color_;
};

}  // namespace
}  // namespace detail

using detail::add_node;
using detail::node_of;

Label Container::add_label(const LabelOptions& label, const WidgetOptions& options) const {
    return add_node<Label, detail::LabelNode>(*this, label, options);
}

Label Container::find_label(std::string_view text) const {
    return detail::find_handle<Label, detail::LabelNode>(*this, text);
}

const std::string& Label::text() const { return node_of<detail::LabelNode>(*this).caption.text(); }

void Label::set_text(std::string_view text) const {
    if (auto& node = node_of<detail::LabelNode>(*this); node.caption.set(text)) {
        node.request_layout();
    }
}

}  // namespace tethys
