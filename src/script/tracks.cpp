#include "script/tracks.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "script/bindings/types.hpp"

namespace tethys::script {

namespace {

/// Plain bytes, so a copy of Lua's heap has all of it.
struct MarkedTrack {
    static constexpr char own_mark = 0;

    const char* mark = &own_mark;
    detail::Track track;
};

detail::Track& first_argument(lua_State* lua) {
    detail::Track* const track =
        track_in(lua_touserdata(lua, 1), static_cast<std::size_t>(lua_rawlen(lua, 1)));
    luaL_argexpected(lua, track != nullptr, 1, "track");
    return *track;
}

/// How long ago it ended, or nil.
void push_overshoot(lua_State* lua, const detail::Track& track) {
    track.over() ? lua_pushnumber(lua, track.overshoot().count()) : lua_pushnil(lua);
}

/// new_track(seconds, easing)
int new_track(lua_State* lua) {
    return guarded(lua, [lua] {
        // Centuries, and the most that a save takes.
        constexpr double longest = 1e10;
        push_track(lua, {Seconds(std::min(lua_tonumber(lua, 1), longest)),
                         lua_isnoneornil(lua, 2) ? Easing::linear : Convert<Easing>::get(lua, 2)});
        return 1;
    });
}

/// advance_track(track, dt) -> overshoot
int advance_track(lua_State* lua) {
    detail::Track& track = first_argument(lua);
    track.advance(Seconds(lua_tonumber(lua, 2)));
    push_overshoot(lua, track);
    return 1;
}

/// advance_eased(track, dt) -> overshoot, eased progress
int advance_eased(lua_State* lua) {
    advance_track(lua);
    return 1 + push_spread(lua, first_argument(lua).eased());
}

/// repeat_track(track) -> overshoot
int repeat_track(lua_State* lua) {
    detail::Track& track = first_argument(lua);
    track.follow_with(track.duration);
    push_overshoot(lua, track);
    return 1;
}

/// read_track(track) -> seconds left, duration
int read_track(lua_State* lua) {
    const detail::Track& track = first_argument(lua);
    lua_pushnumber(lua, track.left().count());
    lua_pushnumber(lua, track.duration.count());
    return 2;
}

}  // namespace

void add_track_natives(lua_State* lua) {
    constexpr std::array<luaL_Reg, 6> natives{{
        {"advance_eased", advance_eased},
        {"advance_track", advance_track},
        {"new_track", new_track},
        {"read_track", read_track},
        {"repeat_track", repeat_track},
        {},
    }};
    luaL_setfuncs(lua, natives.data(), 0);
    lua_pushnumber(lua, detail::time_tolerance.count());
    lua_setfield(lua, -2, "time_tolerance");
}

detail::Track& push_track(lua_State* lua, const detail::Track& track) {
    return (new (lua_newuserdatauv(lua, sizeof(MarkedTrack), 0)) MarkedTrack{.track = track})->track;
}

detail::Track* track_in(void* userdata, std::size_t size) {
    auto* const marked = static_cast<MarkedTrack*>(userdata);
    return marked != nullptr && size == sizeof(MarkedTrack) && marked->mark == &MarkedTrack::own_mark
               ? &marked->track
               : nullptr;
}

}  // namespace tethys::script
