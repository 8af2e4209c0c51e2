#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/signal.hpp>
#include <tethys/scene/tile.hpp>

namespace tethys {

namespace detail {
struct AnimationData;
struct AnimatorState;
struct AnimationAccess;
}  // namespace detail

enum class Playback : std::uint8_t {
    once,
    repeat,
    ping_pong,  ///< There and back, for ever. The two ends are not doubled.
};

struct AnimationFrame {
    Image image{};
    /// At least a millisecond.
    Seconds duration{0.1};
    /// In place of an image: one of the scene's tiles. A cell can show only these.
    Tile tile{};

    bool operator==(const AnimationFrame&) const = default;
};

/// Frames and their order. It never changes, and copies are cheap.
class Animation {
public:
    static constexpr int max_chain = 64;

    /// No frames. Playing it throws.
    Animation() = default;
    explicit Animation(std::vector<AnimationFrame> frames, Playback playback = Playback::repeat);
    Animation(std::span<const Image> images, Seconds each, Playback playback = Playback::repeat);

    explicit operator bool() const { return data_ != nullptr; }

    /// This one once through, with all that follows it, and then `next`.
    Animation followed_by(const Animation& next) const;
    Animation with_playback(Playback playback) const;

    std::span<const AnimationFrame> frames() const;
    Playback playback() const;
    /// Empty if nothing follows it.
    Animation next() const;

    /// By value.
    bool operator==(const Animation& other) const;

private:
    friend detail::AnimationAccess;

    std::shared_ptr<const detail::AnimationData> data_;
};

/// The frames and tags that Aseprite has exported as JSON, in either layout.
class AnimationSheet {
public:
    static AnimationSheet load(ResourceCache& cache, std::string_view path);

    /// Every frame, repeating.
    const Animation& all() const { return all_; }

    /// In the tag's direction. It repeats unless the tag has a count. An unknown name is an error that offers
    /// the nearest.
    const Animation& tag(std::string_view name) const;
    const std::vector<std::string>& tag_names() const { return names_; }

private:
    Animation all_;
    std::vector<std::string> names_;
    std::vector<Animation> tags_;
};

struct AnimatorEvents {
    /// Each link of a chain starts and stops.
    Signal<> started;
    /// With the index of the frame that it has moved on to.
    Signal<int> cycled;
    /// At the end of one that plays once, whose last frame stays; and when it is stopped or replaced.
    Signal<> stopped;
};

/// A handle to what plays animations on a sprite or a cell, in fixed steps. Once that is gone, every call
/// throws.
class Animator {
public:
    /// Does nothing if that one, or a chain that began with it, is playing. So it can be called in every
    /// step.
    void play(const Animation& animation) const;
    /// From its start in any case.
    void restart(const Animation& animation) const;
    /// The frame stays.
    void stop() const;

    bool playing() const;
    /// The link of the chain that is playing, or last played.
    Animation animation() const;
    int frame() const;

    /// From 0 to 100.
    float speed() const;
    void set_speed(float speed) const;

    AnimatorEvents& events() const;

private:
    friend detail::AnimationAccess;

    std::weak_ptr<detail::AnimatorState> state_;
};

}  // namespace tethys
