#include <algorithm>

#include <tethys/world/animation.hpp>

#include "core/checks.hpp"
#include "core/transfer.hpp"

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
    inside_ = std::make_shared<detail::AnimationData>(detail::AnimationData{std::move(frames), playback});
}

Animation::Animation(std::span<const Image> images, Seconds each, Playback playback)
    : Animation(even_frames(images, each), playback) {}

Animation Animation::followed_by(const Animation& next) const {
    if (!inside_ || !next) {
        return inside_ ? *this : next;
    }
    const int links = detail::require_in_range(inside_->links + next.inside_->links, 1, max_chain,
                                               "the links of a chain of animations");
    std::vector<AnimationFrame> once = inside_->frames;
    if (inside_->playback == Playback::ping_pong) {
        once.insert(once.end(), inside_->frames.rbegin() + 1, inside_->frames.rend());
    }
    Animation chain;
    chain.inside_ = std::make_shared<detail::AnimationData>(
        detail::AnimationData{std::move(once), Playback::once, inside_->next.followed_by(next), links});
    return chain;
}

Animation Animation::with_playback(Playback playback) const {
    return Animation({frames().begin(), frames().end()}, playback);
}

std::span<const AnimationFrame> Animation::frames() const {
    return inside_ ? inside_->frames : std::span<const AnimationFrame>();
}
Playback Animation::playback() const { return inside_ ? inside_->playback : Playback::once; }
Animation Animation::next() const { return inside_ ? inside_->next : Animation(); }

void transfer(Archive& archive, Animation& animation) {
    detail::inspect(archive, "frames", animation.frames().size());
    detail::inspect(archive, "playback", animation.playback());
    archive.keep(inside_of(animation));
}

bool Animation::operator==(const Animation& other) const {
    return inside_ == other.inside_ ||
           (playback() == other.playback() && std::ranges::equal(frames(), other.frames()) &&
            next() == other.next());
}

}  // namespace tethys
