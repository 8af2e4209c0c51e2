// The page asks the runtime what an uncaught exception says, which would link 80 KB to spell its type.

#include <cstddef>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" char* __cxa_demangle(const char* /*name*/, char* /*buffer*/, std::size_t* /*size*/, int* status) {
    *status = -1;
    return nullptr;
}
