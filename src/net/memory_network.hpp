#pragma once

#include <memory>
#include <string>

#include "net/transport.hpp"

namespace tethys::net {

/// One listener and those who connect to it, in one process and on one thread. It loses and delays nothing.
/// Its transports may outlive it.
class MemoryNetwork {
public:
    MemoryNetwork();

    std::unique_ptr<Transport> listen() const;
    std::unique_ptr<Transport> connect(const std::string& address = {}) const;

    /// While an address is cut off, its connections break without a word, and new ones get no answer.
    void set_cut_off(const std::string& address, bool cut_off) const;

private:
    struct Wires;
    class End;

    std::shared_ptr<Wires> wires_;
};

}  // namespace tethys::net
