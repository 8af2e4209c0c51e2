#pragma once

#include "draw/stamping.hpp"
#include "view/sprite_painter.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {

/// Finds the sprites of a layer that may show, and makes stamps of those that it can.
class SpriteFinder {
public:
    /// `sight` is in the layer's coordinates.
    SpriteFinder(const LayerJob& job, const SpritePainter& painter, const StampPress& press,
                 const Rect& sight)
        : job_(job), painter_(painter), press_(press), sight_(sight) {}

    /// Adds them to the scene's queue in their order, with their feet as their depths.
    void find();

    /// Where a sprite at that position is drawn.
    static Vec2 snapped(Vec2 position, PixelSnapping snapping) {
        return snapping == PixelSnapping::world
                   ? Vec2{std::floor(position.x + 0.5F), std::floor(position.y + 0.5F)}
                   : position;
    }

private:
    /// Goes on for as long as their cached instances will do, and gives the index at which it has stopped.
    std::size_t find_by_instances(std::size_t first);
    void find_by_look(std::size_t index);
    /// Gives the place of its instance, which is ready for this drawing, or `InstanceCache::none`.
    std::uint32_t renew_instance(std::size_t index);

    const LayerJob& job_;
    const SpritePainter& painter_;
    const StampPress& press_;
    Rect sight_;
    const SpriteList& sprites_ = job_.layer.sprites;
    DepthQueue& queue_ = job_.cache.depth_queue;
    InstanceCache& instances_ = job_.cache[job_.layer].instances;
    Periods periods_ = periods_of(job_.layer);
    std::uint32_t drawing_ = 0;
    /// It is kept from one sprite to the next, as most have the same picture, which then is not counted anew.
    CachedInstance made_;
};

}  // namespace tethys::detail
