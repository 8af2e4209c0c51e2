#include "cli/export/windows_names.hpp"

#include <algorithm>
#include <clocale>
#include <cwctype>
#include <map>
#include <set>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "engine/user_files.hpp"

namespace tethys::cli {
namespace {

std::u32string in_capitals(const std::string& path) {
    std::u32string letters = detail::to_path(path).u32string();
    for (char32_t& letter : letters) {
        letter = std::towupper(static_cast<std::wint_t>(letter));
    }
    return letters;
}

}  // namespace

std::string windows_name_problem(std::string_view name) {
    if (const std::size_t at = name.find_first_of(R"(<>:"\|?*)"); at != std::string_view::npos) {
        return fmt::format("Windows allows no {} in a name", name[at]);
    }
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
        return "Windows allows no control character in a name";
    }
    if (name.ends_with('.') || name.ends_with(' ')) {
        return "Windows drops a full stop or a space from the end of a name";
    }
    return detail::names_a_device(name) ? "Windows takes this name for a device" : "";
}

void warn_of_names(const std::string& folder, const std::vector<std::string>& paths) {
    std::set<std::string> entries(paths.begin(), paths.end());
    for (const std::string& path : paths) {
        for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
            entries.insert(path.substr(0, slash));
        }
    }
    // For letters beyond ASCII.
    std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): there is one thread.
    std::map<std::u32string, std::string_view> seen;
    for (const std::string& entry : entries) {
        const auto [first, is_new] = seen.emplace(in_capitals(entry), entry);
        const std::string problem = is_new ? windows_name_problem(entry.substr(entry.rfind('/') + 1))
                                           : fmt::format("Windows cannot tell it from \"{}\"", first->second);
        if (!problem.empty()) {
            fmt::print(stderr, "{}/{}: warning: {}\n", folder, entry, problem);
        }
    }
}

}  // namespace tethys::cli
