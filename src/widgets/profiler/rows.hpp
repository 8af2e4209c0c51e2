#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include <tethys/widgets/profiler_widget.hpp>

namespace tethys::detail {

struct ProfilerRow {
    std::string text;
    /// For a sample: how many there were in a second, their mean and the greatest.
    std::array<std::string, 3> figures{};
    bool heading = false;
};

/// What the game has said is to be shown or hidden.
struct ProfilerFilter {
    std::map<std::string, bool, std::less<>> sources;
    std::map<std::string, bool, std::less<>> keys;
    std::map<std::pair<std::string, std::string>, bool> keys_of_sources;

    bool shows(const std::string& source) const;
    bool shows(const std::string& source, const std::string& key,
               ProfilerMeasurementVisibilityMode mode) const;
};

/// All the text of a profiler widget. This calls the game's provider.
std::vector<ProfilerRow> make_profiler_rows(const ProfilerContext& context,
                                            std::span<const std::shared_ptr<const TelemetrySnapshot>> history,
                                            Engine& engine, const ProfilerWidgetOptions& options,
                                            const ProfilerFilter& filter);

}  // namespace tethys::detail
