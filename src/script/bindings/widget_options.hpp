#pragma once

// The tables that widgets are made from.

#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_STRUCT(ButtonOptions);
TETHYS_STRUCT(CheckBoxOptions);
TETHYS_STRUCT(ConversationLine);
TETHYS_STRUCT(ConversationOptions);
TETHYS_STRUCT(CustomWidgetOptions);
TETHYS_STRUCT(DialogOptions);
TETHYS_STRUCT(DropDownOptions);
TETHYS_STRUCT(GridBoxOptions);
TETHYS_STRUCT(GridItem);
TETHYS_STRUCT(ImageBoxOptions);
TETHYS_STRUCT(LabelOptions);
TETHYS_STRUCT(ListBoxOptions);
TETHYS_STRUCT(MenuOptions);
TETHYS_STRUCT(OptionRow);
TETHYS_STRUCT(OptionsPageOptions);
TETHYS_STRUCT(ProgressBarOptions);
TETHYS_STRUCT(PromptOptions);
TETHYS_STRUCT(RadioGroupOptions);
TETHYS_STRUCT(Skin);
TETHYS_STRUCT(SliderOptions);
TETHYS_STRUCT(StackOptions);
TETHYS_STRUCT(TabsOptions);
TETHYS_STRUCT(TextBoxOptions);
TETHYS_STRUCT(Theme);
TETHYS_STRUCT(WidgetOptions);
TETHYS_STRUCT(WidgetState);
TETHYS_STRUCT(WidgetStyle);

}  // namespace tethys::script
