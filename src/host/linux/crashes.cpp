#include "host/desktop/crashes.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <vector>

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>
#include <unwind.h>

namespace tethys::detail {
namespace {

struct Fault {
    int signal;
    std::string_view cause;
    struct sigaction earlier{};
};

std::array<Fault, 6> faults{{{SIGSEGV, "crashed, as it used memory that is not its own (SIGSEGV)"},
                             {SIGBUS, "crashed, as it used memory that is not there (SIGBUS)"},
                             {SIGFPE, "crashed in a division (SIGFPE)"},
                             {SIGILL, "crashed at an instruction that the processor refuses (SIGILL)"},
                             {SIGTRAP, "crashed at a trap (SIGTRAP)"},
                             {SIGABRT, "was aborted (SIGABRT)"}}};
CrashHandler crash_handler = nullptr;

struct Calls {
    std::array<void*, 48> addresses{};
    std::size_t count = 0;
};

_Unwind_Reason_Code note_call(_Unwind_Context* context, void* so_far) {
    auto& [addresses, count] = *static_cast<Calls*>(so_far);
    int faulted_here = 0;
    const _Unwind_Ptr address = _Unwind_GetIPInfo(context, &faulted_here);
    // Those before it are this handler's own.
    if (address != 0 && (count > 0 || faulted_here != 0)) {
        addresses.at(count++) = reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
    }
    return count < addresses.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
}

extern "C" void on_fault(int signal) {
    static std::atomic<pthread_t> reporter{};
    static Calls calls;
    // Ends the process even if the report gets stuck.
    alarm(20);
    pthread_t first{};
    const bool is_first = reporter.compare_exchange_strong(first, pthread_self());
    while (!is_first && first != pthread_self()) {
        pause();
    }
    for (const Fault& fault : faults) {
        if (fault.signal == signal) {
            if (is_first) {
                _Unwind_Backtrace(note_call, &calls);
            }
            // A second fault came from a stack that is too damaged to be walked, and the report is still
            // owed.
            crash_handler(fault.cause, {calls.addresses.data(), calls.count});
            sigaction(signal, &fault.earlier, nullptr);
        }
    }
    std::raise(signal);
}

class SpareStack {
public:
    SpareStack() {
        const stack_t stack{.ss_sp = memory_.data(), .ss_flags = 0, .ss_size = memory_.size()};
        sigaltstack(&stack, &earlier_);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() { sigaltstack(&earlier_, nullptr); }

private:
    std::vector<char> memory_ = std::vector<char>(std::size_t{128} << 10U);
    stack_t earlier_{};
};

}  // namespace

void watch_for_crashes(CrashHandler handler) {
    crash_handler = handler ? handler : crash_handler;
    struct sigaction action{};
    action.sa_handler = on_fault;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (Fault& fault : faults) {
        handler ? sigaction(fault.signal, &action, &fault.earlier)
                : sigaction(fault.signal, &fault.earlier, nullptr);
    }
}

void reserve_stack_for_crashes() { thread_local const SpareStack stack; }

CodePlace find_code(const void* address) {
    Dl_info found{};
    const std::string_view path = dladdr(address, &found) != 0 && found.dli_fname ? found.dli_fname : "?";
    return {path.substr(path.rfind('/') + 1),
            reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(found.dli_fbase)};
}

int create_plainly(const char* path) { return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666); }

bool write_plainly(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

void close_plainly(int descriptor) { close(descriptor); }

}  // namespace tethys::detail
