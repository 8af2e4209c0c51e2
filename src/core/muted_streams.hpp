#pragma once

#include <array>

namespace tethys::detail {

/// While it lasts, what the process writes to standard output and standard error is lost. In a page it does
/// nothing.
class MutedStreams {
public:
    MutedStreams();
    MutedStreams(const MutedStreams&) = delete;
    MutedStreams& operator=(const MutedStreams&) = delete;
    ~MutedStreams();  // NOLINT(performance-trivially-destructible): only in a page

private:
    /// Copies of their descriptors.
    [[maybe_unused]] std::array<int, 2> originals_{-1, -1};
};

}  // namespace tethys::detail
