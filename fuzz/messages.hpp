#pragma once

#include <string_view>

/// The bytes are a list of messages, each after a byte that says who gets it and one for its length. They go
/// to a host, a guest, a relay or a WebSocket, all of which are in the middle of their work.
void fuzz_messages(std::string_view bytes);
