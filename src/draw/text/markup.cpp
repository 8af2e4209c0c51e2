#include "draw/text/markup.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/read_number.hpp"
#include "core/text.hpp"

namespace tethys {
namespace detail {
namespace {

constexpr std::string_view picture_mark = "\uFFFC";

/// In the order of the bits of `TextSpan::Flag`.
constexpr std::array<std::string_view, 6> flag_tags{"b", "i", "u", "s", "wave", "shake"};
constexpr std::array<std::string_view, 7> tags_with_values{"color", "size",  "font", "link",
                                                           "img",   "pause", "event"};

class MarkupParser {
public:
    MarkupParser(std::string_view source, const TextStyle& style, TextStyle* unknown, Markup& result)
        : source_(source), style_(style), unknown_(unknown), result_(result) {}

    void parse() {
        while (next_ < source_.size()) {
            const std::string_view rest = source_.substr(next_);
            if (rest.starts_with("[[")) {
                copy(1);
                ++next_;
            } else if (rest.starts_with('[')) {
                read_tag();
            } else if (rest.starts_with(isolate_begin)) {
                copy(std::min(length_of_isolated(rest), rest.size()));
            } else {
                const auto is_special = [](char byte) { return byte == '[' || byte == isolate_begin[0]; };
                copy(std::find_if(rest.begin() + 1, rest.end(), is_special) - rest.begin());
            }
        }
        if (depth_ > 0) {
            tag_start_ = open_[depth_ - 1].start;
            fail(fmt::format("[{0}] is never closed with [/{0}]", open_[depth_ - 1].name));
        }
    }

private:
    struct OpenTag {
        std::string_view name;
        std::size_t start = 0;
        TextSpan outside;
    };

    /// With both of its marks. It may be more than `text` has.
    static std::size_t length_of_isolated(std::string_view text) {
        return std::min(text.find(isolate_end), text.size()) + isolate_end.size();
    }

    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::malformed) const {
        const std::string_view before = source_.substr(0, tag_start_);
        throw Error(code, fmt::format("the markup at line {}, character {} of \"{}\": {}",
                                      line_at(source_, tag_start_),
                                      count_characters(before.substr(before.rfind('\n') + 1)) + 1,
                                      first_characters(source_.substr(0, source_.find('\n')), 40), cause));
    }

    void copy(std::size_t count) {
        result_.text += source_.substr(next_, count);
        next_ += count;
    }

    void begin_span(TextSpan span) {
        span.begin = static_cast<std::uint32_t>(result_.text.size());
        if (result_.spans.back().begin == span.begin) {
            result_.spans.pop_back();
        }
        result_.spans.push_back(span);
    }

    /// Up to the closing bracket, and without the marks of what has been filled in.
    std::string read_value() {
        std::string value;
        while (next_ < source_.size() && source_[next_] != ']') {
            if (const std::string_view rest = source_.substr(next_); rest.starts_with(isolate_begin)) {
                const std::size_t length = length_of_isolated(rest);
                value +=
                    rest.substr(isolate_begin.size(), length - isolate_begin.size() - isolate_end.size());
                next_ += length;
            } else {
                value += source_[next_++];
            }
        }
        return value;
    }

    void read_tag() {
        tag_start_ = next_;
        next_ = std::min(source_.find_first_of("=]", next_), source_.size());
        const std::string_view name = source_.substr(tag_start_ + 1, next_ - tag_start_ - 1);
        const bool has_value = source_.substr(next_).starts_with('=');
        next_ += has_value ? 1 : 0;
        const std::string value = read_value();
        if (next_++ >= source_.size()) {
            fail("this [ has no ]; write [[ for a bracket that is to show");
        }
        if (++tag_count_ > Markup::max_tags) {
            fail(fmt::format("a text may have at most {} tags", Markup::max_tags), ErrorCode::limit_exceeded);
        }
        if (name.starts_with('/') && !has_value) {
            close(name.substr(1));
        } else if (const auto flag = std::ranges::find(flag_tags, name) - flag_tags.begin();
                   flag < std::ssize(flag_tags)) {
            require(!has_value, name, "no value");
            TextSpan span = result_.spans.back();
            span.flags |= static_cast<std::uint8_t>(1U << flag);
            result_.moves = result_.moves || span.has(TextSpan::wave | TextSpan::shake);
            open(name, span);
        } else {
            require_known(name);
            require(!value.empty(), name, "a value after =");
            obey(name, value);
        }
    }

    void require(bool condition, std::string_view name, std::string_view wanted) const {
        if (!condition) {
            fail(fmt::format("[{}] takes {}", name, wanted));
        }
    }

    void require_known(std::string_view name) const {
        if (std::ranges::count(tags_with_values, name) == 0) {
            std::vector<std::string> known(flag_tags.begin(), flag_tags.end());
            known.insert(known.end(), tags_with_values.begin(), tags_with_values.end());
            fail(fmt::format("[{}] is no tag, and a bracket that is to show is written [[{}",
                             first_characters(name, 40), suggest(name, known)));
        }
    }

    void obey(std::string_view name, const std::string& value) {
        TextSpan span = result_.spans.back();
        const auto offset = static_cast<std::uint32_t>(result_.text.size());
        if (name == "pause") {
            const float seconds = number_in(value);
            require(seconds >= 0.0F && seconds <= 3600.0F, name, "seconds from 0 to 3600");
            result_.cues.push_back({offset, Seconds(seconds)});
        } else if (name == "event") {
            result_.cues.push_back({offset, {}, value});
        } else if (name == "img") {
            add_picture(named(&TextStyle::pictures, value, "pictures"));
        } else {
            change(span, name, value);
            open(name, span);
        }
    }

    void change(TextSpan& span, std::string_view name, const std::string& value) {
        if (name == "color") {
            const std::optional<Color> color = Color::parse(value);
            require(color.has_value(), name, "a colour such as #ff0000");
            span.color = color.value_or(span.color);
        } else if (name == "size") {
            span.size = value.ends_with('%')
                            ? span.size * number_in({value.data(), value.size() - 1}) / 100.0F
                            : number_in(value);
            require(span.size >= 1.0F && span.size <= 1024.0F, name,
                    "pixels or a percentage that come to a size from 1 to 1024");
        } else if (name == "font") {
            span.font = number_of_font(value);
        } else {
            result_.links.push_back(value);
            span.link = static_cast<std::uint16_t>(result_.links.size());
            span.flags |= TextSpan::underline;
        }
    }

    /// Below zero if it is none.
    static float number_in(std::string_view text) {
        float number = -1.0F;
        return read_number(text, number).ptr == text.data() + text.size() ? number : -1.0F;
    }

    template <class Value>
    Value named(std::map<std::string, Value, std::less<>> TextStyle::* table, const std::string& name,
                std::string_view what) const {
        const auto& all = style_.*table;
        const auto found = all.find(name);
        if (found == all.end() && unknown_ != nullptr) {
            return (unknown_->*table)[name];
        }
        if (found == all.end()) {
            std::vector<std::string> known;
            std::ranges::for_each(all, [&](const auto& entry) { known.push_back(entry.first); });
            fail(fmt::format("the style's `{}` have no \"{}\"{}", what, first_characters(name, 40),
                             suggest(name, known)),
                 ErrorCode::not_found);
        }
        return found->second;
    }

    std::uint8_t number_of_font(const std::string& name) {
        const auto place = std::ranges::find(font_names_, name) - font_names_.begin();
        if (place == Markup::max_fonts) {
            fail(fmt::format("a text may use at most {} fonts", Markup::max_fonts),
                 ErrorCode::limit_exceeded);
        }
        if (place == std::ssize(font_names_)) {
            result_.fonts.push_back(named(&TextStyle::fonts, name, "fonts"));
            font_names_.push_back(name);
        }
        return static_cast<std::uint8_t>(place + 1);
    }

    void add_picture(Image picture) {
        const TextSpan outside = result_.spans.back();
        TextSpan span = outside;
        result_.pictures.push_back(std::move(picture));
        span.picture = static_cast<std::uint16_t>(result_.pictures.size());
        begin_span(span);
        result_.text += picture_mark;
        begin_span(outside);
    }

    void open(std::string_view name, const TextSpan& span) {
        if (depth_ == open_.size()) {
            fail(fmt::format("tags may be nested at most {} deep", Markup::max_depth),
                 ErrorCode::limit_exceeded);
        }
        open_[depth_++] = {name, tag_start_, result_.spans.back()};
        begin_span(span);
    }

    void close(std::string_view name) {
        if (depth_ == 0) {
            fail(fmt::format("[/{}] has nothing to close", first_characters(name, 40)));
        }
        const OpenTag& last = open_[--depth_];
        if (last.name != name) {
            fail(fmt::format("[/{}] stands where [/{}] is due", first_characters(name, 40), last.name));
        }
        begin_span(last.outside);
    }

    std::string_view source_;
    const TextStyle& style_;
    TextStyle* unknown_;
    Markup& result_;

    std::size_t next_ = 0;
    std::size_t tag_start_ = 0;
    int tag_count_ = 0;
    std::array<OpenTag, Markup::max_depth> open_;
    std::size_t depth_ = 0;
    std::vector<std::string> font_names_;
};

}  // namespace

TextSpan TextSpan::of(const TextStyle& style) {
    const int flags = (style.bold ? bold : 0) | (style.italic ? italic : 0) |
                      (style.underline ? underline : 0) | (style.strikeout ? strikeout : 0);
    return {.size = style.size, .color = style.color, .flags = static_cast<std::uint8_t>(flags)};
}

void Markup::reset(std::string_view plain, const TextStyle& style) {
    text = plain;
    spans.assign(1, TextSpan::of(style));
    cues.clear();
    fonts.clear();
    links.clear();
    pictures.clear();
    moves = false;
}

void Markup::parse(std::string_view source, const TextStyle& style, TextStyle* unknown) {
    reset({}, style);
    MarkupParser(source, style, unknown, *this).parse();
}

std::string fault_in_translated_markup(std::string_view source, std::string_view translation) {
    if (source.find('[') == std::string_view::npos) {
        return {};
    }
    Markup parsed;
    TextStyle names;
    bool source_is_markup = false;
    try {
        parsed.parse(source, {}, &names);
        source_is_markup = parsed.text != source;
        parsed.parse(translation, names);
    } catch (const Error& error) {
        return source_is_markup ? error.what() : "";
    }
    return {};
}

}  // namespace detail

std::string escape_markup(std::string_view text) {
    // A mark that is left open would hide the tags after it.
    return detail::filled_in(detail::filled_in(text, detail::isolate_begin, ""), "[", "[[");
}

}  // namespace tethys
