#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>

#include <tethys/core/error.hpp>

#include "core/json.hpp"

namespace tethys::detail {
namespace {

using LibraryJson = nlohmann::ordered_json;

/// Hands text to the JSON parser, and counts the lines that it has taken.
class LineCountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    LineCountingIterator(const char* next, int& line) : next_(next), line_(&line) {}

    const char& operator*() const { return *next_; }
    bool operator==(const LineCountingIterator& other) const { return next_ == other.next_; }

    LineCountingIterator& operator++() {
        *line_ += *next_++ == '\n' ? 1 : 0;
        return *this;
    }

private:
    const char* next_;
    int* line_;
};

/// Passes the parser's calls on.
class JsonRelay {
public:
    JsonRelay(const std::string& file, JsonListener& listener) : file_(file), listener_(listener) {}

    bool null() { return pass({}); }
    bool boolean(bool value) { return pass(value); }
    bool number_integer(std::int64_t value) { return pass(value); }
    bool number_unsigned(std::uint64_t value) {
        return pass(std::in_range<std::int64_t>(value) ? Json(value) : Json(static_cast<double>(value)));
    }
    bool number_float(double value, const std::string& /*text*/) { return pass(value); }
    bool string(const std::string& value) { return pass(value); }
    bool binary(const LibraryJson::binary_t& /*bytes*/) { return null(); }

    bool key(const std::string& name) {
        listener_.key(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) { return call(&JsonListener::begin_object); }
    bool end_object() { return call(&JsonListener::end_object); }
    bool start_array(std::size_t /*size*/) { return call(&JsonListener::begin_array); }
    bool end_array() { return call(&JsonListener::end_array); }

    /// Rewords the parser's message, which starts with its own error number and position.
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const std::exception& error) const {
        std::string_view message = error.what();
        if (message.find("an empty input") != std::string_view::npos) {
            message = " - unexpected end of input; the file is empty";
        }
        const std::size_t dash = message.find(" - ");
        message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
        throw Error(
            ErrorCode::malformed, {file_, listener_.line},
            "this is not valid JSON in UTF-8: " +
                std::string(message.substr(0, std::min<std::size_t>(message.find("; last read"), 200))));
    }

private:
    bool pass(Json plain) {
        listener_.value(std::move(plain));
        return true;
    }

    bool call(void (JsonListener::*event)()) {
        (listener_.*event)();
        return true;
    }

    const std::string& file_;
    JsonListener& listener_;
};

LibraryJson to_library_json(const Json& value) {
    if (value.is_object()) {
        LibraryJson::object_t members;
        members.reserve(value.members().size());
        for (const JsonMember& member : value.members()) {
            members.emplace_back(member.key, to_library_json(member.value));
        }
        return members;
    }
    if (value.is_array()) {
        LibraryJson::array_t items;
        for (const Json& item : value.items()) {
            items.push_back(to_library_json(item));
        }
        return items;
    }
    if (value.is_number()) {
        return value.is_integer() ? LibraryJson(value.integer()) : LibraryJson(value.number());
    }
    if (value.is_string()) {
        return value.string();
    }
    return value.is_boolean() ? LibraryJson(value.boolean()) : LibraryJson();
}

}  // namespace

void scan_json(std::string_view text, const std::string& file, JsonListener& listener,
               JsonComments comments) {
    JsonRelay relay(file, listener);
    // Its `sax_parse` would also compile the readers of five binary formats.
    using Text = nlohmann::detail::iterator_input_adapter<LineCountingIterator>;
    nlohmann::detail::parser<LibraryJson, Text> parser(
        Text(LineCountingIterator(text.data(), listener.line),
             LineCountingIterator(text.data() + text.size(), listener.line)),
        nullptr, true, comments == JsonComments::ignored);
    parser.sax_parse(&relay);
}

std::string Json::to_text(int indent) const {
    return to_library_json(*this).dump(indent, ' ', false, LibraryJson::error_handler_t::replace);
}

}  // namespace tethys::detail
