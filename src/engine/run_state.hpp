#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include <tethys/engine/engine.hpp>

#include "engine/game_lock.hpp"

namespace tethys::detail {

/// Who owns an engine, and how far it is on its way from starting to ending. Any thread may use this.
struct RunState {
    GameLock game_lock;
    std::atomic<Dispatcher*> ui_context = nullptr;
    /// Counts what reaches the game, or leaves it, past the journal: tasks, other threads, reloads and the
    /// like. Cycles cannot be run again across one.
    std::atomic<std::uint64_t> interruptions = 0;

    std::atomic<bool> initialized = false;
    /// Between `start` and `stop`.
    std::atomic<bool> started = false;
    /// For the engine's thread to wait until it is not. With MinGW's GCC 12, an atomic can miss its notice.
    std::mutex stopping;
    std::condition_variable stopped;
    std::atomic<bool> timer_driven = false;
    /// No more cycles will run, because of a request or a failure. Shutting down is left to the owner.
    std::atomic<bool> halted = false;
    /// While a host is in charge of the order of shutting down, `stop` and `dispose` only halt.
    std::atomic<bool> hosted = false;
    std::atomic<bool> disposing = false;
    std::atomic<bool> disposed = false;

    mutable std::mutex ending_mutex;
    std::optional<ExitRequest> exit_request;
    std::exception_ptr failure;
    /// Stays true after `failure` has been thrown to the owner.
    bool has_failed = false;

    std::thread thread;
};

}  // namespace tethys::detail
