// What a snapshot has of an engine, and the calls that take and restore one.

#include <fmt/core.h>

#include "audio/mixer.hpp"
#include "engine/engine_state.hpp"
#include "engine/legacy.hpp"
#include "engine/setting_list.hpp"
#include "input/input_state.hpp"
#include "language/translations_state.hpp"
#include "scene/simulation.hpp"

namespace tethys {

namespace detail {
namespace {

/// Surfaces are windows, and so are not made or closed by a restore. Those that are still there get their
/// scenes and views back.
void transfer_surfaces(Archive& archive, const std::vector<std::shared_ptr<SurfaceState>>& surfaces) {
    const FieldGroup group(archive, "surfaces");
    std::vector<std::weak_ptr<SurfaceState>> captured(surfaces.begin(), surfaces.end());
    archive.keep(captured);
    for (std::size_t index = 0; index < captured.size(); ++index) {
        const std::shared_ptr<SurfaceState> surface = captured[index].lock();
        transfer_if(archive, surface != nullptr, [&] { transfer_item(archive, index, *surface); });
    }
}

void transfer_events(Archive& archive, EngineEvents& events) {
    archive.field({}, events.before_background_tasks_execute);
    archive.field({}, events.fixed_update);
    archive.field({}, events.hash_state);
    archive.field({}, events.update);
    archive.field({}, events.after_background_tasks_execute);
    archive.field({}, events.before_frame_render);
    archive.field({}, events.after_frame_render);
    archive.field({}, events.ending);
    archive.field({}, events.disposing);
    archive.field({}, events.disposed);
    archive.field({}, legacy::cps_calculated(events));
}

/// Does that now, unless game code is running that would not outlast it.
void do_between_cycles(EngineState& state, std::function<void()> action) {
    if (state.disposing) {
        throw Error(ErrorCode::invalid_state, "an engine that is being disposed of has no snapshots");
    }
    const bool starting = !state.has_cycled && state.game_lock.held_by_this_thread();
    const std::scoped_lock owner(state.game_lock);
    state.between_cycles.push_back(std::move(action));
    if (!state.inside_cycle && !starting) {
        state.serve_between_cycles();
    }
}

}  // namespace

void EngineState::rejoin_surroundings() {
    ++interruptions;
    InputState::of(input).rejoin_devices();
    inside_of(audio)->rejoin_channels();
    // Their completions may use what the restore has destroyed.
    jobs.cancel_after(jobs_before_snapshot);
    objects->restart_loads();
    for (const auto& surface : surfaces) {
        surface->redraw_requested = true;
    }
}

void EngineState::transfer(Archive& archive) {
    archive.field("plugins", plugins);
    archive.field({}, *objects);
    archive.field("random", random);
    archive.field("step_count", step_count);
    // Clocks that go by cycles are not hashed, so that one game has one hash at any frame rate.
    archive.keep(real_time);
    archive.field("time", timeline);
    archive.keep(since_last_frame);
    archive.keep(unfinished_cycle);
    archive.field("saves", saves.data());
    archive.field({}, saves.written);
    archive.keep(save_keeping.version);
    archive.keep(save_keeping.migrate);
    archive.field("input", InputState::of(input));
    archive.field({}, *inside_of(audio));
    transfer_translations(archive, translations);
    transfer_surfaces(archive, surfaces);
    transfer_events(archive, events);
    archive.field({}, assets.reloaded);
    archive.field({}, assets.reload_failed);
    archive.field({}, hot_reload);
    archive.field({}, rewound);
    archive.field({}, announced);
    archive.keep(jobs_before_snapshot = jobs.count());
    transfer_surroundings(archive, [&] {
        archive.keep(device_time);
        archive.keep(player_options);
        archive.field("outside_time", outside_time);
        for_each_setting(config, [&](auto& setting) { archive.field({}, setting); });
    });
    // Last, as what the others drop may cancel timers.
    archive.field("timers", *timers);
}

History& EngineState::whole_history() {
    if (!history.transfer_engine) {
        history.transfer_engine = [this](Archive& archive) { transfer(archive); };
    }
    return history;
}

void EngineState::serve_between_cycles() {
    for (const std::function<void()>& action : std::exchange(between_cycles, {})) {
        action();
    }
}

std::uint64_t EngineState::hash_positions() const {
    StateHash hash;
    hash.add(Random(random).bits());
    std::vector<Scene> scenes;
    gather_scenes(scenes);
    for (const Scene& scene : scenes) {
        add_to_hash(scene, hash);
    }
    events.hash_state.emit(hash);
    return hash.value();
}

std::uint64_t EngineState::hash_all(std::uint64_t positions) {
    StateHash hash;
    hash.add(positions);
    hash.add(whole_history().hash());
    return hash.value();
}

}  // namespace detail

std::uint64_t Engine::state_hash() const { return inside_->hash_all(inside_->hash_positions()); }

Snapshot Engine::snapshot() {
    detail::EngineState& state = *inside_;
    Snapshot snapshot = [&] {
        const std::scoped_lock owner(state.game_lock);
        return state.whole_history().reserve();
    }();
    detail::do_between_cycles(state,
                              [&state, snapshot] { state.history.fill(snapshot, detail::Extent::game); });
    return snapshot;
}

void Engine::restore(const Snapshot& snapshot) {
    detail::EngineState& state = *inside_;
    state.history.check(snapshot);
    detail::do_between_cycles(state, [&state, snapshot] {
        state.history.restore(snapshot);
        state.rejoin_surroundings();
    });
}

std::optional<std::string> Engine::first_difference(const Snapshot& snapshot) {
    const auto parked = park();
    if (inside_->inside_cycle || !inside_->between_cycles.empty()) {
        throw Error(ErrorCode::invalid_state,
                    "states can be compared only between cycles, and not in a hook");
    }
    const std::optional<detail::Difference> found = inside_->whole_history().compare_with(snapshot);
    inside_of(audio())->rejoin_channels();
    if (!found) {
        return std::nullopt;
    }
    return fmt::format("{} is {}, and was {} in the snapshot", found->field, found->second, found->first);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool Engine::rerunning() const { return detail::Rerun::is_on(); }

}  // namespace tethys
