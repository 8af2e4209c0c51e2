#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tethys::cli {

/// A text that a game's code asks to have translated.
struct SourceText {
    std::optional<std::string> context{};
    std::string text{};
    std::optional<std::string> plural{};
    /// Each is "file:line".
    std::vector<std::string> places{};
};

/// The texts of a game's Lua and C++ files.
class SourceTexts {
public:
    /// From all such files in `folder` but its tests.
    explicit SourceTexts(const std::string& folder);

    /// In the order of the files' names, and then of their lines.
    const std::vector<SourceText>& all() const { return texts_; }

    /// As a gettext template.
    std::string to_template() const;

private:
    void add_from(std::string_view code, const std::string& file, bool is_lua);
    void add_call(bool has_context, bool has_plural, const std::vector<std::string>& arguments,
                  const std::string& place);
    void add(SourceText text, const std::string& place);

    std::vector<SourceText> texts_;
    /// By a catalogue's keys.
    std::map<std::string, std::size_t> indexes_;
};

}  // namespace tethys::cli
