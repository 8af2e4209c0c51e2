// The page keeps it all, as only that outlasts a trap.

#include "host/failure_report.hpp"

#include "platform/web/page.hpp"

namespace tethys::detail {

struct FailureReport::State {};

FailureReport::FailureReport(LaunchOptions& /*options*/) {}
FailureReport::~FailureReport() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static)
void FailureReport::identify(const std::string& heading, const std::string& /*folder*/) {
    tethys_begin_report(heading.c_str(), max_replay_bytes);
}

void FailureReport::keep(std::string_view bytes) { tethys_keep_replay(bytes.data(), bytes.size()); }

void FailureReport::tell(const std::string& message) { tethys_offer_report(message.c_str()); }
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace tethys::detail
