#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tethys::detail {

/// A path from UTF-8 text, in which a backslash separates folders too.
std::filesystem::path to_path(std::string_view text);

/// UTF-8 text, with forward slashes.
std::string to_text(const std::filesystem::path& path);

/// The path that `reference` means when the file at `from` holds it.
std::string resolve_reference(std::string_view from, std::string_view reference);

/// These two take paths on disk, not in the mounts.
std::string read_file(const std::string& file);
void write_file(const std::string& file, std::string_view bytes);

}  // namespace tethys::detail
