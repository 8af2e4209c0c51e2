#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include <tethys/core/error.hpp>

#include "core/transfer.hpp"

namespace tethys::detail {

/// The names of a scene's collision groups, each with a bit.
class Groups {
public:
    /// Made when it is first named.
    std::uint8_t number_of(std::string_view name) {
        const auto number = std::ranges::find(*names_, name) - names_->begin();
        if (number == 32) {
            throw Error(ErrorCode::limit_exceeded, "a scene can have 32 collision groups, and \"" +
                                                       std::string(name) + "\" would be one more");
        }
        if (number == std::ssize(*names_)) {
            names_.edit().emplace_back(name);
        }
        return static_cast<std::uint8_t>(number);
    }

    /// No names mean all groups.
    std::uint32_t mask_of(const std::vector<std::string>& names) {
        std::uint32_t mask = names.empty() ? ~0U : 0U;
        for (const std::string& name : names) {
            mask |= 1U << number_of(name);
        }
        return mask;
    }

    /// The same for a query, which makes no group. A slip in a known name is an error. Any other may be that
    /// of things that are yet to come, so it adds to `warnings`, once.
    std::uint32_t mask_for_query(const std::vector<std::string>& names, std::vector<std::string>& warnings);

    const std::string& name_of(std::uint8_t number) const { return (*names_)[number]; }

    std::vector<std::string> names_in(std::uint32_t mask) const {
        std::vector<std::string> names;
        for (std::size_t number = 0; number < names_->size() && mask != ~0U; ++number) {
            if ((mask >> number & 1U) != 0) {
                names.push_back((*names_)[number]);
            }
        }
        return names;
    }

    /// True if a restore has changed them.
    bool transfer(Archive& archive) { return names_.keep(archive); }
    std::vector<std::string> all() const { return {names_->begin(), names_->end()}; }

private:
    /// A deque, because contacts point into it.
    SeldomChanged<std::deque<std::string>> names_{std::deque<std::string>{"tiles"}};
    std::set<std::string> warned_of_;
};

/// The names of a scene's colliders and rigid shapes, each with a number. The empty one has 0.
class PartNames {
public:
    /// Made when it is first named.
    std::uint16_t number_of(std::string_view name) {
        const auto number = std::ranges::find(*names_, name) - names_->begin();
        if (number == 4096) {
            throw Error(ErrorCode::limit_exceeded,
                        "a scene can have 4096 different names for colliders and shapes");
        }
        if (number == std::ssize(*names_)) {
            names_.edit().emplace_back(name);
        }
        return static_cast<std::uint16_t>(number);
    }

    const std::string& name_of(std::uint16_t number) const { return (*names_)[number]; }
    std::vector<std::string> all() const { return {names_->begin(), names_->end()}; }
    void transfer(Archive& archive) { names_.keep(archive); }

private:
    /// A deque, because contacts point into it.
    SeldomChanged<std::deque<std::string>> names_{std::deque<std::string>(1)};
};

}  // namespace tethys::detail
