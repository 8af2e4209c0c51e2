#pragma once

#include <cstdint>
#include <optional>

#include <tethys/widgets/controls.hpp>

namespace tethys {

class ScrollPanel;
class StackPanel;

/// Where a stack puts its children across its direction.
enum class StackAlign : std::uint8_t { stretch, start, center, end };

struct StackOptions {
    /// From left to right, and not from the top down.
    bool row = false;
    /// In a row, `stretch` centres those that are lower than the row.
    StackAlign align = StackAlign::stretch;
    /// In pixels, in place of the theme's.
    std::optional<float> gap{};
    /// Gives it the theme's panel and a margin. A panel keeps the pointer from the game.
    bool panel = false;
};

/// A widget that holds others.
class Container : public Widget {
public:
    static constexpr int max_depth = 32;

    Label add_label(const LabelOptions& label, const WidgetOptions& options = {}) const;
    Button add_button(const ButtonOptions& button, const WidgetOptions& options = {}) const;
    CheckBox add_check_box(const CheckBoxOptions& box, const WidgetOptions& options = {}) const;
    RadioGroup add_radio_group(const RadioGroupOptions& group, const WidgetOptions& options = {}) const;
    Slider add_slider(const SliderOptions& slider, const WidgetOptions& options = {}) const;
    ProgressBar add_progress_bar(const ProgressBarOptions& bar, const WidgetOptions& options = {}) const;
    TextBox add_text_box(const TextBoxOptions& box, const WidgetOptions& options = {}) const;
    ListBox add_list_box(const ListBoxOptions& list, const WidgetOptions& options = {}) const;
    StackPanel add_stack(const StackOptions& stack = {}, const WidgetOptions& options = {}) const;
    /// Give it a height in `options`.
    ScrollPanel add_scroll_panel(const WidgetOptions& options) const;

    /// Of the visible ones in it that have that text, the frontmost. An empty handle if there is none.
    Label find_label(std::string_view text) const;
    Button find_button(std::string_view text) const;
    CheckBox find_check_box(std::string_view text) const;

    /// Removes all that it holds, except for profiler widgets.
    void clear() const;
};

/// Lays its children out in a column or a row.
class StackPanel : public Container {};

/// A column that scrolls by the wheel, by dragging and by its bar, and to whatever gets the focus.
class ScrollPanel : public Container {
public:
    /// In pixels from the top. It is kept within the contents.
    float offset() const;
    void set_offset(float offset) const;
};

}  // namespace tethys
