#pragma once

#include <map>
#include <span>

#include "physics/rigid/box2d.hpp"

namespace tethys::detail {

/// A character's proxy is larger by this, in pixels, which is about how far Box2D lets shapes sink in.
inline constexpr double character_skin = 0.2;

/// Stands in for colliders in Box2D, for one step at a time.
///
/// A platform is a kinematic body there. A character is a dynamic one with its own mass, so that it pushes a
/// crate, weighs a plank down and takes a blow as a body would. Where Box2D leaves it does not count: the
/// collision world moves the real one afterwards.
class Proxies {
public:
    explicit Proxies(Box2d& box2d) : box2d_(box2d) {}

    /// Before the step. Those of any others go.
    void place(std::span<const Character> characters, const StableTable<RigidBodyRow>& bodies, float time);
    /// After it.
    void read_back(std::span<Character> characters) const;

    void forget() { proxies_.clear(); }
    void transfer(Archive& archive) { archive.keep(proxies_); }

private:
    struct Proxy {
        b2Body* body = nullptr;
        /// Of all that its fixtures are made from.
        std::uint64_t fingerprint = 0;
        b2Vec2 velocity{0.0F, 0.0F};
    };

    void dress(const Character& character, Proxy& proxy);

    Box2d& box2d_;
    /// By their serials.
    std::map<std::uint64_t, Proxy> proxies_;
};

}  // namespace tethys::detail
