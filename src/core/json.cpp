#include "core/json.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/sorting.hpp"

namespace tethys::detail {
namespace {

using JsonItems = std::vector<Json>;
using JsonMembers = std::vector<JsonMember>;

class JsonBuilder final : public JsonListener {
public:
    explicit JsonBuilder(const std::string& file) : file_(file) {}

    void value(Json plain) override { place(std::move(plain)); }

    void key(std::string name) override {
        key_ = std::move(name);
        key_line_ = line;
    }

    void begin_object() override { open_.push_back(&place(Json::object())); }
    void begin_array() override { open_.push_back(&place(Json::array())); }
    void end_object() override { open_.pop_back(); }
    void end_array() override { open_.pop_back(); }

    Json root;

private:
    Json& place(Json next) {
        constexpr std::size_t max_depth = 32;
        if (open_.size() > max_depth) {
            throw Error(ErrorCode::limit_exceeded, {file_, line},
                        fmt::format("values are nested more than {} deep, which is the limit", max_depth));
        }
        if (open_.empty()) {
            return root = std::move(next);
        }
        Json& outer = *open_.back();
        return outer.is_array() ? outer.append(std::move(next))
                                : outer.add(std::move(key_), std::move(next), key_line_);
    }

    const std::string& file_;
    /// Only the innermost grows, so none of these moves.
    std::vector<Json*> open_;
    std::string key_;
    int key_line_ = 0;
};

}  // namespace

Json::Json() = default;
Json::Json(bool value) : value_(value) {}
Json::Json(std::int64_t value) : value_(value) {}
Json::Json(double value) : value_(value) {}
Json::Json(std::string_view text) : value_(std::string(text)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
    value_ = std::move(other.value_);
    return *this;
}

Json Json::array() {
    Json empty;
    empty.value_ = JsonItems();
    return empty;
}

Json Json::object(std::initializer_list<JsonMember> members) {
    Json made;
    made.value_ = JsonMembers(members);
    return made;
}

bool Json::is_null() const { return std::holds_alternative<std::monostate>(value_); }
bool Json::is_boolean() const { return std::holds_alternative<bool>(value_); }
bool Json::is_number() const { return is_integer() || std::holds_alternative<double>(value_); }
bool Json::is_integer() const { return std::holds_alternative<std::int64_t>(value_); }
bool Json::is_string() const { return std::holds_alternative<std::string>(value_); }
bool Json::is_array() const { return std::holds_alternative<JsonItems>(value_); }
bool Json::is_object() const { return std::holds_alternative<JsonMembers>(value_); }

bool Json::boolean() const { return is_boolean() && std::get<bool>(value_); }
std::int64_t Json::integer() const { return is_integer() ? std::get<std::int64_t>(value_) : 0; }

double Json::number() const {
    const double* const real = std::get_if<double>(&value_);
    return real ? *real : static_cast<double>(integer());
}

const std::string& Json::string() const {
    static const std::string none;
    return is_string() ? std::get<std::string>(value_) : none;
}

std::span<const Json> Json::items() const {
    return is_array() ? std::get<JsonItems>(value_) : std::span<const Json>();
}

std::span<const JsonMember> Json::members() const {
    return is_object() ? std::get<JsonMembers>(value_) : std::span<const JsonMember>();
}

const JsonMember* Json::find(std::string_view key) const {
    const JsonMember* found = nullptr;
    for (const JsonMember& member : members()) {
        found = member.key == key ? &member : found;
    }
    return found;
}

const Json& Json::operator[](std::string_view key) const {
    static const Json null;
    const JsonMember* const member = find(key);
    return member ? member->value : null;
}

std::vector<const JsonMember*> Json::members_by_key() const {
    std::vector<const JsonMember*> sorted;
    for (const JsonMember& member : members()) {
        sorted.push_back(&member);
    }
    sort_compactly(sorted, [](const JsonMember* one, const JsonMember* other) {
        return one->key != other->key ? one->key < other->key : one < other;
    });
    return sorted;
}

const JsonMember* Json::repeated_member() const {
    const std::vector<const JsonMember*> sorted = members_by_key();
    const auto first = std::ranges::adjacent_find(sorted, {}, &JsonMember::key);
    return first == sorted.end() ? nullptr : first[1];
}

Json& Json::append(Json item) { return std::get<JsonItems>(value_).emplace_back(std::move(item)); }

Json& Json::add(std::string key, Json value, int line) {
    return std::get<JsonMembers>(value_)
        .emplace_back(JsonMember{std::move(key), std::move(value), line})
        .value;
}

Json parse_json(std::string_view text, const std::string& file, JsonComments comments) {
    JsonBuilder builder(file);
    scan_json(text, file, builder, comments);
    return std::move(builder.root);
}

}  // namespace tethys::detail
