#pragma once

#include "debugger/dap/session.hpp"
#include "debugger/dap/stepping.hpp"
#include "debugger/dap/stop.hpp"

namespace tethys::cli::dap {

/// Stops one run of a game where its session wants, and answers the editor meanwhile.
///
/// It all happens on the thread that owns the game. Lua has a hook only while there is something to stop for.
class Debugger final : public script::Debugger {
public:
    /// Unless it `debugs`, it only lets the editor end the game.
    Debugger(Session& session, script::Runtime& runtime, bool debugs);
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;
    ~Debugger() override;

    void on_interrupt() override;
    bool slows_scripts() const override { return hook_mask_ != 0 && !busy_; }
    void on_error(lua_State* lua, lua_State* failed, std::string_view message) override;

private:
    /// For as long as the debugger runs code of the game itself. That does not stop, and leaves the run's
    /// random numbers and its recording as they were.
    class Aside;

    static void on_hook(lua_State* lua, lua_Debug* call);
    void on_line(lua_State* lua, lua_Debug& call);
    bool is_hit(Breakpoint& breakpoint, lua_State* lua, const lua_Debug& call);
    static std::string filled_message(std::string_view message, lua_State* lua, const Frame& frame);

    void answer_while_running();
    void end_game();
    void update_hook(bool for_requests = false);

    /// Returns when the editor lets the game go on.
    void stop(lua_State* lua, lua_State* stopped, Json event);
    /// False if the game is to go on.
    bool answer_while_stopped(const Request& request, Stop& stop, lua_State* lua, const Json& event);

    Session& session_;
    script::Runtime& runtime_;
    const bool debugs_;
    bool busy_ = false;
    bool ended_ = false;
    int hook_mask_ = 0;
    Stepping stepping_;
    ThreadNumbers thread_numbers_;
    std::vector<Connection> connections_;
};

}  // namespace tethys::cli::dap
