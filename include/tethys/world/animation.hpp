#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <tethys/core/id.hpp>
#include <tethys/draw/paint.hpp>
#include <tethys/scene/tile.hpp>

namespace tethys {

namespace detail {
struct AnimationData;
}

enum class Playback : std::uint8_t {
    once,
    repeat,
    ping_pong,  ///< There and back, for ever. The two ends are not doubled.
};

/// A named part of a frame, such as a hit box. It is in the frame's pixels, from its top left corner.
struct Slice {
    std::string name{};
    Rect area{};
    /// A point that the artist has marked, such as where a weapon is held.
    std::optional<Vec2> pivot{};
    /// For `Canvas::draw_nine_slice`. Zero unless it is a nine-slice.
    Insets borders{};

    bool operator==(const Slice&) const = default;
};

void transfer(Archive& archive, Slice& slice);

struct AnimationFrame {
    Image image{};
    /// At least a millisecond.
    Seconds duration{0.1};
    /// In place of an image: one of the scene's tiles. A cell can show only these.
    Tile tile{};
    /// An animator raises `frame_event` with each when it comes to this frame.
    std::vector<std::string> events{};
    std::vector<Slice> slices{};

    bool operator==(const AnimationFrame&) const = default;
};

/// Frames and their order. Copies are cheap. It changes only if it is from a sheet that is reloaded.
class Animation : public detail::Opaque<std::shared_ptr<const detail::AnimationData>> {
public:
    static constexpr int max_chain = 64;

    /// No frames. Playing it throws.
    Animation() = default;
    explicit Animation(std::vector<AnimationFrame> frames, Playback playback = Playback::repeat);
    Animation(std::span<const Image> images, Seconds each, Playback playback = Playback::repeat);

    explicit operator bool() const { return inside_ != nullptr; }

    /// This one once through, with all that follows it, and then `next`.
    Animation followed_by(const Animation& next) const;
    Animation with_playback(Playback playback) const;

    std::span<const AnimationFrame> frames() const;
    Playback playback() const;
    /// Empty if nothing follows it.
    Animation next() const;

    /// By value.
    bool operator==(const Animation& other) const;
};

void transfer(Archive& archive, Animation& animation);

}  // namespace tethys
