#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/plural_rule.hpp"

namespace tethys::detail {

/// What a .po file holds.
struct Catalog {
    struct Entry {
        /// One for each plural form. There are none if it is marked as fuzzy, and an empty one is missing.
        std::vector<std::string> forms;
        int line = 0;
    };

    /// gettext's own way of joining the two.
    static std::string key_of(std::optional<std::string_view> context, std::string_view text) {
        return context ? std::string(*context).append("\4").append(text) : std::string(text);
    }

    /// Throws an error with the file and the line.
    static Catalog parse(std::string_view bytes, const std::string& file);

    /// With no `count` it gives the first form. Null if that has not been translated.
    const std::string* find(std::string_view key, std::optional<std::uint64_t> count = {}) const {
        const auto found = entries.find(key);
        const std::uint64_t form = count ? plurals.form_for(*count) : 0;
        if (found == entries.end() || form >= found->second.forms.size()) {
            return nullptr;
        }
        const std::string& text = found->second.forms[static_cast<std::size_t>(form)];
        return text.empty() ? nullptr : &text;
    }

    std::map<std::string, Entry, std::less<>> entries;
    PluralRule plurals;
};

}  // namespace tethys::detail
