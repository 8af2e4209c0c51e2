#include "core/checks.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class CustomNode final : public WidgetNode {
public:
    explicit CustomNode(CustomWidgetOptions custom) : custom_(std::move(custom)) {
        set_content_size(custom_.content_size);
    }

    void set_content_size(Vec2 size) {
        for (const float length : {size.x, size.y}) {
            require_in_range(length, 0.0F, 1e6F, "the size of a widget's content");
        }
        if (std::exchange(custom_.content_size, size) != size) {
            request_layout();
        }
    }

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("content_size", custom_.content_size);
    }

private:
    /// Marks the time in which the game's function runs.
    class Drawing {
    public:
        explicit Drawing(UiState& ui) : ui_(ui) { ui_.game_is_drawing = true; }
        Drawing(const Drawing&) = delete;
        Drawing& operator=(const Drawing&) = delete;
        ~Drawing() { ui_.game_is_drawing = false; }

    private:
        UiState& ui_;
    };

    bool is_control() const override {
        return custom_.on_click != nullptr || custom_.on_drag != nullptr || custom_.on_command != nullptr ||
               WidgetNode::is_control();
    }

    float natural_width() override { return custom_.content_size.x; }
    float natural_height(float) override { return custom_.content_size.y; }

    bool on_press(Vec2 point) override {
        on_drag(point);
        return custom_.on_drag != nullptr;
    }

    void on_drag(Vec2 point) override { notify(custom_.on_drag, point - bounds.position()); }
    void on_click(Vec2 point) override { notify(custom_.on_click, point - bounds.position()); }

    bool on_command(UiCommand command) override {
        if (custom_.on_command) {
            return custom_.on_command(command);
        }
        return click_on_accept(command);
    }

    void draw(Canvas& canvas) override {
        if (const auto saved = canvas.save(); custom_.on_draw) {
            const Drawing drawing(*ui);
            canvas.clip_to(bounds);
            canvas.translate(bounds.position());
            custom_.on_draw(canvas,
                            {bounds.size(), hovered, pressed, focused, is_enabled(), look().locale.mirrored});
        }
        look().draw_focus(canvas, *this, bounds);
    }

    CustomWidgetOptions custom_;
};

}  // namespace
}  // namespace detail

using detail::CustomNode;
using detail::node_of;

CustomWidget Container::add_custom(const CustomWidgetOptions& custom, const WidgetOptions& options) const {
    return detail::add_node<CustomWidget, CustomNode>(*this, custom, options);
}

void CustomWidget::redraw() const { node_of<CustomNode>(*this).request_redraw(); }
void CustomWidget::set_content_size(Vec2 size) const { node_of<CustomNode>(*this).set_content_size(size); }

}  // namespace tethys
