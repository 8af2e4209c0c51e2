// A figure is a few keys of the table that has it.

#include "script/bindings/types.hpp"

namespace tethys::script {

namespace {

using Points = std::vector<Vec2>;

/// The figure as that kind, which it becomes if no key has given it one yet.
template <class Kind>
Kind& as_kind(Figure& figure) {
    if (!std::holds_alternative<Kind>(figure) && figure != Figure()) {
        throw Error(ErrorCode::invalid_argument,
                    "a shape has one figure: rect and corner_radius, radius and center, capsule and radius, "
                    "ellipse, polygon or polyline");
    }
    return std::holds_alternative<Kind>(figure) ? std::get<Kind>(figure) : figure.emplace<Kind>();
}

figure::Capsule capsule_between(const Points& ends) {
    if (ends.size() != 2) {
        throw Error(ErrorCode::invalid_argument, "expected two points, the centres of its ends");
    }
    return {ends[0], ends[1]};
}

template <class Kind, class Member>
void push_member(lua_State* lua, const std::optional<Figure>& figure, Member Kind::* member) {
    const Kind* const held = figure ? std::get_if<Kind>(&*figure) : nullptr;
    held ? push(lua, held->*member) : lua_pushnil(lua);
}

}  // namespace

std::string type_of_figure_key(FigureKey key, Catalog& catalog) {
    switch (key) {
        case FigureKey::rect:
        case FigureKey::ellipse: return Convert<Rect>::name(catalog);
        case FigureKey::corner_radius:
        case FigureKey::radius: return Convert<float>::name(catalog);
        case FigureKey::center: return Convert<Vec2>::name(catalog);
        default: return Convert<Points>::name(catalog);
    }
}

void read_figure_key(FigureKey key, lua_State* lua, int index, Figure& figure) {
    using namespace figure;
    const auto read = [&]<class Value>(Value& value) { value = Convert<Value>::get(lua, index); };
    switch (key) {
        case FigureKey::rect: read(as_kind<Rectangle>(figure).area); break;
        case FigureKey::corner_radius: read(as_kind<Rectangle>(figure).corner_radius); break;
        case FigureKey::capsule:
            as_kind<Capsule>(figure) = capsule_between(Convert<Points>::get(lua, index));
            return;
        case FigureKey::radius:
            read(std::holds_alternative<Capsule>(figure) ? as_kind<Capsule>(figure).radius
                                                         : as_kind<Circle>(figure).radius);
            break;
        case FigureKey::center: read(as_kind<Circle>(figure).center); break;
        case FigureKey::ellipse: read(as_kind<Ellipse>(figure).area); break;
        case FigureKey::polygon: read(as_kind<Polygon>(figure).points); break;
        case FigureKey::polyline: read(as_kind<Polyline>(figure).points); break;
    }
}

void read_figure_key(FigureKey key, lua_State* lua, int index, std::optional<Figure>& figure) {
    read_figure_key(key, lua, index, figure ? *figure : figure.emplace());
}

void push_figure_key(FigureKey key, lua_State* lua, const std::optional<Figure>& figure) {
    using namespace figure;
    const Capsule* const capsule = figure ? std::get_if<Capsule>(&*figure) : nullptr;
    switch (key) {
        case FigureKey::rect: push_member(lua, figure, &Rectangle::area); break;
        case FigureKey::corner_radius: push_member(lua, figure, &Rectangle::corner_radius); break;
        case FigureKey::capsule:
            capsule ? push(lua, Points{capsule->from, capsule->to}) : lua_pushnil(lua);
            break;
        case FigureKey::radius:
            capsule ? push(lua, capsule->radius) : push_member(lua, figure, &Circle::radius);
            break;
        case FigureKey::center: push_member(lua, figure, &Circle::center); break;
        case FigureKey::ellipse: push_member(lua, figure, &Ellipse::area); break;
        case FigureKey::polygon: push_member(lua, figure, &Polygon::points); break;
        case FigureKey::polyline: push_member(lua, figure, &Polyline::points); break;
    }
}

}  // namespace tethys::script
