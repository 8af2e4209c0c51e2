#include "telemetry/trace.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "core/json.hpp"

namespace tethys::detail {
namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

/// Above the numbers of threads.
constexpr std::size_t first_own_row = 1000;

}  // namespace

void Trace::follow_clock_at(Nanoseconds now) { shift_ = clock_.now() - birth_ - now; }

std::uint32_t Trace::track(std::string_view source, std::string_view key) {
    const auto next = static_cast<std::uint32_t>(tracks_.size());
    const std::uint32_t found =
        tracks_.try_emplace({std::string(source), std::string(key)}, next).first->second;
    last_values_.resize(tracks_.size(), std::numeric_limits<double>::quiet_NaN());
    return found;
}

void Trace::add_span(std::uint32_t track, Nanoseconds start, Nanoseconds end) {
    add({start + shift_, Microseconds(end - start).count(), std::this_thread::get_id(), track});
}

void Trace::add_script_span(std::uint32_t track, Nanoseconds start, Nanoseconds end) {
    add({start + shift_, Microseconds(end - start).count(), std::this_thread::get_id(), track, Row::scripts});
}

void Trace::add_sample(std::span<const std::string> calls, Nanoseconds start, Nanoseconds end) {
    const bool goes_on = start + shift_ - sampled_until_ < (end - start) / 2;
    start = std::max(start + shift_, sampled_until_);
    sampled_until_ = std::max(end + shift_, start);
    sampled_.resize(goes_on ? std::min(sampled_.size(), calls.size()) : 0);
    for (std::size_t depth = 0; depth < calls.size(); ++depth) {
        const std::uint32_t own = track("Lua samples", calls[depth]);
        Event* const earlier = depth < sampled_.size() && sampled_[depth] >= dropped()
                                   ? &events_[sampled_[depth] % events_.size()]
                                   : nullptr;
        if (earlier != nullptr && earlier->track == own) {
            earlier->value = Microseconds(sampled_until_ - earlier->time).count();
        } else {
            sampled_.resize(depth);
            sampled_.push_back(added_);
            add({start, Microseconds(sampled_until_ - start).count(), std::this_thread::get_id(), own,
                 Row::samples});
        }
    }
}

void Trace::add_value(std::uint32_t track, Nanoseconds time, double value) {
    if (std::exchange(last_values_[track], value) != value) {
        add({time + shift_, value, {}, track});
    }
}

void Trace::add(const Event& event) {
    if (events_.size() < events_.capacity()) {
        events_.push_back(event);
    } else {
        events_[added_ % events_.size()] = event;
    }
    ++added_;
}

std::string Trace::to_json() const {
    std::vector<std::string> span_names(tracks_.size());
    std::vector<std::string> value_names(tracks_.size());
    for (const auto& [name, track] : tracks_) {
        span_names[track] =
            fmt::format(R"("name":{},"cat":{})", Json(name.second).to_text(), Json(name.first).to_text());
        value_names[track] = Json(name.first + "/" + name.second).to_text();
    }

    std::string text = R"({"displayTimeUnit":"ms","traceEvents":[)"
                       "\n"
                       R"({"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"UI thread"}})";
    const auto out = std::back_inserter(text);
    std::map<std::thread::id, std::size_t> threads{{ui_thread_, 1}};
    auto row_of = [&, named = std::array<bool, 3>{}](const Event& event) mutable -> std::size_t {
        const auto row = static_cast<std::size_t>(event.row);
        if (event.row != Row::thread && !std::exchange(named.at(row), true)) {
            fmt::format_to(out,
                           ",\n"
                           R"({{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":"{}"}}}})",
                           first_own_row + row, event.row == Row::scripts ? "Lua" : "Lua samples");
        }
        return event.row != Row::thread ? first_own_row + row
                                        : threads.try_emplace(event.thread, threads.size() + 1).first->second;
    };
    for (std::size_t index = dropped(); index < added_; ++index) {
        const Event& event = events_[index % events_.size()];
        const double time = Microseconds(event.time).count();
        if (event.thread == std::thread::id()) {
            fmt::format_to(out,
                           ",\n"
                           R"({{"ph":"C","pid":1,"ts":{:.3f},"name":{},"args":{{"value":{}}}}})",
                           time, value_names[event.track], event.value);
        } else {
            fmt::format_to(out,
                           ",\n"
                           R"({{"ph":"X","pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f},{}}})",
                           row_of(event), time, event.value, span_names[event.track]);
        }
    }
    text += "\n]}\n";
    return text;
}

}  // namespace tethys::detail
