// Frames of one kind of drawing each, described without reference to any renderer.

#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "painters.hpp"

namespace bench {

namespace marks {

using tethys::Color;
using tethys::Vec2;

/// Its edges lie on whole pixels.
struct Block {
    tethys::PixelRect rect;
    Color color;
};

/// These two have no fill or no border where that colour is transparent.
struct Panel {
    tethys::Rect rect;
    float radius;
    Color fill;
    Color border;
    float border_width;
};

struct Circle {
    Vec2 center;
    float radius;
    Color fill;
    Color border;
    float border_width;
};

/// With mitred corners and plain ends.
struct Polyline {
    std::vector<Vec2> points;
    Color color;
    float width;
};

struct Polygon {
    std::vector<Vec2> points;
    Color color;
};

/// A circle that is added to the frame, and fades from its colour to nothing.
struct Light {
    static constexpr std::array colors{Color::rgb(0x604020), Color::rgb(0x203860), Color::rgb(0x305028)};

    Vec2 center;
    float radius;
    std::size_t color;
};

/// A picture as it is, by its top left corner.
struct Sprite {
    std::size_t picture;
    int x;
    int y;
    bool added = false;
};

/// A picture by its centre.
struct PlacedSprite {
    std::size_t picture;
    Vec2 center;
    float scale;
    tethys::Angle angle;
    bool filtered;
};

/// One line of the built-in font, by its top left corner.
struct Label {
    static constexpr std::array sizes{12.0F, 16.0F, 24.0F};

    std::string text;
    Vec2 position;
    std::size_t size;
    Color color;
};

/// Sprites that fade as one picture.
struct Group {
    tethys::PixelRect bounds;
    std::uint8_t opacity;
    std::vector<Sprite> sprites;
};

}  // namespace marks

using Mark = std::variant<marks::Block, marks::Panel, marks::Circle, marks::Polyline, marks::Polygon,
                          marks::Light, marks::Sprite, marks::PlacedSprite, marks::Group, marks::Label>;

struct Drawing {
    std::vector<tethys::Bitmap> pictures;
    std::array<std::vector<Mark>, frame_count> frames;
};

struct DrawingKind {
    const char* name;
    Drawing (*make)();
};

std::vector<DrawingKind> drawing_kinds();

/// Each clears the screen and draws all of a frame, on one thread. A peer's is null if this build lacks it,
/// or if it cannot draw that.
std::unique_ptr<Painter> make_tethys_painter(const Drawing& drawing);
std::unique_ptr<Painter> make_blend2d_painter(const Drawing& drawing);
std::unique_ptr<Painter> make_skia_painter(const Drawing& drawing);

}  // namespace bench
