#include "history/comparison.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace tethys::detail {

namespace {

bool is_text(Reading::Type type) { return type == Reading::Type::text || type == Reading::Type::word; }

std::string shown(const Reading& reading) {
    constexpr std::size_t longest = 200;
    switch (reading.type) {
        case Reading::Type::whole: return fmt::format("{}", static_cast<std::int64_t>(reading.bits));
        case Reading::Type::single:
            return fmt::format("{}", static_cast<float>(std::bit_cast<double>(reading.bits)));
        case Reading::Type::real: return fmt::format("{}", std::bit_cast<double>(reading.bits));
        case Reading::Type::boolean: return reading.bits != 0 ? "true" : "false";
        case Reading::Type::word: return std::string(reading.text);
        case Reading::Type::text: break;
    }
    const std::string_view start = first_characters(reading.text, longest);
    return fmt::format("{:?}{}", start, start.size() < reading.text.size() ? "…" : "");
}

}  // namespace

void Listing::read(std::string_view /*name*/, const Reading& reading) {
    values.push_back({reading.type, is_text(reading.type) ? texts.size() : reading.bits});
    if (is_text(reading.type)) {
        texts.emplace_back(reading.text);
    }
}

Reading Listing::at(std::size_t index) const {
    const auto [type, bits] = values[index];
    return is_text(type) ? Reading{type, 0, texts[static_cast<std::size_t>(bits)]} : Reading{type, bits};
}

void Comparison::read(std::string_view name, const Reading& reading) {
    if (found_) {
        return;
    }
    const bool is_listed = next_ < first_.values.size();
    const Reading listed = is_listed ? first_.at(next_++) : Reading{Reading::Type::word, 0, "missing"};
    if (!is_listed || listed.type != reading.type || listed.bits != reading.bits ||
        listed.text != reading.text) {
        append(name);
        found_ = {path_, shown(listed), shown(reading)};
    }
}

void Comparison::append(std::string_view name) {
    path_ += path_.empty() || name.empty() || name.starts_with('[') ? "" : ".";
    path_ += name;
}

void Comparison::enter(std::string_view name) {
    lengths_.push_back(path_.size());
    append(name);
}

void Comparison::enter_item(std::size_t index) { enter(fmt::format("[{}]", index)); }

void Comparison::leave() {
    path_.resize(lengths_.back());
    lengths_.pop_back();
}

std::optional<Difference> Comparison::result() const {
    if (!found_ && next_ < first_.values.size()) {
        return Difference{"the number of fields", std::to_string(first_.values.size()),
                          std::to_string(next_)};
    }
    return found_;
}

}  // namespace tethys::detail
