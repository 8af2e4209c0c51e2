#include "core/muted_streams.hpp"

#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

#include "core/compiler.hpp"

namespace tethys::detail {

MutedStreams::MutedStreams() {
    std::fflush(nullptr);
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) {
        return;
    }
    for (int stream = 1; int& original : originals_) {
        // A sanitizer must be heard.
        original = stream == STDERR_FILENO && checks_addresses ? -1 : dup(stream);
        if (original >= 0) {
            dup2(nowhere, stream);
        }
        ++stream;
    }
    close(nowhere);
}

MutedStreams::~MutedStreams() {
    std::fflush(nullptr);
    for (int stream = 1; const int original : originals_) {
        if (original >= 0) {
            dup2(original, stream);
            close(original);
        }
        ++stream;
    }
}

}  // namespace tethys::detail
