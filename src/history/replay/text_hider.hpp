#pragma once

#include <bitset>

#include "input/device.hpp"

namespace tethys::detail {

/// Takes what the player has typed out of the input that is recorded.
class TextHider {
public:
    /// Each character of text and of the clipboard becomes an x. While the game takes text, which `typing`
    /// says, the keys that type are left out too.
    InputReports without_text(InputReports reports, bool typing);

private:
    bool hides(const KeyChange& change, bool typing);

    /// Both by `Key`.
    std::bitset<256> held_;
    std::bitset<256> hidden_;
};

}  // namespace tethys::detail
