#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "core/text.hpp"
#include "host/desktop/flags.hpp"
#include "script/vm.hpp"
#include "tiled/import.hpp"
#include "tiled/loader.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;

bool is_script(const std::string& file) { return detail::to_lower(file).ends_with(".lua"); }

bool is_configuration(const std::string& file) {
    return detail::to_path(detail::to_lower(file)).filename() == "tethys.json";
}

detail::tiled::Findings check_one(const std::string& file) {
    ResourceCache cache;
    cache.mounts().mount(".");
    if (!is_script(file) && !is_configuration(file)) {
        return detail::tiled::check_file(cache, file);
    }
    try {
        if (is_script(file)) {
            script::check_syntax(cache.mounts().read(file), file);
            return {};
        }
        detail::tiled::Findings findings;
        Log log([&](LogLevel, std::string_view line) { findings.notes.emplace_back(line); });
        Configuration().read(cache.mounts().read(file), file, log);
        return findings;
    } catch (const Error& error) {
        return {{error.what()}, {}};
    }
}

bool is_checked(const fs::directory_entry& entry) {
    std::error_code unreadable;
    const std::string extension = detail::to_lower(detail::to_text(entry.path().extension()));
    if (entry.is_directory(unreadable)) {
        return false;
    }
    if (is_configuration(detail::to_text(entry.path()))) {
        return true;
    }
    // Not .tsx, which is TypeScript's too: those are checked through the maps that use them.
    if (extension != ".json" || !entry.is_regular_file(unreadable)) {
        return extension == ".tmx" || extension == ".tmj" || extension == ".world" || extension == ".lua";
    }
    // A game's folder has other JSON too. Tiled sorts its keys, so these come early even in a cut-off map.
    std::ifstream stream(entry.path(), std::ios::binary);
    std::string start(std::size_t{1} << 20U, '\0');
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    const auto has = [&](const char* key) { return start.find(key) != std::string::npos; };
    return has("\"layers\"") && (has("\"infinite\"") || has("\"tilewidth\""));
}

std::vector<std::string> files_at(const std::string& path) {
    std::error_code unreadable;
    if (!fs::is_directory(detail::to_path(path), unreadable)) {
        return {path};
    }
    std::vector<std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(
             detail::to_path(path), fs::directory_options::skip_permission_denied)) {
        if (is_checked(entry)) {
            files.push_back(detail::to_text(entry.path()));
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

int check_files(const std::vector<std::string>& paths) {
    // A tileset's problem is told once, however many maps use it.
    std::set<std::string> told;
    const auto tell = [&](const std::vector<std::string>& lines) {
        return std::ranges::count_if(lines, [&](const std::string& line) {
            return told.insert(line).second && (fmt::print(stderr, "{}\n", line), true);
        });
    };

    std::size_t files = 0;
    std::ptrdiff_t problems = 0;
    for (const std::string& path : paths) {
        const std::vector<std::string> found = files_at(path);
        if (found.empty()) {
            problems += tell({path + ": holds no Tiled map or script"});
        }
        Progress progress("checking", found.size());
        for (const std::string& file : found) {
            progress(static_cast<std::size_t>(&file - found.data()));
            const detail::tiled::Findings findings = check_one(file);
            problems += tell(findings.problems);
            tell(findings.notes);
            ++files;
        }
    }
    fmt::print("{} {} checked, {} {}\n", files, files == 1 ? "file" : "files", problems,
               problems == 1 ? "problem" : "problems");
    return problems == 0 ? 0 : detail::error_status;
}

}  // namespace tethys::cli
