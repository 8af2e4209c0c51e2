#include "language/catalog.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::detail {
namespace {

class PoParser {
public:
    explicit PoParser(const std::string& file) : file_(file) {}

    Catalog parse(std::string_view text) {
        for (line_ = 1; !text.empty(); ++line_) {
            read_line(trim(take_line(text)));
        }
        finish_entry();
        if (!has_entry_) {
            fail("has no msgid, and so is no gettext catalogue", 0);
        }
        for (const auto& [line, count] : plural_entries_) {
            if (count != catalog_.plurals.form_count()) {
                fail(fmt::format("this has {} plural forms, and the header's Plural-Forms asks for {}", count,
                                 catalog_.plurals.form_count()),
                     line);
            }
        }
        return std::move(catalog_);
    }

private:
    struct Draft {
        std::optional<std::string> context;
        std::optional<std::string> text;
        std::optional<std::string> plural;
        std::vector<std::string> forms;
        bool is_fuzzy = false;
        int line = 0;
    };

    [[noreturn]] void fail(std::string_view cause, int line) const {
        throw Error(ErrorCode::malformed, {file_, line}, cause);
    }

    void read_line(std::string_view line) {
        if (line.starts_with('#')) {
            read_comment(line);
            return;
        }
        if (!line.empty() && !line.starts_with('"')) {
            const std::size_t quote = std::min(line.find('"'), line.size());
            begin_field(trim(line.substr(0, quote)));
            line.remove_prefix(quote);
            if (line.empty()) {
                fail("a text in straight double quotes must follow here", line_);
            }
        }
        while (!line.empty()) {
            if (field_ == nullptr || !line.starts_with('"')) {
                fail(R"(this belongs to no msgid or msgstr; a quote inside a text is written \")", line_);
            }
            line = trim(read_string(line.substr(1)));
        }
    }

    void read_comment(std::string_view line) {
        if (!draft_.forms.empty()) {
            finish_entry();
        }
        // The flags before an obsolete entry are its own.
        if (line.starts_with("#~")) {
            draft_.is_fuzzy = false;
        } else if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) {
            draft_.is_fuzzy = true;
        }
    }

    void begin_field(std::string_view keyword) {
        if (!draft_.forms.empty() && (keyword == "msgctxt" || keyword == "msgid")) {
            finish_entry();
        }
        const std::string due = name_of_due_field();
        if (keyword == "msgctxt" && !draft_.context && !draft_.text) {
            draft_.line = line_;
            field_ = &draft_.context.emplace();
        } else if (keyword == "msgid_plural" && due == "msgstr") {
            field_ = &draft_.plural.emplace();
        } else if (keyword != due) {
            fail(fmt::format("`{}` stands where `{}` is due", first_characters(keyword, 40), due), line_);
        } else if (keyword == "msgid") {
            draft_.line = line_;
            field_ = &draft_.text.emplace();
        } else {
            field_ = &draft_.forms.emplace_back();
        }
    }

    std::string name_of_due_field() const {
        if (draft_.plural) {
            return fmt::format("msgstr[{}]", draft_.forms.size());
        }
        return draft_.text && draft_.forms.empty() ? "msgstr" : "msgid";
    }

    /// From after its opening quote. Gives what follows the closing one.
    std::string_view read_string(std::string_view rest) {
        while (!rest.starts_with('"')) {
            const std::size_t plain = rest.find_first_of("\"\\");
            if (plain == std::string_view::npos || rest.substr(plain) == "\\") {
                fail("this text has no closing quote", line_);
            }
            field_->append(rest.substr(0, plain));
            rest.remove_prefix(plain);
            rest = rest.starts_with('\\') ? read_escape(rest.substr(1)) : rest;
        }
        return rest.substr(1);
    }

    std::string_view read_escape(std::string_view rest) {
        constexpr std::string_view letters = "ntrabfv\\\"'?";
        constexpr std::string_view meanings = "\n\t\r\a\b\f\v\\\"'?";
        if (const std::size_t place = letters.find(rest.front()); place != std::string_view::npos) {
            *field_ += meanings[place];
            return rest.substr(1);
        }
        const bool is_hex = rest.starts_with('x');
        const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
        unsigned char byte = 0;
        const auto [end, problem] =
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
        if (problem != std::errc()) {
            fail(fmt::format(R"(\{} means nothing; a backslash is written \\)", first_characters(rest, 1)),
                 line_);
        }
        *field_ += static_cast<char>(byte);
        return rest.substr(end - rest.data());
    }

    void finish_entry() {
        Draft done = std::exchange(draft_, {});
        field_ = nullptr;
        if (!done.context && !done.text) {
            return;
        }
        if (!done.text || done.forms.empty()) {
            fail("this has no msgstr; the file may be cut off", done.line);
        }
        has_entry_ = true;
        if (done.text->empty() && !done.context) {
            read_header(done.forms.front(), done.line);
            return;
        }
        const bool counts = !done.is_fuzzy && !std::ranges::all_of(done.forms, &std::string::empty);
        if (done.plural && counts) {
            plural_entries_.emplace_back(done.line, done.forms.size());
        }
        const auto [entry, is_new] = catalog_.entries.try_emplace(Catalog::key_of(done.context, *done.text));
        if (!is_new) {
            fail(fmt::format("this msgid is at line {} too", entry->second.line), done.line);
        }
        entry->second = {counts ? std::move(done.forms) : std::vector<std::string>(), done.line};
    }

    void read_header(std::string_view header, int line) {
        constexpr std::string_view name = "plural-forms:";
        const std::size_t start = to_lower(header).find(name);
        const std::string_view rest = start == std::string::npos ? "" : header.substr(start + name.size());
        const std::string_view rule = trim(rest.substr(0, rest.find('\n')));
        // A template has placeholders.
        if (rule.empty() || rule.find("INTEGER") != std::string_view::npos) {
            return;
        }
        try {
            catalog_.plurals = PluralRule(rule);
        } catch (const Error& error) {
            fail(error.what(), line);
        }
    }

    const std::string& file_;
    int line_ = 0;
    Draft draft_;
    /// The one of the draft's texts that a line in quotes goes on with.
    std::string* field_ = nullptr;

    Catalog catalog_;
    bool has_entry_ = false;
    /// The line of each, and how many forms it has.
    std::vector<std::pair<int, std::size_t>> plural_entries_;
};

}  // namespace

Catalog Catalog::parse(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("\xDE\x12\x04\x95")) {
        throw Error(ErrorCode::unsupported, {file},
                    "is a compiled catalogue; give the .po file that it came from");
    }
    return PoParser(file).parse(require_utf8(bytes, file));
}

}  // namespace tethys::detail
