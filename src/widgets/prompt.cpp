#include "core/checks.hpp"
#include "input/input_state.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class PromptNode final : public WidgetNode {
public:
    PromptNode(const PromptOptions& prompt, InputState& input)
        : action_(prompt.action),
          player_(prompt.player),
          key_(input.prompt(action_, player_)),
          text_(prompt.text) {}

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
        if (key_.set(InputState::of(ui->engine->input).prompt(action_, player_))) {
            request_layout();
        }
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        const Color ink = look.ink(*this);
        const Rect key = look.mirrored({bounds.x, bounds.y, key_width(), bounds.height}, bounds);
        const bool is_round =
            InputState::of(ui->engine->input).prompted(player_).device != InputDevice::keyboard;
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
    std::optional<int> player_;
    Caption key_;
    Caption text_;
};

}  // namespace
}  // namespace detail

Widget Container::add_prompt(const PromptOptions& prompt, const WidgetOptions& options) const {
    detail::WidgetNode& parent = detail::node_of(*this);
    detail::require_in_range(prompt.player.value_or(0), 0, Input::max_players - 1, "a player's index");
    const auto node =
        std::make_shared<detail::PromptNode>(prompt, detail::InputState::of(parent.ui->engine->input));
    parent.add(node, options);
    return detail::handle_of_node<Widget>(*node);
}

}  // namespace tethys
