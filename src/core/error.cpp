#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/describe.hpp"

namespace tethys {

Error::Error(ErrorCode code, const std::string& cause) : std::runtime_error(cause), code_(code) {}

Error::Error(ErrorCode code, const Place& place, std::string_view cause)
    : Error(code, place.line > 0 ? fmt::format("{}:{}: {}", place.file, place.line, cause)
                                 : fmt::format("{}: {}", place.file, cause)) {}

std::string detail::describe(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "game code threw something that is not a std::exception";
    }
}

// Defined here, so that the type's identity is here alone: a page's readers are linked apart, and throw it
// too.
const char* Error::what() const noexcept { return runtime_error::what(); }

}  // namespace tethys
