#include "debugger/dap/breakpoints.hpp"

#include <algorithm>
#include <charconv>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "script/vm.hpp"

namespace tethys::cli::dap {
namespace {

/// The same for each way of naming one file.
std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code absent;
    const std::filesystem::path real = std::filesystem::canonical(path, absent);
    return absent ? path : detail::as_spelt(real);
}

std::vector<int> lines_with_code(const std::string& path) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    script::compile(lua.get(), detail::read_file(path), detail::to_text(detail::to_path(path).filename()));
    return interpreter::lines_with_code(lua.get());
}

/// Negative if it is not a plain number.
std::int64_t hit_count_in(std::string_view text) {
    text = detail::trim(text);
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : -1;
}

}  // namespace

Json Breakpoints::set(const Json& arguments) {
    const std::string& path = arguments["source"]["path"].string();
    File& file = files_[real_path(detail::to_path(path))] = {path, {}};
    for (const Json& wanted : arguments["breakpoints"].items()) {
        file.breakpoints.push_back(
            {.id = ++count_,
             .wanted_line = static_cast<int>(std::clamp<std::int64_t>(wanted["line"].integer(), 0, 1 << 30)) +
                            line_offset,
             .condition = wanted["condition"].string(),
             .first_hit = hit_count_in(wanted["hitCondition"].string()),
             .message = wanted["logMessage"].string()});
    }
    by_script_.clear();
    settle(file);
    Json described = Json::array();
    for (const Breakpoint& breakpoint : file.breakpoints) {
        described.append(describe(breakpoint));
    }
    return Json::object({{"breakpoints", described}});
}

std::vector<Json> Breakpoints::move_with(std::string_view script) {
    std::vector<Json> moved;
    if (File* const file = file_of(script)) {
        const std::vector<Breakpoint> before = file->breakpoints;
        settle(*file);
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (file->breakpoints[index].line != before[index].line) {
                moved.push_back(describe(file->breakpoints[index]));
            }
        }
    }
    return moved;
}

void Breakpoints::settle(File& file) {
    std::vector<int> lines;
    std::string problem = "there is no code from this line on";
    try {
        lines = lines_with_code(file.path);
    } catch (const Error& error) {
        problem = error.what();
    }
    for (Breakpoint& breakpoint : file.breakpoints) {
        const auto next = std::ranges::lower_bound(lines, breakpoint.wanted_line);
        breakpoint.line = next == lines.end() ? 0 : *next;
        breakpoint.problem = next == lines.end() ? problem : "";
        if (breakpoint.first_hit < 0) {
            breakpoint.line = 0;
            breakpoint.problem = "a hit count is one number, such as 5 to stop from the fifth hit on";
        }
    }
    lines_.clear();
    for (const auto& [path, one] : files_) {
        std::ranges::transform(one.breakpoints, std::inserter(lines_, lines_.end()), &Breakpoint::line);
    }
}

Json Breakpoints::describe(const Breakpoint& breakpoint) const {
    const bool verified = breakpoint.line > 0;
    Json described =
        Json::object({{"id", breakpoint.id},
                      {"verified", verified},
                      {"line", (verified ? breakpoint.line : breakpoint.wanted_line) - line_offset}});
    if (!verified) {
        described.add("message", breakpoint.problem);
    }
    return described;
}

Breakpoints::File* Breakpoints::file_of(std::string_view script) {
    auto known = by_script_.find(script);
    if (known == by_script_.end()) {
        const auto file = files_.find(real_path(folder / detail::to_path(script)));
        known = by_script_.emplace(script, file == files_.end() ? nullptr : &file->second).first;
    }
    return known->second;
}

std::vector<Breakpoint*> Breakpoints::at(std::string_view script, int line) {
    std::vector<Breakpoint*> found;
    if (File* const file = file_of(script)) {
        for (Breakpoint& breakpoint : file->breakpoints) {
            if (breakpoint.line == line) {
                found.push_back(&breakpoint);
            }
        }
    }
    return found;
}

std::string Breakpoints::path_of(std::string_view script) {
    if (const File* const file = file_of(script)) {
        return file->path;
    }
    const std::u8string native =
        (folder / detail::to_path(script)).lexically_normal().make_preferred().u8string();
    return {native.begin(), native.end()};
}

}  // namespace tethys::cli::dap
