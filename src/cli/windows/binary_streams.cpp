#include <cstdio>

#include <fcntl.h>
#include <io.h>

#include "debugger/dap/channel.hpp"

namespace tethys::cli::dap {

void make_streams_binary() {
    for (std::FILE* const stream : {stdin, stdout}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

}  // namespace tethys::cli::dap
