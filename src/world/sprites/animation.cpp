#include <algorithm>

#include <tethys/world/animation.hpp>

#include "core/checks.hpp"
#include "core/save_tree.hpp"
#include "core/transfer.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

struct detail::AnimationData {
    std::vector<AnimationFrame> frames;
    Playback playback;
    Animation next{};
    int links = 1;
    /// The path of its sheet and its tag, if it is from one.
    mutable std::pair<std::string, std::string> source{};
};

namespace {

std::vector<AnimationFrame> even_frames(std::span<const Image> images, Seconds each) {
    std::vector<AnimationFrame> frames;
    std::ranges::transform(images, std::back_inserter(frames),
                           [each](const Image& image) { return AnimationFrame{image, each}; });
    return frames;
}

void describe_animation(Archive& archive, Animation& animation) {
    const bool loads = detail::is_loading(archive);
    auto [sheet, tag] = loads ? std::pair<std::string, std::string>() : inside_of(animation)->source;
    archive.field("sheet", sheet);
    archive.field("tag", tag);
    if (!sheet.empty()) {
        if (detail::SaveContext* const save = detail::walk_of(archive).save; loads) {
            save->load_file(sheet, [&, &name = tag](const std::string& path) {
                animation = save->animation_of_sheet(path, name);
            });
        }
        return;
    }
    std::vector frames(animation.frames().begin(), animation.frames().end());
    Playback playback = animation.playback();
    Animation next = animation.next();
    detail::transfer_each(archive, "frames", frames, [&](AnimationFrame& frame) {
        archive.field("image", frame.image);
        archive.field("duration", frame.duration);
        archive.field("tile", frame.tile);
    });
    detail::transfer_choice(archive, "playback", playback, Playback::ping_pong);
    archive.field("next", next);
    if (loads) {
        // The game's own stays itself.
        const Animation loaded = Animation(std::move(frames), playback).followed_by(next);
        animation = loaded == animation ? animation : loaded;
    }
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
    if (detail::walk_of(archive).save) {
        detail::transfer_pooled(archive, inside_of(animation).get(), animation,
                                [&](Animation& one) { describe_animation(archive, one); });
    }
}

bool Animation::operator==(const Animation& other) const {
    return inside_ == other.inside_ ||
           (playback() == other.playback() && std::ranges::equal(frames(), other.frames()) &&
            next() == other.next());
}

namespace detail {

void name_animation(const Animation& animation, std::string sheet, std::string tag) {
    inside_of(animation)->source = {std::move(sheet), std::move(tag)};
}

void resume_animator(World& world, Id animator, const AnimationProgress& progress) {
    AnimatorRow& row = world.animators[animator];
    row.progress = progress;
    if (progress.link) {
        row.progress.track.duration = progress.link.frames()[progress.frame()].duration;
    }
    if (progress.playing && !std::exchange(row.listed, true)) {
        world.playing_animators.push_back(animator);
    }
}

}  // namespace detail

}  // namespace tethys
