#pragma once

#include <tethys/scene/layer.hpp>

namespace tethys::detail {

struct SceneState;

/// Which of `count` items comes at that turn. Played once, the turn must be less than the count.
inline std::size_t index_in_cycle(std::uint64_t turn, std::size_t count, Playback playback) {
    if (playback != Playback::ping_pong || count == 1) {
        return turn % count;
    }
    const std::size_t place = turn % (2 * count - 2);
    return place < count ? place : 2 * count - 2 - place;
}

struct AnimationProgress {
    /// What was asked for, and the link of it that is playing.
    Animation chain{};
    Animation link{};
    std::uint64_t turn = 0;
    Seconds into_frame{};
    float speed = 1.0F;
    bool playing = false;

    std::size_t frame() const {
        return link ? index_in_cycle(turn, link.frames().size(), link.playback()) : 0;
    }
};

struct AnimatorState : std::enable_shared_from_this<AnimatorState> {
    /// A sprite, or else a layer with a cell.
    SceneHandle owner;
    std::optional<Cell> cell;
    AnimationProgress progress;
    AnimatorEvents events;
    bool listed = false;

    bool exists() const;

    /// Takes up another's progress, without an event.
    void resume(const AnimationProgress& other);
    void show() const;
    void advance(Seconds step);
};

/// Raises their events as it goes.
void advance_animators(SceneState& scene, Seconds step);

struct AnimationAccess {
    /// The same for all handles to one thing, even once it has gone.
    static std::weak_ptr<const void> identity(const Animator& handle) { return handle.state_; }
    static std::weak_ptr<const void> identity(const Animation& handle) { return handle.data_; }

    static Animator make(const std::shared_ptr<AnimatorState>& state) {
        Animator handle;
        handle.state_ = state;
        return handle;
    }

    /// Throws if it is stale. Its owner keeps it alive until game code next runs.
    static AnimatorState& state(const Animator& handle);
};

}  // namespace tethys::detail
