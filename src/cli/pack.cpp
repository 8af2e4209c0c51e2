#include "assets/pack.hpp"

#include <algorithm>
#include <filesystem>

#include "assets/files.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "script/project.hpp"
#include "script/vm.hpp"

namespace tethys::cli {
namespace {

/// An export may have been put inside its own project.
void leave_out_exports(std::vector<std::string>& names) {
    constexpr std::string_view mark = "/player.wasm";
    std::vector<std::string> marks;
    std::ranges::copy_if(names, std::back_inserter(marks),
                         [&](const std::string& name) { return name.ends_with(mark); });
    for (const std::string_view found : marks) {
        const std::string_view exported = found.substr(0, found.size() - mark.size() + 1);
        std::erase_if(names, [&](const std::string& name) { return name.starts_with(exported); });
    }
}

}  // namespace

std::string name_of_folder(const std::string& folder) {
    const std::filesystem::path real = std::filesystem::weakly_canonical(detail::to_path(folder + "/."));
    return detail::to_text(real.has_filename() ? real.filename() : real.parent_path().filename());
}

std::size_t pack_project(const std::string& folder, const std::string& output) {
    std::vector<std::string> names = script::list_project(folder);
    leave_out_exports(names);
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
    return names.size();
}

}  // namespace tethys::cli
