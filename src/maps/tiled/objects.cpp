#include "maps/tiled/objects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/read_number.hpp"
#include "maps/tiled/properties.hpp"

namespace tethys::detail::tiled {
namespace {

/// By `ShapeKind`.
constexpr std::array shape_names{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline"};

ShapeKind kind_of(const Element& object) {
    const auto found =
        std::ranges::find_if(shape_names, [&](const char* name) { return bool(object.child(name)); });
    return found == shape_names.end() ? ShapeKind::rectangle
                                      : static_cast<ShapeKind>(found - shape_names.begin());
}

std::vector<Vec2> read_points(const Element& shape) {
    const std::string_view text = shape.text("points");
    std::vector<Vec2> points;
    std::size_t at = 0;
    const auto next = [&] {
        float number = 0.0F;
        const auto [end, problem] = read_number(text.substr(std::min(at, text.size())), number);
        if (const bool sound = problem == std::errc{} && std::abs(number) <= limits::coordinate; !sound) {
            shape.fail("has points that are not pairs of numbers, as in \"0,0 8,4.5\"");
        }
        at = text.find_first_not_of(", \t\r\n", end - text.data());
        return number;
    };
    for (at = text.find_first_not_of(" \t\r\n"); at != std::string_view::npos;) {
        if (points.size() >= limits::points) {
            shape.fail("has more than a million points, which is the limit", ErrorCode::limit_exceeded);
        }
        points.push_back({next(), next()});
    }
    return points;
}

/// A rectangle whose corners are quarters of an ellipse with those radii.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radii) {
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 center{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                          quarter < 2 ? size.y - radii.y : radii.y};
        for (int step = 0; step <= 6; ++step) {
            const Angle angle = Angle::from_degrees(static_cast<float>(quarter * 90 + step * 15));
            const Vec2 point = center + radii * Vec2{cos(angle), sin(angle)};
            if (points.empty() || (point != points.back() && point != points.front())) {
                points.push_back(point);
            }
        }
    }
    return points;
}

std::shared_ptr<Template> load_template(const Element& object, Loader& loader) {
    const Loader::File& file = loader.find_file(object, object, "template");
    auto [entry, is_new] = loader.templates.try_emplace(file.on_disk, std::make_shared<Template>());
    if (is_new) {
        auto document = loader.open(object, file.path, "template");
        const Element base = document->root().required_child("object");
        if (base.has("template")) {
            base.fail("of a template cannot itself come from a template");
        }
        *entry->second = {std::move(document), base, read_properties(base, loader), {}};
    }
    return entry->second;
}

}  // namespace

Object::Object(const Element& element, Loader& loader) : own_(element), loader_(loader) {
    loader.allowances.objects.spend(element, 1);
    if (element.has("template")) {
        template_ = load_template(element, loader);
        base_ = template_->object;
        // Each use reads the template again, however many parts it has.
        loader.allowances.details.spend(element, template_->document ? template_->document->weight() / 4 : 0);
    }
}

const Element& Object::with(const char* attribute) const {
    return !own_.has(attribute) && base_.has(attribute) ? base_ : own_;
}

const Element& Object::shaped() const {
    return base_ && kind_of(own_) == ShapeKind::rectangle && !own_.child("text") ? base_ : own_;
}

std::string Object::type() const {
    std::string own = read_type(own_);
    return own.empty() ? read_type(base_) : own;
}

Properties Object::properties(const Properties& inherited) const {
    auto entries = class_defaults(type(), own_, loader_).entries();
    for (const Properties& layer :
         {inherited, template_ ? template_->properties : Properties(), read_properties(own_, loader_)}) {
        entries.insert(entries.end(), layer.entries().begin(), layer.entries().end());
    }
    Properties merged(std::move(entries));
    loader_.allowances.details.spend(own_, weight_of(merged));
    return merged;
}

Shape Object::shape(const Transform& projection) const {
    Shape shape{kind_of(shaped())};
    const Vec2 box = size();
    const float shorter = std::min(box.x, box.y) / 2.0F;
    switch (shape.kind) {
        case ShapeKind::rectangle: shape.points = {{}, {box.x, 0.0F}, box, {0.0F, box.y}}; break;
        case ShapeKind::ellipse: shape.points = rounded_box(box, box / 2.0F); break;
        case ShapeKind::capsule: shape.points = rounded_box(box, {shorter, shorter}); break;
        case ShapeKind::point: shape.points = {Vec2{}}; break;
        default:
            shape.points = read_points(shaped().child(shape_names.at(static_cast<std::size_t>(shape.kind))));
    }
    loader_.allowances.details.spend(own_,
                                     std::ssize(shape.points) * static_cast<std::int64_t>(sizeof(Vec2)));

    const Transform placed = Transform::translation(projection * position()) *
                             Transform::rotation(rotation()) *
                             Transform{projection.x_axis, projection.y_axis};
    for (Vec2& point : shape.points) {
        point = placed * point;
    }
    return shape;
}

TileNumbering::Found Object::tile(const TileNumbering& numbering) const {
    const Element& holder = with("gid");
    const auto gid =
        static_cast<std::uint32_t>(holder.whole("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0));
    const TileNumbering* tiles = &numbering;
    if (&holder == &base_) {
        std::optional<TileNumbering>& own = template_->numbering;
        tiles = own ? &*own : &own.emplace(template_->document->root(), loader_);
    }
    const TileNumbering::Found found = tiles->find(gid);
    if (found.unknown) {
        holder.fail("has " + tiles->describe_unknown(gid));
    }
    return found;
}

}  // namespace tethys::detail::tiled
