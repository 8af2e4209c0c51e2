#pragma once

// What each kind of drawing has of its own.

#include <optional>
#include <variant>

#include <tethys/core/random.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/scene/drawings.hpp>

#include "core/track.hpp"
#include "scene/drawings/particle_pool.hpp"
#include "scene/drawings/text_reveal.hpp"

namespace tethys {
void transfer(Archive& archive, ImageOptions& image);
void transfer(Archive& archive, ShapeOptions& shape);
}  // namespace tethys

namespace tethys::detail {

struct LightContent {
    LightOptions options;
    /// For how long it has flickered.
    Seconds age{};

    void transfer(Archive& archive);
};

struct RopeContent {
    RopeOptions options;
    /// For each point of a trail, how long ago the drawing was there.
    std::vector<Seconds> ages{};

    bool is_trail() const { return options.trail > Seconds(); }
    /// For a trail whose drawing is at `head` now. True if it looks different.
    bool advance(Seconds elapsed, Vec2 head);
    void transfer(Archive& archive);
};

struct TextContent {
    TextLayout layout;
    Vec2 anchor;
    std::optional<TextReveal> reveal{};
    /// These two have yet to be announced.
    bool grew = false;
    bool finished = false;
    /// Of the text's pauses and events.
    std::size_t cues_met = 0;
    std::size_t cues_announced = 0;
    /// For how long its waves and shakes have moved.
    Seconds age{};

    std::size_t shown_bytes() const { return reveal ? reveal->shown : layout.plain_text().size(); }
    /// From the drawing's position.
    Vec2 corner() const {
        return -anchor *
               Vec2{layout.style().width > 0.0F ? layout.style().width : layout.size().x, layout.size().y};
    }

    /// Without its events.
    void end_reveal();
    /// True if it looks different now.
    bool advance(Seconds elapsed);
    void transfer(Archive& archive);
};

/// Where an emitter stands.
struct EmitterPose {
    Transform placement;
    Angle rotation;
};

struct EmitterContent {
    ParticleOptions options;
    ParticlePool pool;
    Random random;
    /// Its sprite has gone, and it goes with its last particle.
    bool lingers = false;
    /// The part of a particle that the rate has earned so far.
    double owed = 0.0;
    std::optional<Vec2> last_origin;

    bool spins() const { return options.spin.low != Angle{} || options.spin.high != Angle{}; }

    void set(const ParticleOptions& next);
    void burst(int count, const EmitterPose& pose);
    /// True if it looks different now.
    bool advance(Seconds elapsed, const EmitterPose& pose);
    void transfer(Archive& archive);
};

/// With nothing, it is a composite, or the root that holds the drawings of a layer or a view.
using DrawingContent = std::variant<std::monostate, ShapeOptions, ImageOptions, LightContent, TextContent,
                                    EmitterContent, Mesh, RopeContent>;

}  // namespace tethys::detail
