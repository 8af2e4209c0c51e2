// What each system must do for a crash to be reported. Nothing here that a handler calls allocates or takes a
// lock of the engine's, as the crash may have been inside either.

#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tethys::detail {

/// With the addresses of the calls that led to it, innermost first.
using CrashHandler = void (*)(std::string_view cause, std::span<void* const> calls);

/// From now on `handler` is called for the first crash, which then takes its course. Null undoes this.
void watch_for_crashes(CrashHandler handler);

/// Lets the handler run even when the calling thread has used up its stack.
void reserve_stack_for_crashes();

/// Where some code lies in the file of a program or a library.
struct CodePlace {
    /// It lasts until the next call.
    std::string_view file;
    std::uintptr_t offset = 0;
};

CodePlace find_code(const void* address);

/// Files without a buffer. The first gives a descriptor, which is negative if it fails.
int create_plainly(const char* path);
bool write_plainly(int descriptor, std::string_view bytes);
void close_plainly(int descriptor);

}  // namespace tethys::detail
