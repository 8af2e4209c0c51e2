#pragma once

#include <vector>

#include <tethys/tethys.hpp>

/// Darkens the level while the hero is near one of its "night" areas, and lights its torches.
class Night {
public:
    Night(const tethys::Scene& scene, const tethys::Sprite& hero, const tethys::Image& torch);

    void follow(tethys::Vec2 hero) const;

    void transfer(tethys::Archive& archive) { archive.field("darkness", darkness_); }

private:
    tethys::Layer darkness_;
    std::vector<tethys::Marker> areas_;
};
