#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "draw/filters.hpp"
#include "scene/effect_channels.hpp"
#include "scene/wobble.hpp"

namespace tethys {

namespace {

Transition checked_transition(const Transition& transition) {
    if (transition.effect == Effect::shake) {
        throw Error(ErrorCode::invalid_argument, "a shake neither shows nor hides: call `shake` for one");
    }
    if (transition.effect == Effect::flash) {
        throw Error(ErrorCode::invalid_argument, "a flash neither shows nor hides: call `flash` for one");
    }
    return transition;
}

}  // namespace

Effects::Effects() : Opaque(std::make_unique<detail::EffectChannels>()) {}
Effects::~Effects() = default;

void Effects::show(const Transition& transition) {
    const detail::EffectChannel& channel = (*inside_)[checked_transition(transition).effect];
    inside_->start(transition, channel.running || channel.amount > 0.0F ? channel.amount : 1.0F, 0.0F);
}

void Effects::hide(const Transition& transition) {
    inside_->start(transition, (*inside_)[checked_transition(transition).effect].amount, 1.0F);
}

void Effects::shake(const ShakeOptions& options) {
    detail::require_in_range(options.strength, 0.0F, 1e6F, "the strength of a shake");
    inside_->start({Effect::shake, options.duration, Direction::left, options.real_time}, 1.0F, 0.0F);
    inside_->shake_strength = options.strength;
    inside_->shake_seed = options.seed.value_or(inside_->shake_count++);
}

void Effects::flash(Color color, Seconds duration) {
    inside_->start({Effect::flash, duration}, 1.0F, 0.0F);
    inside_->flash_color = color;
}

void Effects::reset() {
    inside_->channels = {};
    ++inside_->revision;
}

bool Effects::running() const {
    return std::ranges::any_of(inside_->channels, &detail::EffectChannel::running);
}

void transfer(Archive& archive, Effects& effects) {
    detail::EffectChannels& inside = *inside_of(effects);
    for (std::size_t index = 0; detail::EffectChannel & channel : inside.channels) {
        constexpr std::array names{"fade", "slide", "wipe", "zoom", "shake", "flash"};
        const bool is_plain = !channel.running && !channel.just_ended && channel.amount == 0.0F;
        if (!detail::walk_of(archive).by_fields()) {
            archive.keep(channel);
        } else if (!detail::transfer_part(archive, names.at(index++), !is_plain,
                                          [&] { channel.transfer(archive); }) &&
                   detail::is_loading(archive)) {
            channel = {};
        }
    }
    detail::transfer_time(archive, "spare", inside.spare);
    archive.field("shake_strength", inside.shake_strength);
    archive.field("shake_seed", inside.shake_seed);
    archive.field("shake_count", inside.shake_count);
    detail::transfer_unless(archive, "flash_color", inside.flash_color, colors::white);
    archive.field({}, effects.completed);
    inside.revision += archive.restoring() ? 1 : 0;
}

namespace detail {

void EffectChannel::transfer(Archive& archive) {
    archive.field("amount", amount);
    archive.field("from", from);
    archive.field("to", to);
    archive.field("track", track);
    transfer_choice(archive, "direction", direction, Direction::down);
    archive.field("real_time", real_time);
    archive.field("running", running);
    store(archive, "just_ended", just_ended);
    require_loaded(archive, "amount",
                   std::min({amount, from, to}) >= 0.0F && std::max({amount, from, to}) <= 1.0F);
}

void EffectChannels::start(const Transition& transition, float from, float to) {
    require_in_range(transition.duration.count(), 0.0, 1e9, "the seconds that an effect takes");
    EffectChannel& channel = (*this)[transition.effect];
    Direction direction = transition.direction;
    // Part of the way, it goes back as it came.
    if (from > 0.0F && from < 1.0F) {
        direction = channel.direction;
    } else if (to == 0.0F) {
        direction = static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
    }
    channel = {
        from, from, to, {.duration = transition.duration, .elapsed = spare}, direction, transition.real_time,
        true};
    ++revision;
}

bool EffectChannels::advance(FrameTime time) {
    for (EffectChannel& channel : channels) {
        if (!channel.running) {
            continue;
        }
        const Seconds passed = channel.real_time ? time.real : time.game;
        channel.just_ended = channel.track.advance(passed);
        channel.running = !channel.just_ended;
        channel.amount = std::lerp(channel.from, channel.to, smoothed(channel.track.progress()));
        revision += passed > Seconds() || channel.just_ended ? 1 : 0;
    }
    return std::ranges::any_of(channels, &EffectChannel::just_ended);
}

Vec2 EffectChannels::shake() const {
    const EffectChannel& channel = (*this)[Effect::shake];
    if (channel.amount <= 0.0F) {
        return {};
    }
    constexpr double jolts_a_second = 30.0;
    const double place = channel.track.elapsed.count() * jolts_a_second;
    const Vec2 stray{wobble(shake_seed, place), wobble(~shake_seed, place)};
    return (stray * 2.0F - Vec2{1.0F, 1.0F}) * shake_strength * channel.amount;
}

Color EffectChannels::flash() const {
    const EffectChannel& channel = (*this)[Effect::flash];
    return channel.running ? faded_flash(flash_color, channel.track.progress()) : colors::transparent;
}

bool announce_an_effect(Effects& effects) {
    EffectChannels& inside = *inside_of(effects);
    inside.spare = {};
    for (int effect = 0; EffectChannel & channel : inside.channels) {
        if (std::exchange(channel.just_ended, false)) {
            inside.spare = std::clamp(channel.track.overshoot(), Seconds(), channel.track.duration);
            effects.completed.emit(static_cast<Effect>(effect));
            return true;
        }
        ++effect;
    }
    return false;
}

}  // namespace detail

}  // namespace tethys
