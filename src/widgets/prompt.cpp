#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class PromptNode final : public WidgetNode {
public:
    PromptNode(const PromptOptions& prompt, const Input& input)
        : action_(prompt.action), key_(input.prompt(prompt.action)), text_(prompt.text) {}

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        // The device in use is no part of the game.
        key_.keep(archive);
    }

private:
    float key_width() { return std::max(key_.size(look()).x + 2.0F * look().padding, natural_height(0.0F)); }

    bool always_ticks() const override { return true; }
    float natural_height(float) override { return look().line_height + look().padding / 2.0F; }
    float natural_width() override {
        return key_width() + (text_.text().empty() ? 0.0F : look().gap + text_.size(look()).x);
    }

    void tick(Nanoseconds) override {
        if (key_.set(ui->engine->input.prompt(action_))) {
            request_layout();
        }
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        const Color ink = look.ink(*this);
        const Rect key = look.mirrored({bounds.x, bounds.y, key_width(), bounds.height}, bounds);
        const bool is_round = ui->engine->input.device_in_use() != InputDevice::keyboard;
        canvas.draw_rect(key, {look.theme.well, {ink, look.em / 16.0F}},
                         is_round ? key.height / 2.0F : look.radius);
        key_.draw_in(canvas, look, key, 0.5F, ink);
        const Rect rest =
            Rect::from_edges(bounds.x + key.width + look.gap, bounds.y, bounds.right(), bounds.bottom());
        if (!text_.text().empty()) {
            text_.draw_in(canvas, look, look.mirrored(rest, bounds), 0.0F, ink);
        }
    }

    std::string action_;
    Caption key_;
    Caption text_;
};

}  // namespace
}  // namespace detail

Widget Container::add_prompt(const PromptOptions& prompt, const WidgetOptions& options) const {
    detail::WidgetNode& parent = detail::node_of(*this);
    const auto node = std::make_shared<detail::PromptNode>(prompt, parent.ui->engine->input);
    parent.add(node, options);
    return detail::handle_of_node<Widget>(*node);
}

}  // namespace tethys
