#include <algorithm>

#include <tethys/scene/animation.hpp>

#include "core/checks.hpp"

namespace tethys {

struct detail::AnimationData {
    std::vector<AnimationFrame> frames;
    Playback playback;
    Animation next{};
    int links = 1;
};

namespace {

std::vector<AnimationFrame> even_frames(std::span<const Image> images, Seconds each) {
    std::vector<AnimationFrame> frames;
    std::ranges::transform(images, std::back_inserter(frames),
                           [each](const Image& image) { return AnimationFrame{image, each}; });
    return frames;
}

}  // namespace

Animation::Animation(std::vector<AnimationFrame> frames, Playback playback) {
    if (frames.empty()) {
        throw Error(ErrorCode::invalid_argument, "an animation needs at least one frame");
    }
    for (const AnimationFrame& frame : frames) {
        detail::require_in_range(frame.duration.count(), 1e-3, 1e9, "a frame's duration, in seconds,");
    }
    data_ = std::make_shared<detail::AnimationData>(detail::AnimationData{std::move(frames), playback});
}

Animation::Animation(std::span<const Image> images, Seconds each, Playback playback)
    : Animation(even_frames(images, each), playback) {}

Animation Animation::followed_by(const Animation& next) const {
    if (!data_ || !next) {
        return data_ ? *this : next;
    }
    const int links = detail::require_in_range(data_->links + next.data_->links, 1, max_chain,
                                               "the links of a chain of animations");
    std::vector<AnimationFrame> once = data_->frames;
    if (data_->playback == Playback::ping_pong) {
        once.insert(once.end(), data_->frames.rbegin() + 1, data_->frames.rend());
    }
    Animation chain;
    chain.data_ = std::make_shared<detail::AnimationData>(
        detail::AnimationData{std::move(once), Playback::once, data_->next.followed_by(next), links});
    return chain;
}

Animation Animation::with_playback(Playback playback) const {
    return Animation({frames().begin(), frames().end()}, playback);
}

std::span<const AnimationFrame> Animation::frames() const {
    return data_ ? data_->frames : std::span<const AnimationFrame>();
}
Playback Animation::playback() const { return data_ ? data_->playback : Playback::once; }
Animation Animation::next() const { return data_ ? data_->next : Animation(); }

bool Animation::operator==(const Animation& other) const {
    return data_ == other.data_ || (playback() == other.playback() &&
                                    std::ranges::equal(frames(), other.frames()) && next() == other.next());
}

}  // namespace tethys
