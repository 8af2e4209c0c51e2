#include "core/muted_streams.hpp"

#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace tethys::detail {

MutedStreams::MutedStreams() {
    std::fflush(nullptr);
    const int nowhere = _open("NUL", O_WRONLY);
    if (nowhere < 0) {
        return;
    }
    for (int stream = 1; int& original : originals_) {
        original = _dup(stream);
        if (original >= 0) {
            _dup2(nowhere, stream);
        }
        ++stream;
    }
    _close(nowhere);
}

MutedStreams::~MutedStreams() {
    std::fflush(nullptr);
    for (int stream = 1; const int original : originals_) {
        if (original >= 0) {
            _dup2(original, stream);
            _close(original);
        }
        ++stream;
    }
}

}  // namespace tethys::detail
