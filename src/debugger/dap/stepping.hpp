#pragma once

#include <cstdint>

#include "interpreter/interpreter.hpp"
#include "script/frames.hpp"

namespace tethys::cli::dap {

/// Decides at which line of the game a step ends.
///
/// A step over or out stays in its own coroutine, so it goes over a wait while the rest of the game runs.
class Stepping {
public:
    enum class Kind : std::uint8_t { none, into, over, out };

    Stepping() = default;

    /// From the innermost call of the game in `thread`.
    Stepping(Kind kind, lua_State* thread) : kind_(kind), thread_(thread) {
        if (kind == Kind::over || kind == Kind::out) {
            stay_in_caller(0);
        }
    }

    explicit operator bool() const { return kind_ != Kind::none; }

    bool ends_at_line_of(const lua_State* lua) const {
        return kind_ == Kind::into || (kind_ != Kind::none && lua == thread_ &&
                                       interpreter::depth_of(lua) < depth_ + (kind_ == Kind::over ? 1 : 0));
    }

    void note_return(const lua_State* lua) {
        if (is_own_call(lua)) {
            kind_ = Kind::over;
            stay_in_caller(1);
        }
    }

    /// The function that is called takes the place of its caller.
    void note_tail_call(const lua_State* lua) { kind_ = is_own_call(lua) ? Kind::out : kind_; }

private:
    bool is_own_call(const lua_State* lua) const {
        return (kind_ == Kind::over || kind_ == Kind::out) && lua == thread_ &&
               interpreter::depth_of(lua) <= depth_;
    }

    /// If the game has no call from `level` on, the step ends wherever it runs next.
    void stay_in_caller(int level) {
        lua_Debug call{};
        for (; lua_getstack(thread_, level, &call) != 0; ++level) {
            if (lua_getinfo(thread_, "S", &call); script::is_games(call)) {
                depth_ = interpreter::depth_of(thread_) - level;
                return;
            }
        }
        kind_ = Kind::into;
    }

    Kind kind_ = Kind::none;
    lua_State* thread_ = nullptr;
    int depth_ = 0;
};

}  // namespace tethys::cli::dap
