#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include <tethys/gl/gl_renderer.hpp>

#include "assets/files.hpp"
#include "cli/commands.hpp"
#include "cli/packing/strays.hpp"
#include "cli/progress.hpp"
#include "cli/strings/catalog_check.hpp"
#include "core/text.hpp"
#include "engine/icon.hpp"
#include "host/desktop/flags.hpp"
#include "maps/formats.hpp"
#include "script/vm.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;

bool is_script(const std::string& file) { return detail::to_lower(file).ends_with(".lua"); }

bool is_configuration(const std::string& file) {
    return detail::to_path(detail::to_lower(file)).filename() == "tethys.json";
}

bool is_catalog(const std::string& file) { return detail::to_lower(file).ends_with(".po"); }

bool is_aseprite(const std::string& file) {
    // Adobe's swatches have the shorter suffix too.
    return detail::to_lower(file).ends_with(".aseprite");
}

bool is_shader(const std::string& file) {
    return detail::to_lower(file).ends_with(".frag") || detail::to_lower(file).ends_with(".glsl");
}

/// Only a driver can tell whether a shader compiles.
class ShaderChecker {
public:
    detail::Findings check(const Mounts& mounts, const std::string& file) {
        try {
            Canvas canvas({1, 1});
            canvas.draw_image(Image(Bitmap({1, 1}, colors::white)), {}, Shader(mounts.read(file), file));
            if (GlRenderer* const renderer = driver()) {
                renderer->render(canvas.finish());
                return {};
            }
            return {{}, {file + ": was not compiled, as OpenGL does not start here"}};
        } catch (const Error& error) {
            return {{error.what()}, {}};
        }
    }

private:
    /// Null if there is none.
    GlRenderer* driver() {
        try {
            if (!std::exchange(tried_, true)) {
                renderer_ = std::make_unique<GlRenderer>();
            }
        } catch (const Error&) {
            return nullptr;
        }
        return renderer_.get();
    }

    std::unique_ptr<GlRenderer> renderer_;
    bool tried_ = false;
};

detail::Findings check_one(const Mounts& mounts, const std::string& file) {
    ResourceCache cache;
    cache.mounts() = mounts;
    if (!is_script(file) && !is_configuration(file) && !is_aseprite(file) && !CatalogChecker::is_font(file)) {
        return detail::check_map(cache, file);
    }
    try {
        if (is_aseprite(file)) {
            AnimationSheet::load(cache, file);
            return {};
        }
        if (CatalogChecker::is_font(file)) {
            Font::load(cache, file);
            return {};
        }
        if (is_script(file)) {
            script::check_syntax(cache.mounts().read(file), file);
            return {};
        }
        detail::Findings findings;
        Log log([&](LogLevel, std::string_view line) { findings.notes.emplace_back(line); });
        Configuration settings;
        settings.read(cache.mounts().read(file), file, log);
        if (!settings.icon.get().empty()) {
            detail::read_icon(cache.mounts(), detail::resolve_reference(file, settings.icon.get()));
        }
        return findings;
    } catch (const Error& error) {
        return {{error.what()}, {}};
    }
}

/// `file` is on disk.
bool is_checked(const std::string& file) {
    const std::string extension = detail::to_lower(detail::to_text(detail::to_path(file).extension()));
    if (is_shader(file)) {
        // Any other is a part of one, or is for another program.
        return detail::read_start(file, std::size_t{1} << 20U).find("effect") != std::string::npos;
    }
    // Not .tsx, which is TypeScript's too: those are checked through the maps that use them.
    if (extension != ".json") {
        return extension == ".tmx" || extension == ".tmj" || extension == ".world" || extension == ".ldtk" ||
               extension == ".lua" || is_aseprite(file) || is_catalog(file) || CatalogChecker::is_font(file);
    }
    // A game's folder has other JSON too. Tiled sorts its keys, so these come early even in a cut-off map.
    const std::string start = detail::read_start(file, std::size_t{1} << 20U);
    const auto has = [&](const char* key) { return start.find(key) != std::string::npos; };
    return is_configuration(file) || (has("\"layers\"") && (has("\"infinite\"") || has("\"tilewidth\"")));
}

std::vector<std::string> files_at(const std::string& path) {
    std::error_code unreadable;
    if (!fs::is_directory(detail::to_path(path), unreadable)) {
        return {path};
    }
    std::vector<std::string> files;
    detail::walk_folder(path, [&](const detail::FolderEntry& entry) {
        const std::string stray = stray_by_name(entry);
        const bool is_games = stray.empty() || stray == "tests";
        if (const std::string file = detail::to_text(detail::to_path(path) / detail::to_path(entry.path));
            is_games && entry.kind != detail::FolderEntry::Kind::folder && is_checked(file)) {
            files.push_back(file);
        }
        return is_games;
    });
    return files;
}

/// The nearest folder at or around `path` that has a game. If there is none, `path` or the folder that it is
/// in.
std::string folder_of_game(const std::string& path) {
    std::error_code unreadable;
    const fs::path start = fs::absolute(detail::to_path(path), unreadable);
    for (fs::path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / "main.lua", unreadable) || fs::exists(folder / "tethys.json", unreadable)) {
            return detail::to_text(folder);
        }
    }
    return detail::to_text(fs::is_directory(start, unreadable) ? start : start.parent_path());
}

/// Prints findings. A tileset's is told once, however many maps use it.
class Checker {
public:
    /// Each `real` in what it prints becomes `shown`.
    explicit Checker(const std::string& mounted, std::string real = {}, std::string shown = {})
        : real_(std::move(real)), shown_(std::move(shown)) {
        mounts_.mount(mounted);
    }

    std::size_t files = 0;
    std::size_t problems = 0;

    /// `folder` has the game that they belong to.
    void check(const std::vector<std::string>& paths, const std::string& folder) {
        CatalogChecker catalogs(folder);
        Progress progress("checking", paths.size());
        for (const std::string& path : paths) {
            progress(static_cast<std::size_t>(&path - paths.data()));
            const detail::Findings findings =
                is_catalog(path) ? catalogs.check(mounts_, path) : check_file(path);
            problems += tell(findings.problems);
            tell(findings.notes);
            ++files;
        }
    }

    /// Gives how many were new.
    std::size_t tell(const std::vector<std::string>& lines) {
        const std::size_t before = told_.size();
        for (const std::string& line : lines) {
            if (told_.insert(line).second) {
                fmt::print(stderr, "{}\n", real_.empty() ? line : detail::filled_in(line, real_, shown_));
            }
        }
        return told_.size() - before;
    }

    std::string summary() const {
        return fmt::format("{} {} checked, {} {}", files, files == 1 ? "file" : "files", problems,
                           problems == 1 ? "problem" : "problems");
    }

private:
    detail::Findings check_file(const std::string& path) {
        return is_shader(path) ? shaders_.check(mounts_, path) : check_one(mounts_, path);
    }

    Mounts mounts_;
    ShaderChecker shaders_;
    std::string real_;
    std::string shown_;
    std::set<std::string> told_;
};

}  // namespace

int check_files(const std::vector<std::string>& paths) {
    Checker checker(".");
    for (const std::string& path : paths) {
        const std::vector<std::string> found = files_at(path);
        if (found.empty()) {
            checker.problems += checker.tell({path + ": holds no map, script or shader"});
        }
        checker.check(found, folder_of_game(path));
    }
    fmt::print("{}\n", checker.summary());
    return checker.problems == 0 ? 0 : detail::error_status;
}

void check_pack(const std::string& pack, const std::string& folder, const std::vector<std::string>& files) {
    Checker checker(pack, detail::to_text(detail::to_path(pack).lexically_normal()),
                    folder.substr(0, folder.find_last_not_of("/\\") + 1));
    std::vector<std::string> checked;
    std::ranges::copy_if(files, std::back_inserter(checked),
                         [&](const std::string& file) { return is_checked(folder + "/" + file); });
    checker.check(checked, folder);
    if (checker.problems > 0) {
        fmt::print(stderr, "{}: the game will fail where it loads those\n", checker.summary());
    }
}

}  // namespace tethys::cli
