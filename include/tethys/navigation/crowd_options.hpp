#pragma once

namespace tethys {

struct CrowdOptions {
    /// In pixels a second.
    float speed = 60.0F;
    /// Members come no closer to the goal than this, in pixels between centres.
    float distance = 0.0F;
    /// The gap that members keep between their colliders, in pixels.
    float spacing = 0.0F;
    /// A member that is given more than twice its speed, as by a blow, slows by this, in pixels a second
    /// squared, before it is steered again.
    float braking = 1200.0F;

    bool operator==(const CrowdOptions&) const = default;
};

}  // namespace tethys
