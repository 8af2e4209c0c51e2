#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/draw/font.hpp>
#include <tethys/telemetry/snapshot.hpp>
#include <tethys/widgets/ui.hpp>

namespace tethys {

class RenderSurface;
class View;

namespace detail {
class ProfilerNode;
}

/// Whether a measurement shows unless it is hidden, or only if it is selected.
enum class ProfilerMeasurementVisibilityMode : std::uint8_t { all, selected };

/// Lines about the game that are no part of the telemetry. Join them with `|`.
enum class ProfilerContextInfo : std::uint8_t {
    none = 0,
    scene = 1,
    view = 2,
    backbuffer = 4,
    engine_configuration = 8,
    msaa = 16,
    all = 31,
};

constexpr ProfilerContextInfo operator|(ProfilerContextInfo one, ProfilerContextInfo other) {
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): they are flags
    return static_cast<ProfilerContextInfo>(static_cast<int>(one) | static_cast<int>(other));
}

struct ProfilerContext {
    /// Null until a window has closed.
    std::shared_ptr<const TelemetrySnapshot> snapshot;
    RenderSurface& host;
    View& view;
};

struct ProfilerWidgetOptions {
    /// In the view's pixels. If it is empty, the widget stands in the view's top left corner, and it and its
    /// text keep their size on the screen whatever the surface's logical size.
    Rect bounds{};
    int z_order = 1000;
    /// In real time, from 10 ms to a minute. It has nothing to do with the profiler's interval.
    Seconds refresh_interval{0.25};

    ProfilerMeasurementVisibilityMode measurement_visibility_mode = ProfilerMeasurementVisibilityMode::all;
    bool show_unavailable_measurements = false;
    bool show_header = true;
    std::string header_text = "Profiler";
    bool show_snapshot_metadata = true;
    bool show_source_headers = true;

    /// The key whose mean and greatest value are drawn for each window of the history. Empty for no graph.
    std::string graph_metric = "cycle.cpu.ms";

    ProfilerContextInfo context_info = ProfilerContextInfo::none;
    /// Called at each refresh.
    std::function<std::vector<std::string>(const ProfilerContext&)> additional_lines_provider{};

    Font font{};
    float font_size = 12.0F;
    Color text_color = Color::rgb(0xDDE3EC);
    Color accent_color = Color::rgb(0x6CB8FF);
    Color background_color{14, 17, 23, 230};
};

/// Shows an engine's telemetry over a view. It is hidden at first, and collects only while it is shown.
class ProfilerWidget {
public:
    /// `view` must be on the main surface. If it is removed, the widget is disposed of.
    ProfilerWidget(Ui& ui, View& view, const ProfilerWidgetOptions& options = {});
    ProfilerWidget(const ProfilerWidget&) = delete;
    ProfilerWidget& operator=(const ProfilerWidget&) = delete;
    ~ProfilerWidget();

    void show();
    void hide();
    void toggle() { visible() ? hide() : show(); }
    bool visible() const;

    /// Removes it for good. From then on `show` throws.
    void dispose();

    const ProfilerWidgetOptions& options() const;
    void set_options(const ProfilerWidgetOptions& options);

    /// What is said for one source outranks what is said for all.
    ProfilerWidget& set_measurement_visible(std::string_view key, bool visible);
    ProfilerWidget& set_measurement_visible(std::string_view source, std::string_view key, bool visible);
    ProfilerWidget& set_source_visible(std::string_view source, bool visible);

    /// Its lines as of the last refresh, with tabs between the columns.
    std::string text() const;

private:
    std::shared_ptr<detail::ProfilerNode> node_;
};

}  // namespace tethys
