// Where a thing comes from, by which a load knows it again.

#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace tethys::detail {

/// What a save can refer to.
enum class Thing : std::uint8_t {
    scene,
    layer,
    sprite,
    drawing,
    body,
    joint,
    crowd,
    collection,
    object,
    timer
};

/// So many of each kind.
using ThingCounts = std::array<std::uint32_t, 10>;

struct Origin {
    /// The start of the game, before its first cycle.
    static constexpr std::uint32_t start = ~0U;
    /// A map, and the number stands for one of its markers.
    static constexpr std::uint32_t map = start - 1;

    /// One of those, or the serial of the object whose `init` has made it. Zero for what is made in play.
    std::uint32_t maker = 0;
    /// How many of its kind that had made before.
    std::uint32_t number = 0;

    std::uint64_t key() const { return std::uint64_t{maker} << 32U | number; }
    static Origin of(std::uint64_t key) {
        return {static_cast<std::uint32_t>(key >> 32U), static_cast<std::uint32_t>(key)};
    }
};

/// While it lasts, what its thread makes comes from `maker`, and is counted in `made`. With neither, it comes
/// from nobody.
class Making {
public:
    Making() : Making(0, nullptr) {}
    Making(std::uint32_t maker, ThingCounts* made)
        : maker_(maker), made_(made), outer_(std::exchange(innermost(), this)) {}
    Making(const Making&) = delete;
    Making& operator=(const Making&) = delete;
    ~Making() { innermost() = outer_; }

    /// For a new thing.
    static Origin next(Thing kind) {
        const Making* const making = innermost();
        return making != nullptr && making->made_ != nullptr
                   ? Origin{making->maker_, (*making->made_)[static_cast<std::size_t>(kind)]++}
                   : Origin{};
    }

    /// Whether what is made now comes from that maker.
    static bool is_by(std::uint32_t maker) {
        return innermost() != nullptr && innermost()->made_ != nullptr && innermost()->maker_ == maker;
    }

private:
    static const Making*& innermost() {
        thread_local const Making* making = nullptr;
        return making;
    }

    std::uint32_t maker_;
    ThingCounts* made_;
    const Making* outer_;
};

}  // namespace tethys::detail
