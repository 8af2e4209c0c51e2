#include "scene/sprites/animator.hpp"

#include <algorithm>

#include "core/checks.hpp"
#include "world/sprites/systems.hpp"
#include "world/wrapping.hpp"

namespace tethys {

namespace detail {
namespace {

AnimatorRow& animator_row_of(const SceneHandle& animator) {
    AnimatorRow* const row = animator.owner ? animator.owner->animators.find(animator.id) : nullptr;
    if (!row) {
        throw Error(ErrorCode::stale_handle,
                    "this animator is gone with its sprite or layer, or was never got from one");
    }
    return *row;
}

void check_playable(const Animation& animation, const SceneHandle& animator) {
    const bool on_a_cell = animator_row_of(animator).cell.has_value();
    if (!animation) {
        throw Error(ErrorCode::invalid_argument, "an animation with no frames cannot be played");
    }
    for (Animation link = animation; link; link = link.next()) {
        for (const AnimationFrame& frame : link.frames()) {
            animator.owner->tiles.definition(frame.tile);
            if (on_a_cell && frame.image) {
                throw Error(ErrorCode::invalid_argument,
                            "a cell can play only frames that are tiles: see Scene::define_tile");
            }
        }
    }
}

/// Puts the frame that it has reached on its sprite or cell.
void show_frame(SceneState& scene, AnimatorRow& animator) {
    const AnimationFrame& frame = animator.progress.link.frames()[animator.progress.frame()];
    animator.progress.track.duration = frame.duration;
    if (animator.cell) {
        handle_in<Layer>(scene, animator.owner).set_tile(*animator.cell, frame.tile);
    } else {
        const SpriteRef sprite = scene.find_sprite(animator.owner);
        sprite.change(&SpriteLook::image, frame.image);
        sprite.change(&SpriteLook::tile, frame.tile);
    }
}

template <class Event, class... Arguments>
void announce(SceneState& scene, Id animator, Event AnimatorEvents::* event, const Arguments&... arguments) {
    if (const AnimatorSide* const side = scene.animator_sides.find(animator)) {
        (side->events.*event).emit(arguments...);
    }
}

/// Null unless it exists and is playing.
AnimationProgress* progress_if_playing(SceneState& scene, Id id) {
    AnimatorRow* const animator = scene.animators.find(id);
    return animator != nullptr && animator->progress.playing ? &animator->progress : nullptr;
}

/// Raises `event`, and then those of the frame that it has come to, unless a handler has it play another.
template <class Event, class... Arguments>
void announce_frame(SceneState& scene, Id id, Event AnimatorEvents::* event, Arguments... arguments) {
    const AnimationProgress& progress = scene.animators[id].progress;
    const std::vector<std::string>& names = progress.link.frames()[progress.frame()].events;
    if (names.empty()) {
        announce(scene, id, event, arguments...);
        return;
    }
    const AnimationProgress reached = progress;
    const std::vector<std::string> kept = names;
    announce(scene, id, event, arguments...);
    for (const std::string& name : kept) {
        const AnimationProgress* const now = progress_if_playing(scene, id);
        if (now != nullptr && now->turn == reached.turn && now->link == reached.link) {
            announce(scene, id, &AnimatorEvents::frame_event, name);
        }
    }
}

/// After the last frame of a link that plays once.
void finish_link(SceneState& scene, Id id) {
    AnimationProgress& progress = scene.animators[id].progress;
    const Animation next = progress.link.next();
    progress.playing = static_cast<bool>(next);
    if (next) {
        progress.link = next;
        progress.turn = 0;
        show_frame(scene, scene.animators[id]);
    }
    const Seconds spare = progress.track.elapsed;
    announce(scene, id, &AnimatorEvents::stopped);
    AnimationProgress* const now = progress_if_playing(scene, id);
    if (now && next && now->link == next) {
        announce_frame(scene, id, &AnimatorEvents::started);
    } else if (now && !next && spare > time_tolerance) {
        // What a handler has played next.
        now->track.elapsed = spare;
    }
}

void advance_animator(SceneState& scene, Id id, Seconds step) {
    AnimationProgress* progress = progress_if_playing(scene, id);
    if (progress) {
        progress->track.advance(step * static_cast<double>(progress->speed));
    }
    // A handler may have stopped it, started another, or removed its owner.
    for (; progress != nullptr && progress->track.over(); progress = progress_if_playing(scene, id)) {
        progress->track.follow_with(progress->track.duration);
        if (progress->link.playback() != Playback::once ||
            progress->turn + 1 < progress->link.frames().size()) {
            ++progress->turn;
            show_frame(scene, scene.animators[id]);
            announce_frame(scene, id, &AnimatorEvents::cycled, static_cast<int>(progress->frame()));
        } else {
            finish_link(scene, id);
        }
    }
}

}  // namespace

Id animator_of(const SpriteRef& sprite) {
    Id& id = sprite.extended().animator;
    id = id != Id{} ? id : sprite.world->animators.insert({sprite.id(), std::nullopt});
    return id;
}

void advance_animators(SceneState& scene, Seconds step) {
    // Those that handlers start wait for the next step.
    for (std::size_t index = 0, count = scene.playing_animators.size();
         index < count && !scene.step_abandoned; ++index) {
        advance_animator(scene, scene.playing_animators[index], step);
    }
    std::erase_if(scene.playing_animators, [&](Id id) {
        AnimatorRow* const animator = scene.animators.find(id);
        if (animator) {
            animator->listed = animator->progress.playing;
        }
        return !animator || !animator->listed;
    });
}

}  // namespace detail

using detail::animator_row_of;

Animator Sprite::animator() const {
    return detail::make_handle<Animator>(inside_.owner, animator_of(sprite_of(inside_)));
}

Animator Layer::animator(Cell cell) const {
    cell = detail::wrapped(cell, wrapping());
    detail::Id& id = layer_of(inside_).cell_animators[{cell.row, cell.column}];
    id = id != detail::Id{} ? id : inside_.owner->animators.insert({inside_.id, cell});
    return detail::make_handle<Animator>(inside_.owner, id);
}

void Animator::play(const Animation& animation) const {
    const detail::AnimationProgress& progress = animator_row_of(inside_).progress;
    if (!progress.playing || (progress.chain != animation && progress.link != animation)) {
        restart(animation);
    }
}

void Animator::restart(const Animation& animation) const {
    detail::check_playable(animation, inside_);
    // Copies, as a handler may overwrite this handle and what was passed.
    const auto [scene, id] = inside_;
    detail::AnimationProgress fresh{.chain = animation, .link = animation, .playing = true};
    // First, so that a handler which goes back to an idle cycle does not cancel the new one.
    stop();
    if (detail::AnimatorRow* const row = scene->animators.find(id)) {
        fresh.speed = row->progress.speed;
        resume_animator(*scene, id, fresh);
        detail::show_frame(*scene, *row);
        detail::announce_frame(*scene, id, &AnimatorEvents::started);
    }
}

void Animator::stop() const {
    if (std::exchange(animator_row_of(inside_).progress.playing, false)) {
        detail::announce(*inside_.owner, inside_.id, &AnimatorEvents::stopped);
    }
}

bool Animator::playing() const { return animator_row_of(inside_).progress.playing; }
Animation Animator::animation() const { return animator_row_of(inside_).progress.link; }
int Animator::frame() const { return static_cast<int>(animator_row_of(inside_).progress.frame()); }

void Animator::set_frame(int frame) const {
    detail::AnimatorRow& row = animator_row_of(inside_);
    if (!row.progress.link) {
        throw Error(ErrorCode::invalid_state, "this animator has no frames yet: play an animation first");
    }
    const int last = static_cast<int>(row.progress.link.frames().size()) - 1;
    row.progress.turn = detail::require_in_range(frame, 0, last, "an animator's frame");
    row.progress.track.elapsed = {};
    detail::show_frame(*inside_.owner, row);
}

std::optional<Slice> Animator::slice(std::string_view name) const {
    const detail::AnimatorRow& row = animator_row_of(inside_);
    if (!row.progress.link) {
        return std::nullopt;
    }
    const AnimationFrame& frame = row.progress.link.frames()[row.progress.frame()];
    const auto found = std::ranges::find(frame.slices, name, &Slice::name);
    const bool shows =
        row.cell || detail::make_handle<Sprite>(inside_.owner, row.owner).image() == frame.image;
    if (found == frame.slices.end() || !shows) {
        return std::nullopt;
    }
    Slice slice = *found;
    if (!row.cell) {
        const Transform placed = picture_to_layer(inside_.owner->find_sprite(row.owner));
        slice.area = placed.bounds_of(slice.area);
        slice.pivot = slice.pivot ? std::optional(placed * *slice.pivot) : std::nullopt;
    }
    return slice;
}

float Animator::speed() const { return animator_row_of(inside_).progress.speed; }

void Animator::set_speed(float speed) const {
    animator_row_of(inside_).progress.speed =
        detail::require_in_range(speed, 0.0F, 100.0F, "an animator's speed");
}

AnimatorEvents& Animator::events() const {
    animator_row_of(inside_);
    return inside_.owner->animator_sides[inside_.id].events;
}

}  // namespace tethys
