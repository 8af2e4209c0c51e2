#pragma once

#include <optional>
#include <vector>

#include <tethys/navigation/crowd_options.hpp>
#include <tethys/scene/sprite.hpp>

namespace tethys {

/// A handle to sprites that the engine steers: they go to one goal, round walls, and keep apart. Members of
/// crowds do not collide with each other, and their colliders meet all else as usual.
///
/// Once the crowd or its layer is gone, every call but `exists` and `remove` throws.
class Crowd : public detail::Handle<detail::SceneState> {
public:
    Crowd() = default;

    bool exists() const;
    /// Its members stay, and stand still.
    void remove() const;

    /// The sprite needs a collider, and is a member for as long as it has that. It leaves any other crowd.
    /// `pace` multiplies the crowd's speed for it.
    void add(const Sprite& sprite, std::optional<float> pace = {}) const;
    /// It stands still. Does nothing to a sprite that is no member.
    void release(const Sprite& sprite) const;
    /// From the oldest sprite on.
    std::vector<Sprite> members() const;

    /// Until that sprite is removed.
    void chase(const Sprite& target) const;
    /// A point in the world.
    void head_for(Vec2 point) const;
    /// Without a goal, as at first, members only keep apart.
    void stop() const;

    CrowdOptions options() const;
    void set_options(const CrowdOptions& options) const;

    bool operator==(const Crowd& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Crowd& crowd);

}  // namespace tethys
