#include "host/desktop/interrupts.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace tethys::detail {
namespace {

struct Hook {
    int signal;
    void (*previous)(int);
};

// A process has one set of signal handlers, however many apps it runs.
std::atomic<bool> interrupted = false;
std::mutex hooks_mutex;
int listeners = 0;
std::array<Hook, 2> hooks{{{SIGINT, nullptr}, {SIGTERM, nullptr}}};

extern "C" void note_interrupt(int signal) {
    interrupted = true;
    if (signal == SIGINT) {
        std::signal(SIGINT, SIG_DFL);
    }
}

}  // namespace

Interrupts::Interrupts() {
    const std::scoped_lock lock(hooks_mutex);
    if (listeners++ == 0) {
        interrupted = false;
        for (Hook& hook : hooks) {
            hook.previous = std::signal(hook.signal, note_interrupt);
        }
    }
}

Interrupts::~Interrupts() {
    const std::scoped_lock lock(hooks_mutex);
    if (--listeners == 0) {
        for (const Hook& hook : hooks) {
            std::signal(hook.signal, hook.previous);
        }
    }
}

bool Interrupts::received() { return interrupted; }

}  // namespace tethys::detail
