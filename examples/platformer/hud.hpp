#pragma once

#include <cstddef>
#include <string_view>

#include <tethys/tethys.hpp>

/// The score, and a box for what signs say. Both are on the view, so they outlast the level.
class Hud {
public:
    Hud(const tethys::View& view, tethys::Assets& assets);

    void show_score(std::size_t gathered, std::size_t all) const;

    /// Reveals a new line. An empty one hides the box.
    void say(std::string_view line);

    void transfer(tethys::Archive& archive) { archive.field("speaking", speaking_); }

private:
    tethys::TextBlock score_;
    tethys::Composite box_;
    tethys::TextBlock speech_;
    bool speaking_ = false;
};
