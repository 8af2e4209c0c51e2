#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys {

Error::Error(ErrorCode code, const std::string& cause) : std::runtime_error(cause), code_(code) {}

Error::Error(ErrorCode code, const Place& place, std::string_view cause)
    : Error(code, place.line > 0 ? fmt::format("{}:{}: {}", place.file, place.line, cause)
                                 : fmt::format("{}: {}", place.file, cause)) {}

}  // namespace tethys
