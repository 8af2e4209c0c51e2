#pragma once

#include <chrono>
#include <optional>

#include <lua.hpp>

#include <tethys/core/time.hpp>

namespace tethys::script {

/// Raises an error in a callback that has used the processor for too long.
class Watchdog {
public:
    /// It wants an interrupt this often. All the time inside one call to the engine, such as a load, counts
    /// as no more.
    static constexpr std::chrono::milliseconds beat{100};

    /// At the start of each outermost callback. A `limit` of zero is none.
    void begin(Seconds limit) {
        limit_ = limit;
        used_ = {};
        last_look_.reset();
    }

    /// In an interrupt. The time since the last is divided by `slowdown`.
    void look(lua_State* lua, int slowdown);

private:
    Seconds limit_{};
    Nanoseconds used_{};
    std::optional<Nanoseconds> last_look_;
};

}  // namespace tethys::script
