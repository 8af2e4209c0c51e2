#pragma once

#include <optional>

#include <tethys/core/color.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/paint.hpp>
#include <tethys/draw/text.hpp>

namespace tethys {

/// A picture in place of a plain rounded rectangle. Its corners keep their size.
struct Skin {
    Image image{};
    Insets borders{};
};

/// How all widgets look. Lengths are in ems, from 0 to 10, so the size of the text scales everything.
struct Theme {
    /// Each widget chooses its own width, wrapping, alignment and markup. The `fonts` and `pictures` are
    /// there for all widgets with markup.
    TextStyle text{.color = Color::rgb(0xE8ECF2)};

    Color panel{22, 27, 36, 240};
    Color control = Color::rgb(0x323C4E);
    /// Under the pointer.
    Color hovered = Color::rgb(0x435069);
    /// What a text box, a list or a slider is sunk into, and a pressed control.
    Color well = Color::rgb(0x0F1218);
    Color accent = Color::rgb(0x3D8BE0);
    Color focus_ring = Color::rgb(0xF2C14E);
    /// Over all that lies behind a dialog.
    Color backdrop{0, 0, 0, 120};

    Skin panel_skin{};
    Skin button_skin{};

    float padding = 0.4F;
    float gap = 0.4F;
    float corner_radius = 0.25F;
};

/// How one widget and all that it holds differ from the theme. What is left out stays as it is around it.
struct WidgetStyle {
    std::optional<Font> font{};
    /// Multiplies the size of the text, and so every length, by 0.1 to 10.
    float scale = 1.0F;
    std::optional<Color> text_color{};
    std::optional<Color> panel{};
    std::optional<Color> control{};
    std::optional<Color> hovered{};
    std::optional<Color> well{};
    std::optional<Color> accent{};
    std::optional<Skin> panel_skin{};
    std::optional<Skin> button_skin{};
    std::optional<float> padding{};
    std::optional<float> gap{};
    std::optional<float> corner_radius{};
};

}  // namespace tethys
