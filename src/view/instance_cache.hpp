#pragma once

#include <array>
#include <span>
#include <vector>

#include "draw/cached_instance.hpp"
#include "draw/stamp.hpp"

namespace tethys::detail {

/// The instances of a layer's sprites. Those that look alike mostly share one, so that drawing a crowd reads
/// little more than where its members are.
class InstanceCache {
public:
    /// These two are always there: for a sprite that no stamp can stand for, and for one that is hidden.
    static constexpr std::uint32_t none = 0;
    static constexpr std::uint32_t hidden = 1;

    struct Shared {
        /// The drawing that `stamp` was prepared for.
        std::uint32_t drawing = 0;
        std::uint32_t users = 0;
        /// All of it but its edges.
        Stamp stamp{};
        CachedInstance instance{};
        int z_order = 0;
    };

    struct Use {
        std::uint32_t shared = none;
        /// That of the look that the instance was made from. Zero if it must be made again.
        std::uint16_t look_version = 0;
    };

    /// Before each drawing of so many sprites. Gives its number, which is never zero.
    std::uint32_t begin_drawing(std::size_t sprite_count);
    void clear();

    /// By the sprites' indices.
    std::span<const Use> uses() const { return uses_; }
    std::span<Shared> shared() { return shared_; }

    /// Gives the sprite that instance, and says where it lies among the shared ones.
    std::uint32_t assign(std::size_t sprite, const CachedInstance& instance, int z_order,
                         std::uint16_t look_version);
    void hide(std::size_t sprite, std::uint16_t look_version) { switch_to(sprite, {hidden, look_version}); }

private:
    void switch_to(std::size_t sprite, Use use);

    std::vector<Use> uses_;
    std::vector<Shared> shared_;
    /// The places of those that have no users.
    std::vector<std::uint32_t> unused_;
    /// By an instance's hash, where one like it may lie. A miss only keeps an instance twice.
    std::array<std::uint32_t, 512> hints_{};
    std::uint32_t drawing_ = 1;
};

}  // namespace tethys::detail
