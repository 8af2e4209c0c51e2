#include "host/desktop/crashes.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>
#include <sys/stat.h>

#include "core/windows/api.hpp"

namespace tethys::detail {
namespace {

CrashHandler crash_handler = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter = nullptr;
void (*earlier_on_abort)(int) = SIG_DFL;

/// `place` is where it happened, if that is known. The calls before that are the handler's own.
void report_crash(std::string_view cause, const void* place) {
    static std::atomic<DWORD> reporter = 0;
    if (DWORD first = 0; !reporter.compare_exchange_strong(first, GetCurrentThreadId())) {
        if (first == GetCurrentThreadId()) {
            return;
        }
        // The first thread to crash ends the process, once it has reported.
        Sleep(INFINITE);
    }
    std::array<void*, 60> addresses{};
    const std::span<void* const> calls(addresses.data(),
                                       CaptureStackBackTrace(0, addresses.size(), addresses.data(), nullptr));
    const auto first = std::ranges::find(calls, place);
    crash_handler(cause, first == calls.end() ? calls : std::span(first, calls.end()));
}

LONG WINAPI on_fault(EXCEPTION_POINTERS* fault) {
    const DWORD code = fault->ExceptionRecord->ExceptionCode;
    // MinGW's own filter makes `std::terminate` of a C++ exception that nothing catches.
    constexpr DWORD gcc_exception = 0x474343;
    if ((code & 0xFFFFFFU) == gcc_exception && earlier_filter) {
        return earlier_filter(fault);
    }
    std::array<char, 100> cause{};
    const char* why = "";
    if (code == EXCEPTION_ACCESS_VIOLATION) {
        why = ", as it used memory that is not its own";
    } else if (code == EXCEPTION_STACK_OVERFLOW) {
        why = ", as its stack was used up";
    }
    fmt::format_to_n(cause.data(), cause.size() - 1, "crashed{} (exception {:#x})", why, code);
    report_crash(cause.data(), fault->ExceptionRecord->ExceptionAddress);
    return EXCEPTION_EXECUTE_HANDLER;
}

extern "C" void on_abort(int /*signal*/) {
    report_crash("was aborted", nullptr);
    // The C library would show a second box, and end with the status of a failed check.
    constexpr UINT fatal_exit = 0x40000015;
    TerminateProcess(GetCurrentProcess(), fatal_exit);
}

}  // namespace

void watch_for_crashes(CrashHandler handler) {
    if (handler) {
        crash_handler = handler;
        earlier_filter = SetUnhandledExceptionFilter(on_fault);
        earlier_on_abort = std::signal(SIGABRT, on_abort);
    } else {
        SetUnhandledExceptionFilter(earlier_filter);
        std::signal(SIGABRT, earlier_on_abort);
    }
}

void reserve_stack_for_crashes() {
    thread_local bool reserved = false;
    constexpr ULONG size = 256U << 10U;
    if (ULONG bytes = size; std::exchange(reserved, true) || SetThreadStackGuarantee(&bytes) == 0) {
        return;
    }
    // Wine commits a whole stack at once, and so would notice only its very end. On Windows this page is not
    // committed yet, and the call does nothing.
    MEMORY_BASIC_INFORMATION stack{};
    VirtualQuery(&stack, &stack, sizeof stack);
    DWORD earlier = 0;
    VirtualProtect(static_cast<char*>(stack.AllocationBase) + size, 1, PAGE_READWRITE | PAGE_GUARD, &earlier);
}

CodePlace find_code(const void* address) {
    static std::array<char, 4096> name{};
    HMODULE module = nullptr;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const char*>(address), &module);
    const std::string_view path =
        module ? std::string_view(name.data(), GetModuleFileNameA(module, name.data(), name.size())) : "?";
    return {path.substr(path.rfind('\\') + 1),
            reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(module)};
}

int create_plainly(const char* path) {
    return _open(path, _O_WRONLY | _O_CREAT | _O_TRUNC | _O_BINARY, _S_IREAD | _S_IWRITE);
}

bool write_plainly(int descriptor, std::string_view bytes) {
    return descriptor >= 0 &&
           _write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size())) == std::ssize(bytes);
}

void close_plainly(int descriptor) {
    if (descriptor >= 0) {
        _close(descriptor);
    }
}

}  // namespace tethys::detail
