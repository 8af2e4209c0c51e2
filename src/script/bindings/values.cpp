#include <algorithm>

#include <fmt/format.h>

#include "core/checks.hpp"
#include "draw/tiles.hpp"
#include "scene/scene_state.hpp"
#include "script/bindings/types.hpp"

namespace tethys::script {
namespace {

struct GradientPaint {
    Gradient colors;
    Vec2 from;
    Vec2 to;
    Vec2 center;
    float radius = 0.0F;
};

TETHYS_FIELDS(GradientPaint, FIELD(colors), FIELD(from), FIELD(to), FIELD(center), FIELD(radius))

struct GradientStop : Gradient::Stop {};

TETHYS_FIELDS(GradientStop, FIELD(at), FIELD(color))

/// The `__index` of an extent, which holds x and y.
int read_side(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::string_view key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    if (key != "width" && key != "height") {
        return 0;
    }
    lua_pushstring(lua, key == "width" ? "x" : "y");
    lua_rawget(lua, 1);
    return 1;
}

bool lists_stops(lua_State* lua, int index) {
    const bool stops = lua_rawgeti(lua, index, 1) == LUA_TTABLE && lua_rawlen(lua, -1) == 0;
    lua_pop(lua, 1);
    return stops;
}

}  // namespace

const void* scene_of(const Scene& scene) { return inside_of(scene).shell().get(); }
const void* scene_of(const Layer& layer) { return inside_of(layer).owner.get(); }
const void* scene_of(const Sprite& sprite) { return inside_of(sprite).owner.get(); }
const void* scene_of(const RigidBody& body) { return inside_of(body).owner.get(); }
const void* scene_of(const Drawing& drawing) { return inside_of(drawing).owner->scene; }

const void* scene_of(const Animator& animator) { return inside_of(animator).owner.get(); }

Angle Convert<Angle>::get(lua_State* lua, int index) {
    return Angle::from_degrees(Convert<float>::get(lua, index));
}
void Convert<Angle>::push(lua_State* lua, const Angle& value) { script::push(lua, value.degrees()); }

Seconds Convert<Seconds>::get(lua_State* lua, int index) { return Seconds(Convert<double>::get(lua, index)); }
void Convert<Seconds>::push(lua_State* lua, const Seconds& value) { script::push(lua, value.count()); }

Control Convert<Control>::get(lua_State* lua, int index) {
    return Control::named(Convert<std::string_view>::get(lua, index));
}
void Convert<Control>::push(lua_State* lua, const Control& value) { script::push(lua, value.name()); }

Extent Convert<Extent>::get(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) {
        throw_mismatch(lua, index, "{width, height}");
    }
    index = lua_absindex(lua, index);
    const auto name_of = [&](const char* own, const char* of_point) {
        const auto has = [&](const char* name) {
            lua_pushstring(lua, name);
            const bool found = lua_rawget(lua, index) != LUA_TNIL;
            lua_pop(lua, 1);
            return found;
        };
        return !has(own) && has(of_point) ? of_point : own;
    };
    std::array<float, 2> parts{};
    read_parts(lua, index, std::array{name_of("width", "x"), name_of("height", "y")},
               [&](std::size_t part) { parts.at(part) = Convert<float>::get(lua, -1); });
    return {{parts[0], parts[1]}};
}

void Convert<Extent>::push(lua_State* lua, const Extent& value) {
    Convert<Vec2>::push(lua, value);
    if (luaL_newmetatable(lua, "Extent") != 0) {
        lua_pushcfunction(lua, read_side);
        lua_setfield(lua, -2, "__index");
    }
    lua_setmetatable(lua, -2);
}

int Index::among(std::int64_t count, std::string_view what) const {
    return static_cast<int>(detail::require_in_range<std::int64_t>(from_zero + 1, 1, count, what)) - 1;
}

Index Convert<Index>::get(lua_State* lua, int index) {
    const int place = Convert<int>::get(lua, index);
    if (place < 1) {
        throw_mismatch(lua, index, "a place that is counted from 1");
    }
    return {place - 1};
}

void Convert<Index>::push(lua_State* lua, const Index& value) { script::push(lua, value.from_zero + 1); }

Tile Convert<Tile>::get(lua_State* lua, int index) {
    const detail::TileCode code{Convert<std::uint32_t>::get(lua, index)};
    return {code.index(), code.flip(), code.sixth_turns()};
}

void Convert<Tile>::push(lua_State* lua, const Tile& value) {
    script::push(lua, detail::TileCode::make(value.id, value.flip, value.sixth_turns).bits);
}

void for_each_named(lua_State* lua, int index, const std::function<void(const std::string&, int)>& read) {
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) {
        throw_mismatch(lua, index, "a table with names for keys");
    }
    luaL_checkstack(lua, 3, nullptr);
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            throw_mismatch(lua, -2, "a name for a key");
        }
        const std::string key = lua_tostring(lua, -2);
        within(key, [&] { read(key, lua_gettop(lua)); });
    }
}

Color Convert<Color>::get(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        if (const std::optional<Color> color = Color::parse(Convert<std::string_view>::get(lua, index))) {
            return *color;
        }
    } else if (lua_istable(lua, index)) {
        std::vector<double> levels = Convert<std::vector<double>>::get(lua, index);
        Vm::of(lua).color_check.refuse_fractions(lua, levels);
        levels.resize(levels.size() == 3 ? 4 : levels.size(), 255.0);
        if (levels.size() == 4) {
            const auto level = [&](int place) {
                return static_cast<std::uint8_t>(std::lround(std::clamp(levels[place], 0.0, 255.0)));
            };
            return {level(0), level(1), level(2), level(3)};
        }
    }
    throw_mismatch(lua, index, R"(a colour: "#rrggbb", "#aarrggbb" or {red, green, blue, alpha} up to 255)");
}

void Convert<Color>::push(lua_State* lua, const Color& value) {
    script::push(lua, fmt::format("#{}{:02x}{:02x}{:02x}",
                                  value.alpha == 255 ? "" : fmt::format("{:02x}", value.alpha), value.red,
                                  value.green, value.blue));
}

/// Plain colours are evenly spaced.
Gradient Convert<Gradient>::get(lua_State* lua, int index) {
    if (lua_istable(lua, index) && lists_stops(lua, index)) {
        const auto stops = Convert<std::vector<GradientStop>>::get(lua, index);
        return Gradient(std::vector<Gradient::Stop>(stops.begin(), stops.end()));
    }
    const std::vector<Color> colors = lua_istable(lua, index) ? Convert<std::vector<Color>>::get(lua, index)
                                                              : std::vector{Convert<Color>::get(lua, index)};
    std::vector<Gradient::Stop> stops;
    stops.reserve(colors.size());
    for (const Color color : colors) {
        stops.push_back({static_cast<float>(stops.size()) /
                             static_cast<float>(std::max<std::size_t>(colors.size(), 2) - 1),
                         color});
    }
    return Gradient(stops);
}

std::string Convert<Paint>::name(Catalog& catalog) {
    return "Color|" + Convert<GradientPaint>::name(catalog);
}

Paint Convert<Paint>::get(lua_State* lua, int index) {
    if (!lua_istable(lua, index) || lua_rawlen(lua, index) > 0) {
        return Convert<Color>::get(lua, index);
    }
    const auto [colors, from, to, center, radius] = Convert<GradientPaint>::get(lua, index);
    return radius > 0.0F ? Paint::radial(center, radius, colors) : Paint::linear(from, to, colors);
}

}  // namespace tethys::script
