#include "script/frames.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace tethys::script {
namespace {

std::string_view line_of(std::string_view text, int number) {
    for (; number > 1 && !text.empty(); --number) {
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return text.substr(0, text.find('\n'));
}

/// From `function NAME(` or `NAME = function(`.
std::string_view name_defined_on(std::string_view line) {
    constexpr std::string_view keyword = "function";
    const std::size_t opening =
        line.find("function ") != std::string_view::npos ? line.find("function ") : line.find("function(");
    if (opening == std::string_view::npos) {
        return {};
    }
    const std::string_view after = detail::trim(line.substr(opening + keyword.size()));
    std::string_view before = detail::trim(line.substr(0, opening));
    if (!after.starts_with('(') || !before.ends_with('=')) {
        return after.substr(0, after.find_first_not_of(letters_of_paths));
    }
    before = detail::trim(before.substr(0, before.size() - 1));
    return before.substr(before.find_last_not_of(letters_of_paths) + 1);
}

}  // namespace

void FunctionNames::note_source(const std::string& file, const Resource<Source>& source) {
    files_.insert_or_assign(file, File{source});
}

std::string_view FunctionNames::name_of(const lua_Debug& call) {
    const auto file = files_.find(file_of(call));
    if (call.linedefined == 0 || file == files_.end()) {
        return call.linedefined == 0 ? "main chunk" : "";
    }
    const auto [known, is_new] = file->second.names.try_emplace(call.linedefined);
    if (is_new) {
        known->second = name_defined_on(line_of(file->second.source->text, call.linedefined)).substr(0, 100);
    }
    return known->second;
}

std::string FunctionNames::label_of(const lua_Debug& call) {
    const std::string_view name = name_of(call);
    return fmt::format("{} ({}:{})", name.empty() ? "function" : name, file_of(call),
                       std::max(call.linedefined, 1));
}

}  // namespace tethys::script
