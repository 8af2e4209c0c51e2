#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace tethys::detail {

/// `text` with its ASCII letters in lower case.
std::string to_lower(std::string_view text);

/// `text` without the white space around it.
std::string_view trim(std::string_view text);

/// The line, from 1, on which the byte at `offset` stands.
int line_at(std::string_view text, std::size_t offset);

/// `; did you mean "x"?` with the known name nearest to `name`, or nothing if none is known.
std::string suggest(std::string_view name, std::span<const std::string> known);

}  // namespace tethys::detail
