#pragma once

#include <cstdint>
#include <optional>

#include <tethys/widgets/controls.hpp>
#include <tethys/widgets/game_controls.hpp>

namespace tethys {

class ScrollPanel;
class StackPanel;
class Tabs;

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

struct TabsOptions {
    std::function<void(int)> on_change{};
};

/// A sound group or an action, and what the player reads for it.
struct OptionRow {
    std::string name{};
    std::string text{};
};

struct OptionsPageOptions {
    /// Each gets a slider, below that of the whole volume.
    std::vector<OptionRow> sound_groups{};
    /// Each can be rebound. By default all of the game's buttons, under their own names.
    std::optional<std::vector<OptionRow>> actions{};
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
    DropDown add_drop_down(const DropDownOptions& drop_down, const WidgetOptions& options = {}) const;
    ImageBox add_image(const ImageBoxOptions& image, const WidgetOptions& options = {}) const;
    GridBox add_grid(const GridBoxOptions& grid, const WidgetOptions& options = {}) const;
    /// The key or the button of an action on the device in use, which it follows by itself.
    Widget add_prompt(const PromptOptions& prompt, const WidgetOptions& options = {}) const;
    CustomWidget add_custom(const CustomWidgetOptions& custom, const WidgetOptions& options = {}) const;
    Tabs add_tabs(const TabsOptions& tabs = {}, const WidgetOptions& options = {}) const;
    /// Volumes, the full screen, the language, the size of text and the controls. What the player chooses is
    /// kept in the user's folder, and applies from the start of each later run.
    StackPanel add_options_page(const OptionsPageOptions& page = {}, const WidgetOptions& options = {}) const;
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

/// A row of titles over pages, of which one shows. A gamepad's shoulder buttons turn them.
class Tabs : public Widget {
public:
    /// Gives the column that is its page. The first one is selected.
    StackPanel add_tab(std::string_view title) const;

    /// Nothing if no page shows.
    std::optional<int> selected() const;
    void set_selected(int index) const;
};

/// A column that scrolls by the wheel, by dragging and by its bar, and to whatever gets the focus.
class ScrollPanel : public Container {
public:
    /// In pixels from the top. It is kept within the contents.
    float offset() const;
    void set_offset(float offset) const;
};

}  // namespace tethys
