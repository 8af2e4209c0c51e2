#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tethys {

/// What kind of thing went wrong, for code and tests to match on.
enum class ErrorCode : std::uint8_t {
    not_found,         ///< No file, layer or object has that name.
    ambiguous,         ///< Several have it.
    io,                ///< A file could not be read or written.
    malformed,         ///< A file breaks the rules of its format.
    unsupported,       ///< A file is valid, but uses something that Tethys lacks.
    limit_exceeded,    ///< Something is larger or deeper than a documented limit.
    invalid_argument,  ///< A value is out of range.
    invalid_state,     ///< The call is not allowed at this point of the lifecycle.
    stale_handle,      ///< The handle is empty, or what it named is gone.
    platform,          ///< The operating system refused something.
    check_failed,      ///< A replay has diverged, or a test's expectation was not met.
    script,            ///< Lua has raised an error, or could not compile a file.
};

/// A place in a file. Line 0 stands for the file as a whole.
struct Place {
    std::string file{};
    int line = 0;
};

/// The one exception that Tethys throws.
class Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& cause);

    /// The message reads `file:line: cause`.
    Error(ErrorCode code, const Place& place, std::string_view cause);

    const char* what() const noexcept override;
    ErrorCode code() const noexcept { return code_; }

private:
    ErrorCode code_;
};

}  // namespace tethys
