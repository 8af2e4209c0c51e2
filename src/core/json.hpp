// JSON for the whole engine. Only json_text.cpp sees the library that reads and writes it, which is slow to
// compile.

#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tethys::detail {

struct JsonMember;

/// One value. An object keeps its members in the order in which they came.
///
/// Reading one as another kind than it has gives zero, false or nothing.
class Json {
public:
    /// Null.
    Json();
    Json(bool value);
    Json(std::int64_t value);
    Json(double value);
    Json(std::string_view text);
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(const std::string& text) : Json(std::string_view(text)) {}
    template <std::integral Whole>
    Json(Whole value) : Json(static_cast<std::int64_t>(value)) {}

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(Json other) noexcept;
    ~Json();

    static Json array();
    static Json object(std::initializer_list<JsonMember> members = {});

    bool is_null() const;
    bool is_boolean() const;
    bool is_number() const;
    /// A number that was written without a point or an exponent, and fits in 64 bits.
    bool is_integer() const;
    bool is_string() const;
    bool is_array() const;
    bool is_object() const;

    bool boolean() const;
    double number() const;
    std::int64_t integer() const;
    const std::string& string() const;
    std::span<const Json> items() const;
    std::span<const JsonMember> members() const;

    /// The last member with that key, or null. The time grows with the number of members.
    const JsonMember* find(std::string_view key) const;
    /// The value of that, or a null one.
    const Json& operator[](std::string_view key) const;

    /// Sorted by their keys, and those with one key in the order in which they came.
    std::vector<const JsonMember*> members_by_key() const;
    /// A member whose key an earlier one has too, or null.
    const JsonMember* repeated_member() const;

    /// These are for an array and for an object. They give the value where it now lies.
    Json& append(Json item);
    Json& add(std::string key, Json value, int line = 0);

    /// Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
    std::string to_text(int indent = -1) const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, std::vector<Json>,
                 std::vector<JsonMember>>
        value_;
};

struct JsonMember {
    std::string key;
    Json value;
    /// Where its key stands in the text that it was read from.
    int line = 0;
};

/// Is told of each part of a text as that is read.
class JsonListener {
public:
    virtual ~JsonListener() = default;

    /// One that is neither an object nor an array.
    virtual void value(Json plain) = 0;
    virtual void key(std::string name) = 0;
    virtual void begin_object() = 0;
    virtual void end_object() = 0;
    virtual void begin_array() = 0;
    virtual void end_array() = 0;

    /// How far the reading has come.
    int line = 1;
};

enum class JsonComments : std::uint8_t { refused, ignored };

/// Throws an error that names `file` and the line, if `text` is not JSON in UTF-8.
void scan_json(std::string_view text, const std::string& file, JsonListener& listener,
               JsonComments comments = JsonComments::refused);

/// The same, and also if values are nested more than 32 deep.
Json parse_json(std::string_view text, const std::string& file,
                JsonComments comments = JsonComments::refused);

}  // namespace tethys::detail
