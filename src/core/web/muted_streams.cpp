#include "core/muted_streams.hpp"

namespace tethys::detail {

MutedStreams::MutedStreams() = default;
MutedStreams::~MutedStreams() = default;

}  // namespace tethys::detail
