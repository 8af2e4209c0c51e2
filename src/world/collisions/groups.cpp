#include "world/collisions/groups.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace tethys::detail {

std::uint32_t Groups::mask_for_query(const std::vector<std::string>& names,
                                     std::vector<std::string>& warnings) {
    constexpr std::size_t most_warnings = 32;
    std::uint32_t mask = names.empty() ? ~0U : 0U;
    for (const std::string& name : names) {
        if (const auto known = std::ranges::find(*names_, name); known != names_->end()) {
            mask |= 1U << (known - names_->begin());
            continue;
        }
        const auto meant =
            std::ranges::find_if(*names_, [&](const std::string& one) { return is_slip_for(name, one); });
        if (meant != names_->end()) {
            throw Error(
                ErrorCode::not_found,
                fmt::format("the scene has no collision group \"{:.100}\"; did you mean \"{}\"? If not, "
                            "declare it with add_group",
                            name, *meant));
        }
        if (warned_of_.size() < most_warnings && warned_of_.insert(name).second) {
            warnings.push_back(
                fmt::format("a query asks for the collision group \"{:.100}\", and the scene has only "
                            "\"{}\". If the name is right, declare it with add_group",
                            name, fmt::join(*names_, "\", \"")));
        }
    }
    return mask;
}

}  // namespace tethys::detail
