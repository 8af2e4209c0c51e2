#include "core/json_field.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace tethys::detail {

JsonField JsonField::inner(const Json& value, std::string_view key, int line) const {
    JsonField field(value, *file_);
    field.key_ = key;
    // An object in a list has no line of its own, but its first member has.
    field.line_ = line == 0 && !value.members().empty() ? value.members().front().line : line;
    field.line_ = field.line_ == 0 ? line_ : field.line_;
    return field;
}

JsonField JsonField::operator[](std::string_view key) const {
    static const Json missing;
    // Each is looked at, and a reader may ask one object once for each thing that refers to it.
    if (constexpr std::size_t most = 256; value_->members().size() > most) {
        fail(fmt::format("has an object of more than {} members, which is the limit", most),
             ErrorCode::limit_exceeded);
    }
    const JsonMember* const member = value_->find(key);
    return member ? inner(member->value, member->key, member->line) : inner(missing, key, 0);
}

std::vector<JsonField> JsonField::items() const {
    if (*this && !value_->is_array()) {
        fail_kind("a list");
    }
    std::vector<JsonField> all;
    all.reserve(value_->items().size());
    for (const Json& item : value_->items()) {
        all.push_back(inner(item, key_, 0));
    }
    return all;
}

std::vector<JsonField> JsonField::members() const {
    if (*this && !value_->is_object()) {
        fail_kind("an object");
    }
    std::vector<JsonField> all;
    all.reserve(value_->members().size());
    for (const JsonMember& member : value_->members()) {
        all.push_back(inner(member.value, member.key, member.line));
    }
    return all;
}

JsonField JsonField::item(std::size_t index) const {
    if (index >= value_->items().size()) {
        fail_kind(fmt::format("a list of at least {}", index + 1));
    }
    return inner(value_->items()[index], key_, 0);
}

int JsonField::whole(int low, int high, std::optional<int> fallback) const {
    return static_cast<int>(real(low, high, fallback));
}

double JsonField::real(double low, double high, std::optional<double> fallback) const {
    if (!*this && fallback) {
        return *fallback;
    }
    if (!value_->is_number() || value_->number() < low || value_->number() > high) {
        fail_kind(fmt::format("a number from {} to {}", low, high));
    }
    return value_->number();
}

const std::string& JsonField::text() const {
    if (!value_->is_string()) {
        fail_kind("text");
    }
    return value_->string();
}

bool JsonField::boolean(bool fallback) const {
    if (*this && !value_->is_boolean()) {
        fail_kind("true or false");
    }
    return *this ? value_->boolean() : fallback;
}

Property JsonField::as_property() const {
    if (value_->is_object()) {
        std::vector<std::pair<std::string, Property>> entries;
        for (const JsonField& member : members()) {
            if (member) {
                entries.emplace_back(member.key(), member.as_property());
            }
        }
        return Properties(std::move(entries));
    }
    if (value_->is_array()) {
        Property::List list;
        std::ranges::transform(items(), std::back_inserter(list), &JsonField::as_property);
        return list;
    }
    if (value_->is_number()) {
        return value_->is_integer() ? Property(value_->integer()) : Property(value_->number());
    }
    if (value_->is_string()) {
        return value_->string();
    }
    return value_->is_boolean() ? Property(value_->boolean()) : Property(Property::Gap());
}

void JsonField::fail(std::string_view cause, ErrorCode code) const {
    throw Error(code, place(), std::string(cause));
}

void JsonField::fail_kind(std::string_view wanted) const {
    const std::string_view name = key_.substr(0, 80);
    if (!*this) {
        fail(fmt::format("has no \"{}\", which must be {}", name, wanted));
    }
    const bool is_plain = !value_->is_array() && !value_->is_object();
    fail(fmt::format("\"{}\" must be {}{}", name, wanted,
                     is_plain ? ", not " + value_->to_text().substr(0, 40) : ""));
}

Json parse_json_up_to(std::string_view text, const std::string& file, std::size_t most) {
    const auto count =
        std::ranges::count_if(text, [](char mark) { return mark == ',' || mark == '[' || mark == '{'; });
    if (static_cast<std::size_t>(count) > most) {
        throw Error(ErrorCode::limit_exceeded, {file},
                    fmt::format("has more than {} values, which is the limit", most));
    }
    return parse_json(text, file);
}

}  // namespace tethys::detail
