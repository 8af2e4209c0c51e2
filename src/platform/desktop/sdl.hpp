#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <string_view>

#include <SDL3/SDL.h>

namespace tethys::detail {

/// Throws an error with SDL's reason: "cannot `action`: ...".
[[noreturn]] void throw_sdl_error(std::string_view action);

inline bool is_linux() { return std::string_view(SDL_GetPlatform()) == "Linux"; }

inline std::string text_from_sdl(const char* text) { return text ? text : ""; }

template <auto Free>
struct FreeWith {
    // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): SDL_free takes its lists too.
    void operator()(auto* thing) const { Free(thing); }
};

template <class Thing, auto Free>
using SdlPointer = std::unique_ptr<Thing, FreeWith<Free>>;

/// SDL's video and events, for as long as this lives.
class SdlSession {
public:
    SdlSession();
    SdlSession(const SdlSession&) = delete;
    SdlSession& operator=(const SdlSession&) = delete;
    ~SdlSession();

    /// Ends the UI thread's wait for an event. Any thread may call this.
    void wake();

    /// The UI thread calls this before it looks at what it was woken for.
    void acknowledge_wake() { wake_pending_ = false; }

private:
    std::atomic<bool> wake_pending_ = false;
};

}  // namespace tethys::detail
