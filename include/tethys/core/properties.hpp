#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <tethys/core/color.hpp>

namespace tethys {

class Property;

/// Named values that a designer has attached to something.
class Properties {
public:
    Properties() = default;

    /// Of two entries with one name, the later counts.
    explicit Properties(std::vector<std::pair<std::string, Property>> entries);

    /// Null if there is none.
    const Property* find(std::string_view name) const;

    /// Throws if there is none, or if it is not a `Value`; `Property::as` lists the types.
    template <class Value>
    Value get(std::string_view name) const;

    /// Gives `fallback` if there is none, but still throws if it has another type.
    template <class Value>
    Value get_or(std::string_view name, Value fallback) const;

    void set(std::string name, Property value);

    /// All entries, sorted by name.
    const std::vector<std::pair<std::string, Property>>& entries() const { return entries_; }

    bool operator==(const Properties& other) const;

private:
    [[noreturn]] void throw_unusable(std::string_view name, const Property& wanted) const;

    std::vector<std::pair<std::string, Property>> entries_;
};

/// One value: a plain one, a group of named ones, or a list.
class Property {
public:
    using List = std::vector<Property>;
    using Variant = std::variant<bool, int, double, std::string, Color, Properties, List>;

    template <class Value>
        requires(!std::same_as<Value, Property> && std::constructible_from<Variant, Value>)
    Property(Value value) : value_(std::move(value)) {}

    /// `Value` is `bool`, `int`, `float`, `double`, `std::string`, `Color`, `Properties` or `List`.
    /// A whole number can be read as `float` or `double` too; nothing else converts.
    template <class Value>
    std::optional<Value> as() const {
        if constexpr (std::floating_point<Value>) {
            if (const auto* whole = std::get_if<int>(&value_)) {
                return static_cast<Value>(*whole);
            }
            const auto* real = std::get_if<double>(&value_);
            return real ? std::optional(static_cast<Value>(*real)) : std::nullopt;
        } else {
            const auto* held = std::get_if<Value>(&value_);
            return held ? std::optional(*held) : std::nullopt;
        }
    }

    const Variant& variant() const { return value_; }

    bool operator==(const Property& other) const;

private:
    Variant value_;
};

template <class Value>
Value Properties::get(std::string_view name) const {
    const Property* const property = find(name);
    std::optional<Value> value = property ? property->as<Value>() : std::nullopt;
    if (!value) {
        throw_unusable(name, std::conditional_t<std::floating_point<Value>, double, Value>{});
    }
    return std::move(*value);
}

template <class Value>
Value Properties::get_or(std::string_view name, Value fallback) const {
    return find(name) ? get<Value>(name) : std::move(fallback);
}

}  // namespace tethys
