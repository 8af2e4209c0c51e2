#include "drawings.hpp"

#include <cmath>
#include <functional>

#include <tethys/core/random.hpp>

#include "assets/files.hpp"

namespace bench::marks {
namespace {

using namespace tethys;

/// The pictures that it may choose from, and the seeded choices of one drawing.
class Chooser {
public:
    explicit Chooser(std::vector<Bitmap> pictures) : pictures_(std::move(pictures)) {}

    float between(float least, float most) { return random_.between(least, most); }
    int whole(int least, int most) { return random_.whole_between(least, most); }
    Vec2 point() { return {between(0.0F, screen.width), between(0.0F, screen.height)}; }
    Angle angle() { return Angle::from_degrees(between(0.0F, 360.0F)); }
    Vec2 offset(float least, float most) { return direction_of(angle()) * between(least, most); }
    std::size_t picture() { return whole(0, static_cast<int>(pictures_.size()) - 1); }

    Color color(int alpha) {
        const auto level = [this] { return static_cast<std::uint8_t>(whole(40, 255)); };
        return {level(), level(), level(), static_cast<std::uint8_t>(alpha)};
    }

    /// Half of them are translucent.
    Color any_color() { return color(whole(0, 1) == 0 ? 255 : 160); }

    /// Its centre lies in `area`.
    Sprite sprite(const PixelRect& area = {0, 0, screen.width, screen.height}) {
        const std::size_t chosen = picture();
        const Size size = pictures_[chosen].size();
        return {chosen, whole(area.x, area.right()) - size.width / 2,
                whole(area.y, area.bottom()) - size.height / 2};
    }

    PixelRect bounds_of(const Sprite& sprite) const {
        const Size size = pictures_[sprite.picture].size();
        return {sprite.x, sprite.y, size.width, size.height};
    }

    static Vec2 direction_of(Angle angle) { return {cos(angle), sin(angle)}; }

    /// Each frame has `count` marks, which `choose` makes.
    Drawing draw(int count, const std::function<Mark(Chooser&)>& choose) {
        Drawing drawing;
        for (std::vector<Mark>& frame : drawing.frames) {
            std::generate_n(std::back_inserter(frame), count, [&] { return choose(*this); });
        }
        drawing.pictures = std::move(pictures_);
        return drawing;
    }

private:
    Random random_{2026};
    std::vector<Bitmap> pictures_;
};

Bitmap part_of(const Bitmap& whole, const PixelRect& area, int zoom) {
    Bitmap part({area.width * zoom, area.height * zoom});
    for (int y = 0; y < part.size().height; ++y) {
        for (int x = 0; x < part.size().width; ++x) {
            part.row(y)[x] = whole.row(area.y + y / zoom)[area.x + x / zoom];
        }
    }
    return part;
}

Bitmap example_picture(const std::string& path) {
    return Bitmap::decode(detail::read_file(TETHYS_BENCH "/../examples/" + path), path);
}

/// The frames of the examples' sprites, at their own size and at twice that: from 6x16 to 96x64.
std::vector<Bitmap> real_art() {
    constexpr std::array sheets{
        std::pair("dungeon/art/bat.png", 24),        std::pair("dungeon/art/chest.png", 24),
        std::pair("dungeon/art/gate.png", 48),       std::pair("dungeon/art/heart.png", 12),
        std::pair("dungeon/art/hero.png", 24),       std::pair("dungeon/art/shrine.png", 24),
        std::pair("dungeon/art/slash.png", 32),      std::pair("dungeon/art/warden.png", 32),
        std::pair("platformer/assets/flag.png", 32), std::pair("platformer/assets/gem.png", 16),
        std::pair("platformer/assets/torch.png", 6), std::pair("platformer/assets/beetle.png", 16)};
    std::vector<Bitmap> art;
    for (const auto& [path, width] : sheets) {
        const Bitmap sheet = example_picture(path);
        for (int x = 0; x + width <= std::min(sheet.size().width, 4 * width); x += width) {
            for (const int zoom : {1, 2}) {
                art.push_back(part_of(sheet, {x, 0, width, sheet.size().height}, zoom));
            }
        }
    }
    return art;
}

/// One for each size. Each fades out over the last `softness` of its radius.
std::vector<Bitmap> discs(std::initializer_list<int> sizes, float softness) {
    std::vector<Bitmap> all;
    for (const int size : sizes) {
        Bitmap& disc = all.emplace_back(Size{size, size});
        const float radius = static_cast<float>(size) / 2.0F;
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                const float out =
                    (Size{x, y}.to_vec2() - Vec2{radius - 0.5F, radius - 0.5F}).length() / radius;
                const auto alpha =
                    static_cast<std::uint8_t>(255.0F * std::clamp((1.0F - out) / softness, 0.0F, 1.0F));
                disc.row(y)[x] = Color{static_cast<std::uint8_t>(255 * x / size),
                                       static_cast<std::uint8_t>(255 * y / size),
                                       static_cast<std::uint8_t>(60 * all.size()), alpha}
                                     .to_pixel();
            }
        }
    }
    return all;
}

Drawing shapes(int count, Mark (*choose)(Chooser&)) { return Chooser({}).draw(count, choose); }

Drawing sprites(std::vector<Bitmap> pictures, int count) {
    return Chooser(std::move(pictures)).draw(count, [](Chooser& choose) { return choose.sprite(); });
}

Mark wandering_line(Chooser& choose) {
    Polyline line{{choose.point()}, choose.any_color(), 4.0F};
    while (line.points.size() < 100) {
        const Vec2 next = line.points.back() + choose.offset(8.0F, 80.0F);
        if (Rect{0.0F, 0.0F, screen.width, screen.height}.contains(next)) {
            line.points.push_back(next);
        }
    }
    return line;
}

/// From the left of the screen to its right, in many short steps.
Mark graph(Chooser& choose) {
    Polyline line{{{0.0F, choose.point().y}}, choose.any_color(), 2.0F};
    for (float slope = 0.0F; line.points.back().x < screen.width;) {
        slope = 0.8F * slope + choose.between(-2.0F, 2.0F);
        line.points.push_back(line.points.back() + Vec2{4.0F, slope});
    }
    return line;
}

Mark star(Chooser& choose) {
    const Vec2 center = choose.point();
    const float radius = choose.between(15.0F, 90.0F);
    const int corners = 2 * choose.whole(4, 8);
    Polygon polygon{{}, choose.any_color()};
    for (Angle angle = choose.angle(); std::ssize(polygon.points) < corners;
         angle = angle + Angle::from_degrees(360.0F / static_cast<float>(corners))) {
        const float reach = polygon.points.size() % 2 == 0 ? radius : radius * choose.between(0.3F, 0.6F);
        polygon.points.push_back(center + Chooser::direction_of(angle) * reach);
    }
    return polygon;
}

Mark thin_line(Chooser& choose) {
    const Vec2 from = choose.point();
    return Polyline{{from, from + choose.offset(20.0F, 300.0F)}, choose.any_color(), 1.0F};
}

Mark block(Chooser& choose) {
    return Block{{choose.whole(-60, screen.width), choose.whole(-60, screen.height), choose.whole(8, 120),
                  choose.whole(8, 120)},
                 choose.color(128)};
}

Mark panel(Chooser& choose) {
    const Vec2 corner = choose.point() - Vec2{60.0F, 30.0F};
    return Panel{{corner.x, corner.y, choose.between(40.0F, 200.0F), choose.between(24.0F, 100.0F)},
                 choose.between(3.0F, 12.0F),
                 choose.any_color(),
                 choose.color(255),
                 2.0F};
}

Mark circle(Chooser& choose) {
    return Circle{choose.point(), choose.between(3.0F, 40.0F), choose.any_color(), colors::transparent, 0.0F};
}

Mark ring(Chooser& choose) {
    return Circle{choose.point(), choose.between(10.0F, 80.0F), colors::transparent, choose.any_color(),
                  3.0F};
}

Mark light(Chooser& choose) {
    return Light{choose.point(), choose.between(60.0F, 240.0F), static_cast<std::size_t>(choose.whole(0, 2))};
}

Mark particle(Chooser& choose) {
    Sprite sprite = choose.sprite();
    sprite.added = true;
    return sprite;
}

Mark group(Chooser& choose) {
    const PixelRect area{choose.whole(0, screen.width - 120), choose.whole(0, screen.height - 80), 120, 80};
    Group made{{}, static_cast<std::uint8_t>(choose.whole(60, 220)), {}};
    while (made.sprites.size() < 8) {
        made.sprites.push_back(choose.sprite(area));
        made.bounds = made.bounds.united(choose.bounds_of(made.sprites.back()));
    }
    return made;
}

Mark label(Chooser& choose) {
    constexpr std::array words{"The", "hero",  "gathers", "seventeen", "gems,",
                               "and", "HIDES", "water;",  "café",      "(twice)"};
    std::string text = std::to_string(choose.whole(0, 9999));
    for (int count = choose.whole(1, 5); count > 0; --count) {
        text.append(" ").append(words.at(choose.whole(0, words.size() - 1)));
    }
    const Size place{choose.whole(-100, screen.width), choose.whole(0, screen.height)};
    return Label{text, place.to_vec2(), static_cast<std::size_t>(choose.whole(0, 2)), choose.color(255)};
}

Drawing placed(std::vector<Bitmap> pictures, int count, float least, float most, bool turned, bool filtered) {
    return Chooser(std::move(pictures)).draw(count, [=](Chooser& choose) {
        return PlacedSprite{choose.picture(), choose.point(), choose.between(least, most),
                            turned ? choose.angle() : Angle(), filtered};
    });
}

Drawing backdrop() {
    return Chooser({example_picture("dungeon/art/title.png")}).draw(1, [](Chooser& choose) {
        return PlacedSprite{0, screen.to_vec2() / 2.0F + choose.offset(0.0F, 8.0F), 4.9F, {}, true};
    });
}

}  // namespace
}  // namespace bench::marks

namespace bench {

std::vector<DrawingKind> drawing_kinds() {
    using namespace marks;
    return {
        {"polylines", [] { return shapes(100, wandering_line); }},
        {"graphs", [] { return shapes(50, graph); }},
        {"polygons", [] { return shapes(2000, star); }},
        {"thin_lines", [] { return shapes(5000, thin_line); }},
        {"rectangles", [] { return shapes(2000, block); }},
        {"panels", [] { return shapes(1000, panel); }},
        {"circles", [] { return shapes(5000, circle); }},
        {"rings", [] { return shapes(2000, ring); }},
        {"lights", [] { return shapes(100, light); }},
        {"labels", [] { return shapes(500, label); }},
        {"groups", [] { return Chooser(real_art()).draw(150, group); }},
        {"additive", [] { return Chooser(discs({6, 8, 12, 16}, 1.0F)).draw(20'000, particle); }},
        {"art_few", [] { return sprites(real_art(), 300); }},
        {"art_many", [] { return sprites(real_art(), 5000); }},
        {"discs", [] { return sprites(discs({32, 32, 32, 32}, 0.1F), 10'000); }},
        {"soft_sprites", [] { return sprites(discs({192, 256, 320}, 0.8F), 150); }},
        {"between_pixels", [] { return placed(real_art(), 5000, 1.0F, 1.0F, false, true); }},
        {"backdrop", backdrop},
        {"shrunk", [] { return placed(discs({96, 128}, 0.1F), 1000, 0.55F, 0.9F, false, true); }},
        {"turned_pixel_art", [] { return placed(real_art(), 1500, 1.0F, 2.0F, true, false); }},
        {"turned_filtered", [] { return placed(real_art(), 1500, 0.7F, 1.5F, true, true); }},
    };
}

}  // namespace bench
