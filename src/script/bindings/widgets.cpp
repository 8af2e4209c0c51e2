#include "script/bindings/types.hpp"

namespace tethys::script {

/// A function among a widget's options.
template <class... Arguments>
struct WidgetCallback : Callback<void, Arguments...> {};

template <class... Arguments>
struct Convert<WidgetCallback<Arguments...>> : Convert<Callback<void, Arguments...>> {
    static WidgetCallback<Arguments...> get(lua_State* lua, int index) {
        const Callback<void, Arguments...> callback = Convert<Callback<void, Arguments...>>::get(lua, index);
        Vm::of(lua).runtime.widget_callbacks.emplace_back(callback.function);
        return {callback};
    }
};

namespace {

using IndexHandler = WidgetCallback<Index>;

std::function<void(int)> from_zero(const IndexHandler& handler) {
    return [handler](int index) { handler({index}); };
}

}  // namespace

TETHYS_FIELDS(WidgetOptions, FIELD_AS(pin, Vec2, self.pin = pin), FIELD(position), FIELD_EXTENT(size),
              FIELD(grow), FIELD(z_order), FIELD(visible), FIELD(enabled))
TETHYS_FIELDS(LabelOptions, FIELD(text), FIELD(scale), FIELD(align), FIELD(color))
TETHYS_FIELDS(ButtonOptions, FIELD(text), FIELD_AS(on_click, WidgetCallback<>, self.on_click = on_click))
TETHYS_FIELDS(CheckBoxOptions, FIELD(text), FIELD(checked),
              FIELD_AS(on_change, WidgetCallback<bool>, self.on_change = on_change))
TETHYS_FIELDS(RadioGroupOptions, FIELD(choices),
              FIELD_AS(selected, Index, self.selected = selected.from_zero),
              FIELD_AS(on_change, IndexHandler, self.on_change = from_zero(on_change)))
TETHYS_FIELDS(SliderOptions, FIELD(value), FIELD(min), FIELD(max), FIELD(step),
              FIELD_AS(on_change, WidgetCallback<float>, self.on_change = on_change))
TETHYS_FIELDS(ProgressBarOptions, FIELD(value), FIELD(color))
TETHYS_FIELDS(TextBoxOptions, FIELD(text), FIELD(placeholder), FIELD(max_length),
              FIELD_AS(on_change, WidgetCallback<const std::string&>, self.on_change = on_change),
              FIELD_AS(on_submit, WidgetCallback<const std::string&>, self.on_submit = on_submit))
TETHYS_FIELDS(ListBoxOptions, FIELD(items), FIELD_AS(selected, Index, self.selected = selected.from_zero),
              FIELD(rows), FIELD_AS(on_select, IndexHandler, self.on_select = from_zero(on_select)),
              FIELD_AS(on_activate, IndexHandler, self.on_activate = from_zero(on_activate)))
TETHYS_FIELDS(StackOptions, FIELD(row), FIELD(align), FIELD(gap), FIELD(panel))
TETHYS_FIELDS(DialogOptions, FIELD(title), FIELD(text), FIELD(buttons), FIELD(cancellable),
              FIELD_AS(on_cancel, WidgetCallback<>, self.on_cancel = on_cancel))
TETHYS_FIELDS(Skin, FIELD(image), FIELD(borders))
TETHYS_FIELDS(Theme, FIELD(text), FIELD(panel), FIELD(control), FIELD(hovered), FIELD(well), FIELD(accent),
              FIELD(focus_ring), FIELD(backdrop), FIELD(panel_skin), FIELD(button_skin), FIELD(padding),
              FIELD(gap), FIELD(corner_radius))

namespace {

template <class Parent, auto Add, class Details>
auto add_widget(const Parent& parent, const Details& details, const WidgetOptions& options,
                Runtime& runtime) {
    auto widget = (parent.*Add)(details, options);
    runtime.give_callbacks_to(widget);
    return widget;
}

template <class Parent, auto Find>
auto find_widget(const Parent& parent, std::string_view text) {
    return (parent.*Find)(text);
}

/// The same for the module `ui` and for a container.
template <class Parent>
void bind_adding(Group& group) {
    group.def("add_label(label, options)", "", add_widget<Parent, &Container::add_label, LabelOptions>)
        .def("add_button(button, options)", "", add_widget<Parent, &Container::add_button, ButtonOptions>)
        .def("add_check_box(box, options)", "",
             add_widget<Parent, &Container::add_check_box, CheckBoxOptions>)
        .def("add_radio_group(group, options)", "",
             add_widget<Parent, &Container::add_radio_group, RadioGroupOptions>)
        .def("add_slider(slider, options)", "", add_widget<Parent, &Container::add_slider, SliderOptions>)
        .def("add_progress_bar(bar, options)", "",
             add_widget<Parent, &Container::add_progress_bar, ProgressBarOptions>)
        .def("add_text_box(box, options)", "", add_widget<Parent, &Container::add_text_box, TextBoxOptions>)
        .def("add_list_box(list, options)", "", add_widget<Parent, &Container::add_list_box, ListBoxOptions>)
        .def("add_stack(stack, options)", "",
             [](const Parent& parent, const StackOptions& stack, const WidgetOptions& options) {
                 return static_cast<const Container&>(parent.add_stack(stack, options));
             })
        .def("add_scroll_panel(options)", "",
             [](const Parent& parent, const WidgetOptions& options) {
                 return parent.add_scroll_panel(options);
             })
        .def("find_label(text)?", "Of the visible ones in it that have that text, the frontmost, or nil.",
             find_widget<Parent, &Container::find_label>)
        .def("find_button(text)?", "", find_widget<Parent, &Container::find_button>)
        .def("find_check_box(text)?", "", find_widget<Parent, &Container::find_check_box>)
        .def("clear()", "Removes all that it holds.", [](const Parent& parent) { parent.clear(); });
}

ScrollPanel add_dialog(Ui& ui, const DialogOptions& dialog, const WidgetOptions& options, Runtime& runtime) {
    const Dialog added = ui.add_dialog(dialog, options);
    runtime.give_callbacks_to(added);
    return static_cast<const ScrollPanel&>(added);
}

void bind_controls(Api& api) {
    api.methods<Label>("Text that wraps.").property("text(text)", "", GET_SET(Label, text));
    api.methods<Button>("A button.").property("text(text)", "", GET_SET(Button, text));
    api.methods<CheckBox>("A check box.").property("checked(checked)", "", GET_SET(CheckBox, checked));
    api.methods<Slider>("A slider.").property("value(value)", "", GET_SET(Slider, value));
    api.methods<ProgressBar>("A bar from 0 to 1.").property("value(value)", "", GET_SET(ProgressBar, value));
    api.methods<TextBox>("One line to edit.").property("text(text)", "", GET_SET(TextBox, text));
    api.methods<RadioGroup>("One of a few choices.")
        .property(
            "selected(index)", "From 1.", [](const RadioGroup& group) { return Index{group.selected()}; },
            [](const RadioGroup& group, Index index) { group.set_selected(index.from_zero); });
    api.methods<ListBox>("Lines that scroll.")
        .property("items(items)", "", GET_SET(ListBox, items))
        .property(
            "selected(index)", "From 1.",
            [](const ListBox& list) {
                const std::optional<int> index = list.selected();
                return index ? std::optional(Index{*index}) : std::nullopt;
            },
            [](const ListBox& list, std::optional<Index> index) {
                list.set_selected(
                    index ? std::optional(index->among(std::ssize(list.items()), "the selected item"))
                          : std::nullopt);
            });
}

}  // namespace

void bind_widgets(Api& api) {
    Group& ui = api.module("ui",
                           "[Widgets](widgets.md), over the screen. They stay until they are removed, even "
                           "if their script ends.");
    bind_adding<Ui>(ui);
    ui.def("add_dialog(dialog, options)", "While it is there, the game's actions get nothing.", add_dialog)
        .def("toast(text, seconds)", "",
             [](Ui& self, std::string_view text, std::optional<Seconds> time) {
                 time ? self.toast(text, *time) : self.toast(text);
             })
        .property("theme(theme)", "", GET_SET(Ui, theme))
        .def("clear_focus()", "", &Ui::clear_focus)
        .def("covers(x, y)", "Whether a widget would take a click there.", &Ui::covers)
        .def("typing()", "", &Ui::typing);

    api.methods<Widget>("What all widgets have.")
        .def("exists()", "", &Widget::exists)
        .def("remove()", "", &Widget::remove)
        .def("bounds()", "", &Widget::bounds)
        .def("set_position(x, y)", "", &Widget::set_position)
        .def("set_size(width, height)", "", &Widget::set_size)
        .def("set_z_order(z_order)", "", &Widget::set_z_order)
        .property("visible(visible)", "", GET_SET(Widget, visible))
        .property("enabled(enabled)", "", GET_SET(Widget, enabled))
        .def("focused()", "", &Widget::focused)
        .def("focus()", "", &Widget::focus);
    bind_adding<Container>(api.methods<Container>("A stack of widgets."));
    api.methods<ScrollPanel>("A column that scrolls, or a dialog.")
        .property("offset(offset)", "", GET_SET(ScrollPanel, offset));
    bind_controls(api);
}

}  // namespace tethys::script
