// The widgets that hold no others.

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/draw/text.hpp>
#include <tethys/widgets/widget.hpp>

namespace tethys {

struct LabelOptions {
    std::string text{};
    /// Multiplies the size of the theme's text, by 0.1 to 10.
    float scale = 1.0F;
    TextAlign align = TextAlign::start;
    /// In place of the theme's.
    std::optional<Color> color{};
    bool markup = false;
    /// With the target of a `[link]` that has been clicked, or chosen with the arrows and accepted.
    std::function<void(const std::string&)> on_link{};
    /// If the widget has been given a height, the text is made smaller until it fits.
    bool shrink = false;
};

/// Text that wraps to its width.
class Label : public Widget {
public:
    const std::string& text() const;
    void set_text(std::string_view text) const;
};

struct ButtonOptions {
    std::string text{};
    std::function<void()> on_click{};
};

class Button : public Widget {
public:
    const std::string& text() const;
    void set_text(std::string_view text) const;
};

struct CheckBoxOptions {
    std::string text{};
    bool checked = false;
    std::function<void(bool)> on_change{};
};

class CheckBox : public Widget {
public:
    bool checked() const;
    void set_checked(bool checked) const;
};

struct RadioGroupOptions {
    /// At least one.
    std::vector<std::string> choices{};
    int selected = 0;
    std::function<void(int)> on_change{};
};

/// A column of choices, of which exactly one is selected.
class RadioGroup : public Widget {
public:
    int selected() const;
    void set_selected(int index) const;
};

struct DropDownOptions {
    /// At least one.
    std::vector<std::string> choices{};
    int selected = 0;
    std::function<void(int)> on_change{};
};

/// A button that shows one choice, and opens a menu of them all.
class DropDown : public Widget {
public:
    int selected() const;
    void set_selected(int index) const;
};

struct SliderOptions {
    float value = 0.0F;
    float min = 0.0F;
    float max = 1.0F;
    /// Values are whole steps from `min`. With zero they are free, and a key moves a twentieth of the way.
    float step = 0.0F;
    std::function<void(float)> on_change{};
};

class Slider : public Widget {
public:
    float value() const;
    /// To the nearest value that it can have.
    void set_value(float value) const;
};

struct ProgressBarOptions {
    /// It is kept from 0 to 1.
    float value = 0.0F;
    /// In place of the theme's accent.
    std::optional<Color> color{};
};

class ProgressBar : public Widget {
public:
    float value() const;
    void set_value(float value) const;
};

struct TextBoxOptions {
    std::string text{};
    /// Shown while it is empty.
    std::string placeholder{};
    /// In code points, from 1 to 65,536.
    int max_length = 256;
    std::function<void(const std::string&)> on_change{};
    /// For Enter, or with several lines for Control and Enter.
    std::function<void(const std::string&)> on_submit{};
    /// How many lines show at once. With more than one the text wraps, and Enter starts a new line.
    int lines = 1;
    /// The keyboard that a gamepad opens on the screen: its rows, with spaces between. It is translated.
    std::string keys = "1234567890 qwertyuiop asdfghjkl- zxcvbnm,.?";
};

/// Text to edit. Control characters become spaces, and so do line breaks if it has one line.
class TextBox : public Widget {
public:
    const std::string& text() const;
    /// What is beyond its `max_length` is cut off.
    void set_text(std::string_view text) const;
};

struct ListBoxOptions {
    std::vector<std::string> items{};
    std::optional<int> selected{};
    /// How many show at once, unless its size says otherwise.
    int rows = 6;
    std::function<void(int)> on_select{};
    /// For Enter, or a click on the item that is already selected.
    std::function<void(int)> on_activate{};
};

/// Lines of text that scroll. Only those in sight cost anything to draw.
class ListBox : public Widget {
public:
    const std::vector<std::string>& items() const;
    /// The selection stays at its index, if there still is one.
    void set_items(std::vector<std::string> items) const;

    std::optional<int> selected() const;
    /// Scrolls to it.
    void set_selected(std::optional<int> index) const;
};

}  // namespace tethys
