// Sliders and progress bars.

#include <cmath>

#include "core/checks.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

void draw_filled_track(Canvas& canvas, const WidgetNode& node, const Rect& track, float part, Color color) {
    const Look& look = node.look();
    look.draw_box(canvas, track, look.theme.well.faded(Look::opacity_of(node)));
    look.draw_box(canvas, look.mirrored({track.x, track.y, track.width * part, track.height}, track),
                  color.faded(Look::opacity_of(node)));
}

class SliderNode final : public WidgetNode {
public:
    explicit SliderNode(SliderOptions slider) : slider_(std::move(slider)) {
        require_in_range(slider_.min, -1e9F, 1e9F, "a slider's min");
        require_in_range(slider_.max, std::nextafter(slider_.min, 2e9F), 1e9F,
                         "a slider's max, which is above its min,");
        require_in_range(slider_.step, 0.0F, span(), "a slider's step");
        set(slider_.value);
    }

    float value() const { return slider_.value; }

    /// False if it had that value already.
    bool set(float value) {
        value = std::clamp(require_finite(value, "a slider's value"), slider_.min, slider_.max);
        if (slider_.step > 0.0F && value < slider_.max) {
            value = std::min(slider_.min + std::round((value - slider_.min) / slider_.step) * slider_.step,
                             slider_.max);
        }
        const bool changes = std::exchange(slider_.value, value) != value;
        if (changes) {
            request_redraw();
        }
        return changes;
    }

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("value", slider_.value);
    }

private:
    float span() const { return slider_.max - slider_.min; }
    /// From the last whole step below `max` to that.
    float last_step() const {
        return span() - (std::ceil(span() / slider_.step - 1e-4F) - 1.0F) * slider_.step;
    }
    float knob_radius() const { return look().em / 2.0F; }
    Rect track() const {
        return inset(bounds, {knob_radius() + look().padding,
                              std::max(bounds.height - knob_radius() * 0.8F, 0.0F) / 2.0F});
    }

    void change(float value) {
        if (set(value)) {
            notify(slider_.on_change, slider_.value);
        }
    }

    bool is_control() const override { return true; }
    float natural_width() override { return 10.0F * look().em; }
    float natural_height(float) override { return look().control_height; }

    bool on_press(Vec2 point) override {
        on_drag(point);
        return true;
    }

    bool slides() const override { return true; }
    void on_click(Vec2 point) override { on_drag(point); }

    void on_drag(Vec2 point) override {
        const float x = look().mirrored({point.x, 0.0F, 0.0F, 0.0F}, bounds).x;
        change(slider_.min +
               span() * std::clamp((x - track().x) / std::max(track().width, 1.0F), 0.0F, 1.0F));
    }

    bool on_command(UiCommand command) override {
        const float step = slider_.step > 0.0F ? slider_.step : span() / 20.0F;
        const float step_back = slider_.step > 0.0F && value() == slider_.max ? last_step() : step;
        switch (command) {
            case UiCommand::left:
            case UiCommand::right:
                change(value() + (look().step_of(command) > 0 ? step : -step_back));
                return true;
            case UiCommand::home: change(slider_.min); return true;
            case UiCommand::end: change(slider_.max); return true;
            default: return false;
        }
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        const float part = (value() - slider_.min) / span();
        draw_filled_track(canvas, *this, track(), part, look.theme.accent);
        canvas.draw_circle(
            look.mirrored({track().x + track().width * part, bounds.center().y, 0.0F, 0.0F}, bounds)
                .position(),
            knob_radius() * (hovered || pressed ? 1.0F : 0.85F), {look.ink(*this)});
        look.draw_focus(canvas, *this, bounds);
    }

    SliderOptions slider_;
};

class ProgressBarNode final : public WidgetNode {
public:
    explicit ProgressBarNode(const ProgressBarOptions& bar) : color_(bar.color) { set(bar.value); }

    float value() const { return value_; }

    void set(float value) {
        value = std::clamp(require_finite(value, "a progress bar's value"), 0.0F, 1.0F);
        if (std::exchange(value_, value) != value) {
            request_redraw();
        }
    }

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("value", value_);
    }

private:
    float natural_width() override { return 10.0F * look().em; }
    float natural_height(float) override { return 0.7F * look().em; }
    void draw(Canvas& canvas) override {
        draw_filled_track(canvas, *this, bounds, value_, color_.value_or(look().theme.accent));
    }

    std::optional<Color> color_;
    float value_ = 0.0F;
};

}  // namespace
}  // namespace detail

using detail::add_node;
using detail::node_of;

Slider Container::add_slider(const SliderOptions& slider, const WidgetOptions& options) const {
    return add_node<Slider, detail::SliderNode>(*this, slider, options);
}

float Slider::value() const { return node_of<detail::SliderNode>(*this).value(); }
void Slider::set_value(float value) const { node_of<detail::SliderNode>(*this).set(value); }

ProgressBar Container::add_progress_bar(const ProgressBarOptions& bar, const WidgetOptions& options) const {
    return add_node<ProgressBar, detail::ProgressBarNode>(*this, bar, options);
}

float ProgressBar::value() const { return node_of<detail::ProgressBarNode>(*this).value(); }
void ProgressBar::set_value(float value) const { node_of<detail::ProgressBarNode>(*this).set(value); }

}  // namespace tethys
