#pragma once

namespace tethys::detail {

/// While one lives, SIGINT and SIGTERM ask for an orderly shutdown. A second SIGINT ends the
/// process at once, so that a game which hangs can still be stopped.
class Interrupts {
public:
    Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;
    ~Interrupts();

    static bool received();
};

}  // namespace tethys::detail
