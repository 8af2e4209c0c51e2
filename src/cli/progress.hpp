#pragma once

#include <chrono>
#include <string_view>

#include <fmt/core.h>

namespace tethys::cli {

/// Prints how far long work has come, once in two seconds. Short work prints nothing.
class Progress {
public:
    Progress(std::string_view doing, std::size_t total) : doing_(doing), total_(total) {}

    void operator()(std::size_t done) {
        if (const auto now = std::chrono::steady_clock::now(); now - last_ >= std::chrono::seconds(2)) {
            last_ = now;
            fmt::print(stderr, "{}: {} of {} files\n", doing_, done, total_);
        }
    }

private:
    std::string_view doing_;
    std::size_t total_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace tethys::cli
