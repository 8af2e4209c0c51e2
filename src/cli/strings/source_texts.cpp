#include "cli/strings/source_texts.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/packing/strays.hpp"
#include "cli/strings/tokens.hpp"
#include "core/text.hpp"
#include "language/catalog.hpp"
#include "widgets/phrases.hpp"

namespace tethys::cli {
namespace {

struct Translator {
    std::string_view name;
    bool has_context;
    bool has_plural;
};

constexpr std::array<Translator, 5> translators{{{"tr", false, false},
                                                 {"mark", false, false},
                                                 {"trc", true, false},
                                                 {"trn", false, true},
                                                 {"trnc", true, true}}};

/// The arguments at the start of a call that are literal strings. `tokens` start after the function's name.
std::vector<std::string> literal_arguments(std::span<const Token> tokens) {
    const auto is = [&](std::size_t index, Token::Kind kind, std::string_view text = {}) {
        return index < tokens.size() && tokens[index].kind == kind &&
               (text.empty() || tokens[index].text == text);
    };
    // Lua needs no parentheses around one string.
    if (is(0, Token::Kind::string)) {
        return {tokens[0].text};
    }
    std::vector<std::string> arguments;
    for (std::size_t index = 0;
         is(index, Token::Kind::sign, index == 0 ? "(" : ",") && is(index + 1, Token::Kind::string) &&
         (is(index + 2, Token::Kind::sign, ",") || is(index + 2, Token::Kind::sign, ")"));
         index += 2) {
        arguments.push_back(tokens[index + 1].text);
    }
    return arguments;
}

std::string po_field(std::string_view name, std::string text) {
    for (const auto& [plain, escaped] :
         {std::pair{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}}) {
        text = detail::filled_in(text, plain, escaped);
    }
    return fmt::format("{} \"{}\"\n", name, text);
}

}  // namespace

SourceTexts::SourceTexts(const std::string& folder) {
    std::vector<std::string> files;
    detail::walk_folder(folder, [&](const detail::FolderEntry& entry) {
        const std::string name = detail::to_lower(entry.path);
        const std::string extension = detail::to_text(detail::to_path(name).extension());
        if (entry.kind == detail::FolderEntry::Kind::folder) {
            return stray_by_name(entry).empty();
        }
        if ((extension == ".lua" && !name.ends_with("_test.lua")) || extension == ".cpp" ||
            extension == ".hpp" || extension == ".cc" || extension == ".h") {
            files.push_back(entry.path);
        }
        return true;
    });
    std::ranges::sort(files);
    for (const std::string& file : files) {
        add_from(detail::read_file(fmt::format("{}/{}", folder, file)), file,
                 detail::to_lower(file).ends_with(".lua"));
    }
}

void SourceTexts::add_from(std::string_view code, const std::string& file, bool is_lua) {
    const std::vector<Token> tokens = tokens_of(code, is_lua);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& name = tokens[index];
        if (name.kind != Token::Kind::word) {
            continue;
        }
        const auto place = [&] { return fmt::format("{}:{}", file, name.line); };
        const auto add_all = [&](const auto& texts) {
            std::ranges::for_each(texts, [&](const char* text) { add({.text = text}, place()); });
        };
        if (name.text == "add_options_page") {
            add_all(detail::phrases::of_options_page);
        } else if (name.text == "add_text_box") {
            add_all(detail::phrases::of_text_box);
        } else if (name.text == "MatchOptions" || name.text == "set_local_side" ||
                   (is_lua && name.text == "net" && index + 1 < tokens.size() &&
                    tokens[index + 1].text == ".")) {
            add_all(detail::phrases::of_lobby);
        }
        const auto which = static_cast<std::size_t>(
            std::ranges::find(translators, name.text, &Translator::name) - translators.begin());
        if (which < translators.size()) {
            add_call(translators[which].has_context, translators[which].has_plural,
                     literal_arguments(std::span(tokens).subspan(index + 1)), place());
        }
    }
}

void SourceTexts::add_call(bool has_context, bool has_plural, const std::vector<std::string>& arguments,
                           const std::string& place) {
    const std::size_t first = has_context ? 1 : 0;
    if (arguments.size() > first + (has_plural ? 1 : 0) && !arguments[first].empty()) {
        add({has_context ? std::optional(arguments[0]) : std::nullopt, arguments[first],
             has_plural ? std::optional(arguments[first + 1]) : std::nullopt},
            place);
    }
}

void SourceTexts::add(SourceText text, const std::string& place) {
    const auto [entry, is_new] =
        indexes_.try_emplace(detail::Catalog::key_of(text.context, text.text), texts_.size());
    if (is_new) {
        texts_.push_back(text);
    }
    SourceText& known = texts_[entry->second];
    known.plural = known.plural ? known.plural : std::move(text.plural);
    known.places.push_back(place);
}

std::string SourceTexts::to_template() const {
    std::string result = R"(msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
)";
    for (const SourceText& one : texts_) {
        result += '\n';
        for (const std::string& place : one.places) {
            result += fmt::format("#: {}\n", detail::filled_in(place, "\n", " "));
        }
        result += one.context ? po_field("msgctxt", *one.context) : "";
        result += po_field("msgid", one.text);
        result += one.plural ? po_field("msgid_plural", *one.plural) + "msgstr[0] \"\"\nmsgstr[1] \"\"\n"
                             : "msgstr \"\"\n";
    }
    return result;
}

}  // namespace tethys::cli
