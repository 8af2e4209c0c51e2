#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <tethys/core/time.hpp>
#include <tethys/telemetry/snapshot.hpp>
#include <tethys/telemetry/source.hpp>

namespace tethys {

/// The three capacities may multiply to at most 1,048,576, and the last two, over the interval in seconds,
/// to at most 262,144.
struct TelemetryOptions {
    /// The least length of a window: from 10 ms to a minute.
    Seconds interval{0.25};
    /// How many windows are kept: from 1 to 1,024.
    int history_capacity = 120;
    /// From 1 to 64.
    int source_capacity = 16;
    /// For each source: from 8 to 512.
    int metric_capacity = 128;
};

/// Keeps a profiler collecting until it is destroyed.
class [[nodiscard]] CollectionRequest {
public:
    CollectionRequest() = default;
    CollectionRequest(CollectionRequest&&) noexcept = default;
    CollectionRequest& operator=(CollectionRequest&& other) noexcept;
    ~CollectionRequest() { dispose(); }

    /// False once it is released, or the profiler is gone.
    bool active() const;
    void dispose();

private:
    friend class RuntimeProfiler;

    std::shared_ptr<detail::Collector> collector_;
};

/// Gathers measurements into windows of time, for as long as anyone asks it to. Any thread may use it.
class RuntimeProfiler {
public:
    /// In characters, for the names of sources and backends, and for keys.
    static constexpr std::size_t max_name_length = 96;

    /// `clock` must outlive it. Null means real time.
    explicit RuntimeProfiler(const Clock* clock = nullptr);
    RuntimeProfiler(const RuntimeProfiler&) = delete;
    RuntimeProfiler& operator=(const RuntimeProfiler&) = delete;

    /// Ends all requests, and retires all sources.
    ~RuntimeProfiler();

    TelemetryOptions options() const;

    /// Throws while there are requests, and if what is registered would not fit.
    void configure(const TelemetryOptions& options);

    /// The first request starts a new generation, and the release of the last publishes the open window.
    CollectionRequest start();
    bool is_collecting() const;
    std::int64_t generation() const;

    /// Forgets the history, the open window and the counters' baselines, and starts a new generation.
    void reset();

    /// Null until a window has closed.
    std::shared_ptr<const TelemetrySnapshot> get_latest_snapshot() const;
    /// From the oldest to the newest.
    std::vector<std::shared_ptr<const TelemetrySnapshot>> get_history() const;

    /// Past a limit, the result is empty and snapshots are marked as truncated.
    TelemetrySource register_source(std::string_view name, std::string_view backend = "Game");

private:
    friend detail::Collector;

    std::shared_ptr<detail::Collector> collector_;
};

}  // namespace tethys
