#include "assets/pack.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "script/project.hpp"
#include "script/vm.hpp"

namespace tethys::cli {

void pack_project(const std::string& folder, const std::string& output) {
    std::vector<std::string> names = script::list_project(folder);
    std::erase_if(names, [&](const std::string& name) {
        std::error_code absent;
        return script::is_test_file(name) || name == detail::Pack::manifest ||
               detail::to_lower(name).ends_with(".zip") ||
               std::filesystem::equivalent(detail::to_path(folder + "/" + name), detail::to_path(output),
                                           absent);
    });
    if (names.empty()) {
        throw Error(ErrorCode::not_found, {folder}, "holds nothing to pack");
    }
    for (const std::string& name : names) {
        if (detail::to_lower(name).ends_with(".lua")) {
            const std::string file = detail::to_text(detail::to_path(folder) / detail::to_path(name));
            script::check_syntax(detail::read_file(file), file);
        }
    }
    detail::write_pack(output, folder, names);
    fmt::print("{}: {} files, {} bytes\n", output, names.size(),
               std::filesystem::file_size(detail::to_path(output)));
}

}  // namespace tethys::cli
