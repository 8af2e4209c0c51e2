// Times each kind of drawing in a page: by the CPU renderer as WebAssembly, and by the browser's 2D canvas.

#include <fmt/ranges.h>

#include "assets/files.hpp"
#include "drawings.hpp"
#include "race.hpp"

// See canvas_drawings.js.
extern "C" {
void canvas_begin(int width, int height, const char* font, std::size_t font_size);
void canvas_add_picture(const tethys::Pixel* pixels, int width, int height, int stride);
void canvas_add_frame(const char* marks);
void canvas_paint(int frame);
void canvas_read(tethys::Pixel* pixels, int stride);
}

namespace bench {
namespace {

using tethys::Color;
using tethys::Vec2;

std::string json(Color color) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}{:02x}")", color.red, color.green, color.blue, color.alpha);
}

std::string json(Vec2 point) { return fmt::format("{}, {}", point.x, point.y); }

template <class Rectangle>
std::string json_of_rect(const Rectangle& rect) {
    return fmt::format("{}, {}, {}, {}", rect.x, rect.y, rect.width, rect.height);
}

template <class Thing>
std::string json(const std::vector<Thing>& things);

// A mark is the name of a function in canvas_drawings.js, and its arguments.

std::string json(const marks::Block& block) {
    return fmt::format(R"(["block", {}, {}])", json_of_rect(block.rect), json(block.color));
}

std::string json(const marks::Panel& panel) {
    return fmt::format(R"(["panel", {}, {}, {}, {}, {}])", json_of_rect(panel.rect), panel.radius,
                       json(panel.fill), json(panel.border), panel.border_width);
}

std::string json(const marks::Circle& circle) {
    return fmt::format(R"(["circle", {}, {}, {}, {}])", json(circle.center), circle.radius,
                       json(circle.border_width > 0.0F ? circle.border : circle.fill), circle.border_width);
}

std::string json(const marks::Polyline& line) {
    return fmt::format(R"(["path", {}, {}, {}])", json(line.points), json(line.color), line.width);
}
std::string json(const marks::Polygon& polygon) {
    return fmt::format(R"(["path", {}, {}, 0])", json(polygon.points), json(polygon.color));
}

std::string json(const marks::Light& light) {
    return fmt::format(R"(["light", {}, {}, {}])", json(light.center), light.radius,
                       json(marks::Light::colors.at(light.color)));
}

std::string json(const marks::Sprite& sprite) {
    return fmt::format(R"(["sprite", {}, {}, {}, {}])", sprite.picture, sprite.x, sprite.y, sprite.added);
}

std::string json(const marks::PlacedSprite& sprite) {
    return fmt::format(R"(["placed", {}, {}, {}, {}, {}])", sprite.picture, json(sprite.center), sprite.scale,
                       sprite.angle.radians(), sprite.filtered);
}

std::string json(const marks::Group& group) {
    return fmt::format(R"(["group", {}, {}, {}])", json_of_rect(group.bounds), group.opacity,
                       json(group.sprites));
}

std::string json(const marks::Label& label) {
    return fmt::format(R"(["label", "{}", {}, {}, {}])", label.text, json(label.position),
                       marks::Label::sizes.at(label.size), json(label.color));
}

std::string json(const Mark& mark) {
    return std::visit([](const auto& one) { return json(one); }, mark);
}

template <class Thing>
std::string json(const std::vector<Thing>& things) {
    std::vector<std::string> parts(things.size());
    std::ranges::transform(things, parts.begin(), [](const Thing& thing) { return json(thing); });
    return fmt::format("[{}]", fmt::join(parts, ","));
}

void hand_to_canvas(const Drawing& drawing) {
    const std::string font = tethys::detail::read_file("/font.ttf");
    canvas_begin(screen.width, screen.height, font.data(), font.size());
    for (const tethys::Bitmap& picture : drawing.pictures) {
        canvas_add_picture(picture.row(0).data(), picture.size().width, picture.size().height,
                           picture.stride());
    }
    for (std::vector<Mark> frame : drawing.frames) {
        frame.insert(frame.begin(), marks::Block{{0, 0, screen.width, screen.height}, background});
        canvas_add_frame(json(frame).c_str());
    }
}

void measure(const DrawingKind& kind) {
    const Drawing drawing = kind.make();
    const std::unique_ptr<Painter> ours = make_tethys_painter(drawing);
    hand_to_canvas(drawing);
    tethys::Bitmap theirs(screen);
    canvas_paint(0);
    canvas_read(theirs.row(0).data(), theirs.stride());
    require_close(fmt::format("the canvas, in {},", kind.name), Screenful::of(theirs), ours->paint(0),
                  {255, 3.0});
    const std::vector<Time> times =
        race({{"tethys", [&](int frame) { ours->paint(frame); }}, {"canvas", canvas_paint}}, frame_count,
             {7, 0.5});
    fmt::print("{:<20}{:>12.3g}{:>12.3g}{:>11.2f}x\n", kind.name, times[0].milliseconds,
               times[1].milliseconds, times[1].milliseconds / times[0].milliseconds);
}

}  // namespace
}  // namespace bench

int main() {
    try {
        fmt::print("{:<20}{:>12}{:>12}{:>12}\n", "milliseconds", "tethys", "canvas", "relative");
        std::ranges::for_each(bench::drawing_kinds(), bench::measure);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
