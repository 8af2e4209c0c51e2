#include "script/bindings/widget_options.hpp"

#include "script/bindings/canvas.hpp"

namespace tethys::script {

/// A function among a widget's options.
template <class Result, class... Arguments>
struct WidgetFunction : Callback<Result, Arguments...> {};

template <class... Arguments>
using WidgetCallback = WidgetFunction<void, Arguments...>;

template <class Result, class... Arguments>
struct Convert<WidgetFunction<Result, Arguments...>> : Convert<Callback<Result, Arguments...>> {
    static WidgetFunction<Result, Arguments...> get(lua_State* lua, int index) {
        const auto callback = Convert<Callback<Result, Arguments...>>::get(lua, index);
        Vm::of(lua).runtime.widget_callbacks.emplace_back(callback.function);
        return {callback};
    }
};

/// A sprite of the script's own game, or of the shared game.
struct AnySprite : Sprite {};

template <>
struct Convert<AnySprite> {
    static std::string name(Catalog&) { return "Sprite|SharedSprite"; }

    static AnySprite get(lua_State* lua, int index) {
        const HandleHeader* const header = header_at(lua, index);
        return {header != nullptr && header->type == &handle_of<SharedSprite>
                    ? Convert<SharedSprite>::get(lua, index).sprite
                    : Convert<Sprite>::get(lua, index)};
    }
};

namespace {

using IndexHandler = WidgetCallback<Index>;

std::function<void(int)> from_zero(const IndexHandler& handler) {
    return [handler](int index) { handler({index}); };
}

using TextHandler = WidgetCallback<const std::string&>;
using DropHandler = WidgetCallback<std::string_view, Index, Index>;
using DrawHandler = WidgetCallback<const CanvasRef&, const WidgetState&>;
using CommandHandler = WidgetFunction<std::optional<bool>, UiCommand>;

std::function<void(const Drop&)> for_drops(const DropHandler& handler) {
    return [handler](const Drop& drop) { handler(drop.source, {drop.from}, {drop.to}); };
}

std::function<void(Canvas&, const WidgetState&)> for_drawing(const DrawHandler& handler) {
    return [handler](Canvas& canvas, const WidgetState& state) {
        lend_canvas(canvas, [&](const CanvasRef& lent) { handler(lent, state); });
    };
}

std::function<bool(UiCommand)> for_commands(const CommandHandler& handler) {
    return [handler](UiCommand command) { return handler(command).value_or(false); };
}

}  // namespace

TETHYS_FIELDS(WidgetStyle, FIELD(font), FIELD(scale), FIELD(text_color), FIELD(panel), FIELD(control),
              FIELD(hovered), FIELD(well), FIELD(accent), FIELD(panel_skin), FIELD(button_skin),
              FIELD(padding), FIELD(gap), FIELD(corner_radius))
TETHYS_FIELDS(WidgetOptions, FIELD_AS(pin, Vec2, self.pin = pin), FIELD(position), FIELD_EXTENT(size),
              FIELD(grow), FIELD(z_order), FIELD(visible), FIELD(enabled), FIELD(opacity), FIELD(style),
              FIELD(translate), FIELD(tooltip),
              FIELD_AS(on_hover, WidgetCallback<bool>, self.on_hover = on_hover), FIELD(drag_as),
              FIELD_AS(on_drop, DropHandler, self.on_drop = for_drops(on_drop)),
              FIELD_AS(follow, AnySprite, self.follow = follow))
TETHYS_FIELDS(LabelOptions, FIELD(text), FIELD(scale), FIELD(align), FIELD(color), FIELD(markup),
              FIELD_AS(on_link, TextHandler, self.on_link = on_link), FIELD(shrink))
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
              FIELD_AS(on_change, TextHandler, self.on_change = on_change),
              FIELD_AS(on_submit, TextHandler, self.on_submit = on_submit), FIELD(lines), FIELD(keys))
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
TETHYS_FIELDS(DropDownOptions, FIELD(choices), FIELD_AS(selected, Index, self.selected = selected.from_zero),
              FIELD_AS(on_change, IndexHandler, self.on_change = from_zero(on_change)))
TETHYS_FIELDS(ImageBoxOptions, FIELD(image), FIELD(tint), FIELD(sampling),
              FIELD_AS(on_click, WidgetCallback<>, self.on_click = on_click))
TETHYS_FIELDS(GridItem, FIELD(image), FIELD(text), FIELD(tooltip))
TETHYS_FIELDS(GridBoxOptions, FIELD(items), FIELD(columns), FIELD(rows), FIELD(cell_size),
              FIELD_AS(on_select, IndexHandler, self.on_select = from_zero(on_select)),
              FIELD_AS(on_activate, IndexHandler, self.on_activate = from_zero(on_activate)))
TETHYS_FIELDS(PromptOptions, FIELD(action), FIELD(text),
              FIELD_AS(player, Index, self.player = player.among(Input::max_players, "a player's number")))
TETHYS_RESULT(WidgetState, FIELD_EXTENT(size), FIELD(hovered), FIELD(pressed), FIELD(focused), FIELD(enabled),
              FIELD(mirrored))
TETHYS_FIELDS(CustomWidgetOptions, FIELD_EXTENT(content_size),
              FIELD_AS(on_draw, DrawHandler, self.on_draw = for_drawing(on_draw)),
              FIELD_AS(on_click, WidgetCallback<Vec2>, self.on_click = on_click),
              FIELD_AS(on_drag, WidgetCallback<Vec2>, self.on_drag = on_drag),
              FIELD_AS(on_command, CommandHandler, self.on_command = for_commands(on_command)))
TETHYS_FIELDS(TabsOptions, FIELD_AS(on_change, IndexHandler, self.on_change = from_zero(on_change)))
TETHYS_FIELDS(OptionRow, FIELD(name), FIELD(text))
TETHYS_FIELDS(OptionsPageOptions, FIELD(sound_groups), FIELD(actions))
TETHYS_FIELDS(MenuOptions, FIELD(items), FIELD(beside),
              FIELD_AS(on_cancel, WidgetCallback<>, self.on_cancel = on_cancel))
TETHYS_FIELDS(ConversationLine, FIELD(text), FIELD(speaker), FIELD(portrait))
TETHYS_FIELDS(ConversationOptions, FIELD(lines), FIELD(choices), FIELD(markup), FIELD(reveal), FIELD(actions),
              FIELD_AS(on_line, IndexHandler, self.on_line = from_zero(on_line)),
              FIELD_AS(on_event, TextHandler, self.on_event = on_event),
              FIELD_AS(on_end, WidgetCallback<>, self.on_end = on_end))

}  // namespace tethys::script
