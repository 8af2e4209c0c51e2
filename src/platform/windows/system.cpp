#include "platform/desktop/system.hpp"

#include <utility>
#include <vector>

#include "core/windows/api.hpp"
#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

std::filesystem::path program_path() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return path;
}

bool may_have_gpu() { return true; }
bool prefers_gl_es() { return false; }

float units_per_point(int display) {
    // SDL's units are pixels. It could scale them, but would then leave the CPU renderer's surface small.
    float dpi = USER_DEFAULT_SCREEN_DPI;
    SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr);
    return dpi / USER_DEFAULT_SCREEN_DPI;
}

/// While a window is dragged or its menu is open, Windows runs a loop of its own inside SDL's call. So SDL is
/// called on another fiber, and a timer, which that loop serves too, switches back to the game.
struct EventPump::State {
    State() { innermost = this; }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        KillTimer(nullptr, timer);
        UnhookWindowsHookEx(hook);
        DeleteFiber(pumping);
        if (outer == nullptr) {
            ConvertFiberToThread();
        }
        innermost = outer;
    }

    [[noreturn]] static void CALLBACK run(void* self) {
        for (State& state = *static_cast<State*>(self);; SwitchToFiber(state.game)) {
            state.inside_sdl = true;
            take_events(state.timeout, [&](const SDL_Event& event) { state.events.push_back(event); });
            state.inside_sdl = false;
            KillTimer(nullptr, std::exchange(state.timer, 0));
        }
    }

    static LRESULT CALLBACK watch_for_loops(int code, WPARAM sender, LPARAM details) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the pointer as a number.
        const UINT message = code == HC_ACTION ? reinterpret_cast<const CWPSTRUCT*>(details)->message : 0;
        if ((message == WM_SYSCOMMAND || message == WM_ENTERSIZEMOVE || message == WM_ENTERMENULOOP) &&
            innermost->inside_sdl) {
            innermost->timer = SetTimer(nullptr, innermost->timer, USER_TIMER_MINIMUM, return_to_game);
        }
        return CallNextHookEx(nullptr, code, sender, details);
    }

    static void CALLBACK return_to_game(HWND, UINT, UINT_PTR, DWORD) {
        State& state = *innermost;
        // A message box of the game's own serves timers too.
        if (std::exchange(state.inside_sdl, false)) {
            for (SDL_Event event;
                 SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
                state.events.push_back(event);
            }
            SwitchToFiber(state.game);
            state.inside_sdl = true;
        }
    }

    /// Windows gives its callbacks nothing of ours.
    static inline thread_local State* innermost = nullptr;

    State* outer = innermost;
    void* game = outer ? outer->game : ConvertThreadToFiber(nullptr);
    void* pumping = CreateFiber(0, run, this);
    HHOOK hook = SetWindowsHookExW(WH_CALLWNDPROC, watch_for_loops, nullptr, GetCurrentThreadId());
    UINT_PTR timer = 0;
    bool inside_sdl = false;
    std::chrono::milliseconds timeout{};
    std::vector<SDL_Event> events;
};

EventPump::EventPump() : state_(std::make_unique<State>()) {}
EventPump::~EventPump() = default;

void EventPump::pump(std::chrono::milliseconds timeout, const std::function<void(const SDL_Event&)>& handle) {
    state_->timeout = timeout;
    state_->events.clear();
    SwitchToFiber(state_->pumping);
    for (const SDL_Event& event : state_->events) {
        handle(event);
    }
}

}  // namespace tethys::detail
