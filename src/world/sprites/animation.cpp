#include <algorithm>

#include <tethys/world/animation.hpp>

#include "core/checks.hpp"
#include "core/save_tree.hpp"
#include "core/transfer.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

struct detail::AnimationData {
    /// Only a reload of a sheet changes what is mutable here.
    mutable std::vector<AnimationFrame> frames;
    mutable Playback playback;
    Animation next{};
    int links = 1;
    /// Empty unless a sheet has it.
    mutable AnimationSource source{};
    /// A sheet's animation, if its frames are that one's, or those and then the way back.
    Animation base{};
    bool there_and_back = false;
    /// How often it has been reloaded; with a base, how often that had when its frames were taken.
    mutable int revision = 0;
};

namespace {

std::vector<AnimationFrame> even_frames(std::span<const Image> images, Seconds each) {
    std::vector<AnimationFrame> frames;
    std::ranges::transform(images, std::back_inserter(frames),
                           [each](const Image& image) { return AnimationFrame{image, each}; });
    return frames;
}

std::vector<AnimationFrame> copy_frames(std::span<const AnimationFrame> frames, bool there_and_back) {
    std::vector copy(frames.begin(), frames.end());
    if (there_and_back) {
        copy.insert(copy.end(), frames.rbegin() + 1, frames.rend());
    }
    return copy;
}

/// Its frames in another playback, so that they follow a reload of its sheet as its own do.
Animation derived_from(const Animation& animation, Playback playback, bool there_and_back, Animation next,
                       int links) {
    const detail::AnimationData& own = *inside_of(animation);
    const Animation base = own.source.sheet.empty() ? own.base : animation;
    const bool follows = base && !(own.there_and_back && there_and_back);
    Animation derived;
    inside_of(derived) = std::make_shared<detail::AnimationData>(
        detail::AnimationData{copy_frames(animation.frames(), there_and_back),
                              playback,
                              std::move(next),
                              links,
                              {},
                              follows ? base : Animation(),
                              own.there_and_back || there_and_back,
                              follows ? inside_of(base)->revision : 0});
    return derived;
}

void describe_animation(Archive& archive, Animation& animation) {
    const bool loads = detail::is_loading(archive);
    detail::AnimationSource source = loads ? detail::AnimationSource() : inside_of(animation)->source;
    archive.field("sheet", source.sheet);
    detail::transfer_unless(archive, "layer", source.layer, {});
    archive.field("tag", source.tag);
    if (!source.sheet.empty()) {
        if (detail::SaveContext* const save = detail::walk_of(archive).save; loads) {
            save->load_file(source.sheet, [&](const std::string& path) {
                animation = save->animation_of_sheet(path, source.layer, source.tag);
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
        detail::transfer_unless(archive, "events", frame.events, {});
        detail::transfer_unless(archive, "slices", frame.slices, {});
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
    return derived_from(*this, Playback::once, inside_->playback == Playback::ping_pong,
                        inside_->next.followed_by(next), links);
}

Animation Animation::with_playback(Playback playback) const {
    return inside_ ? derived_from(*this, playback, false, {}, 1)
                   : Animation(std::vector<AnimationFrame>(), playback);
}

std::span<const AnimationFrame> Animation::frames() const {
    if (!inside_) {
        return {};
    }
    if (const auto& base = inside_->base.inside_; base && base->revision != inside_->revision) {
        inside_->frames = copy_frames(base->frames, inside_->there_and_back);
        inside_->revision = base->revision;
    }
    return inside_->frames;
}
Playback Animation::playback() const { return inside_ ? inside_->playback : Playback::once; }
Animation Animation::next() const { return inside_ ? inside_->next : Animation(); }

void transfer(Archive& archive, Slice& slice) {
    archive.field("name", slice.name);
    archive.field("area", slice.area);
    archive.field("pivot", slice.pivot);
    archive.field("left", slice.borders.left);
    archive.field("top", slice.borders.top);
    archive.field("right", slice.borders.right);
    archive.field("bottom", slice.borders.bottom);
}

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

void fill_sheets_animation(Animation& own, const Animation& fresh, AnimationSource source) {
    if (own) {
        inside_of(own)->frames = inside_of(fresh)->frames;
        inside_of(own)->playback = fresh.playback();
        ++inside_of(own)->revision;
    } else {
        own = fresh;
        inside_of(own)->source = std::move(source);
    }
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
