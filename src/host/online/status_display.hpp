#pragma once

#include <tethys/host/game_host.hpp>
#include <tethys/widgets/profiler_widget.hpp>

namespace tethys::detail {

/// The engine's own lobby, its notes on stalls and endings, and the overlay that F3 shows.
class StatusDisplay {
public:
    explicit StatusDisplay(GameHost& side) : side_(side) {}

    bool shown = true;

    void update(const MatchStatus& status);

private:
    std::string text_of(const MatchStatus& status) const;
    void show(const MatchStatus& status, const std::string& text);

    GameHost& side_;
    std::string text_;
    Widget panel_;
    std::unique_ptr<ProfilerWidget> overlay_;
};

}  // namespace tethys::detail
