#include <tethys/draw/display_list.hpp>

#include "draw/recording.hpp"

namespace tethys {

DisplayList::DisplayList() = default;
DisplayList::DisplayList(DisplayList&& other) noexcept = default;
DisplayList& DisplayList::operator=(DisplayList&& other) noexcept = default;
DisplayList::~DisplayList() = default;

Size DisplayList::size() const { return recording().size; }

std::size_t DisplayList::command_count() const {
    std::size_t count = 0;
    recording().for_each_single([&](const detail::Command&) { ++count; });
    return count;
}

const detail::Recording& DisplayList::recording() const {
    static const detail::Recording nothing;
    return recording_ ? *recording_ : nothing;
}

}  // namespace tethys
