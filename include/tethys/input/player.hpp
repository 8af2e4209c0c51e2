#pragma once

#include <string>
#include <string_view>

#include <tethys/core/geometry.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/time.hpp>
#include <tethys/input/control.hpp>

namespace tethys {

/// One player's own actions, whether they sit at this machine or at another. It is good for as long as its
/// engine is. See docs/players.md.
class Player {
public:
    Player(detail::InputState& state, int index) : state_(&state), index_(index) {}

    /// From 0.
    int index() const { return index_; }
    /// Whether they have joined, and not dropped out since. All the actions of one who is absent are at rest.
    bool present() const;
    /// What they have called themselves online, in up to 32 characters. Otherwise it is empty.
    const std::string& name() const;

    /// As those of `Input`.
    bool held(std::string_view button) const;
    bool pressed(std::string_view button) const;
    bool released(std::string_view button) const;
    float axis(std::string_view name) const;
    Vec2 vector(std::string_view name) const;

    /// As `Gamepad::rumble`, for the gamepad that they hold, if any.
    void rumble(float low, float high, Seconds duration) const;

private:
    detail::InputState* state_;
    int index_;
};

/// What a player tells the game besides their actions, such as a choice in a menu. `Net::send` makes one.
struct Command {
    /// Its sender's index.
    int player = 0;
    std::string id{};
    /// Online, another machine has written this, so check it before you act on it.
    Properties data{};
};

}  // namespace tethys
