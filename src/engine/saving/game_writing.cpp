#include "engine/saving/game_writing.hpp"

#include <cmath>

#include "audio/mixer.hpp"
#include "renderers/offscreen.hpp"
#include "view/view_state.hpp"

namespace tethys::detail {

namespace {

void write_cameras(Archive& archive, const ViewManager& views) {
    const FieldGroup list(archive, "cameras");
    for (std::size_t index = 0; index < views.size(); ++index) {
        const FieldGroup item(archive, index);
        label(archive, "position", views[index].camera().position());
        label(archive, "zoom", views[index].camera().zoom());
        label(archive, "rotation", views[index].camera().rotation());
    }
}

void write_gains(Archive& archive, Audio& audio) {
    const FieldGroup list(archive, "gains");
    const auto write = [&](const std::optional<std::string>& name, const SoundGroup& group) {
        const FieldGroup item(archive, std::size_t{0});
        label(archive, "group", name);
        label(archive, "gain", group.gain());
    };
    write({}, audio.master());
    std::ranges::for_each(inside_of(audio)->groups,
                          [&](const auto& entry) { write(entry.first, entry.second); });
}

void write_settings(EngineState& engine, Archive& archive, const std::vector<SavePart>& parts) {
    const StrictFields own(archive);
    if (is_among(SavePart::random, parts)) {
        archive.field("random", engine.random);
    }
    if (const SurfaceState* const surface = main_surface(engine);
        surface != nullptr && is_among(SavePart::cameras, parts)) {
        write_cameras(archive, surface->views);
    }
    if (is_among(SavePart::audio, parts)) {
        write_gains(archive, engine.audio);
    }
}

void write_surface(Archive& archive, SurfaceState& surface) {
    const StrictFields own(archive);
    transfer_part(archive, "transition", surface.scene_change != nullptr,
                  [&] { surface.scene_change->transfer(archive); });
    const FieldGroup list(archive, "views");
    transfer_views(archive, surface.views);
}

/// So that a load can make the objects of those that the game defines only as it comes to them.
void write_prefabs(Archive& archive, const ObjectWorld& objects) {
    const FieldGroup list(archive, "prefabs");
    for (const auto& [name, prefab] : *objects.prefabs) {
        const FieldGroup item(archive, std::size_t{0});
        label(archive, "name", name);
        Prefab copy = prefab;
        describe_prefab(archive, copy);
    }
}

void write_state_parts(EngineState& engine, Archive& archive, StatePart::InSaves least) {
    for (const std::shared_ptr<StatePart>& part : engine.history.parts()) {
        if (part->in_saves >= least) {
            const FieldGroup group(archive, part->name);
            part->transfer(archive);
        }
    }
}

}  // namespace

SaveServices services_of(EngineState& engine) {
    SurfaceState* const surface = main_surface(engine);
    const auto warn = [&engine](const std::string& text) {
        if (engine.save_keeping.warnings.insert(text).second) {
            engine.log.warning(text);
        }
    };
    return {engine.assets,   *inside_of(engine.audio),
            *engine.objects, surface ? &surface->views : nullptr,
            rasterised,      warn};
}

std::vector<std::string> marks_of(const EngineState& engine) {
    const SaveKeeping& keeping = engine.save_keeping;
    std::vector<std::string> marks = keeping.more_marks && engine.config.name.get().empty()
                                         ? keeping.more_marks()
                                         : std::vector<std::string>();
    marks.insert(marks.begin(), keeping.marks.begin(), keeping.marks.end());
    return marks;
}

void describe_time(Archive& archive, EngineState& engine, CyclePlace& place) {
    const StrictFields own(archive);
    archive.field("step_count", engine.step_count);
    require_loaded(archive, "step_count",
                   engine.step_count >= 0 && engine.step_count < std::int64_t{1} << 50U);
    archive.field({}, engine.timeline);
    archive.field("outside_time", engine.outside_time);
    Seconds kept = engine.rewind_length;
    transfer_time(archive, "rewind_length", kept);
    require_loaded(archive, "rewind_length", kept >= Seconds() && kept <= std::chrono::hours(1));
    // The game's own comes first, as a patch may have changed it.
    if (engine.rewind_length == Nanoseconds() || walk_of(archive).save->is_for_undoing()) {
        engine.rewind_length = std::chrono::round<Nanoseconds>(kept);
    }
    transfer_time(archive, "game_time_since_frame", engine.since_last_frame.game);
    transfer_time(archive, "real_time_since_frame", engine.since_last_frame.real);
    transfer_choice(archive, "stage", place.stage, CyclePlace::Stage::over);
    archive.field("steps_left", place.steps_left);
    transfer_time(archive, "elapsed", place.game_elapsed);
    archive.field("interpolation", place.interpolation);
    const Seconds shortest =
        std::min({place.game_elapsed, engine.since_last_frame.game, engine.since_last_frame.real});
    const Seconds longest =
        std::max({place.game_elapsed, engine.since_last_frame.game, engine.since_last_frame.real});
    require_loaded(archive, "elapsed",
                   shortest >= Seconds() && longest < std::chrono::days(1000) &&
                       place.interpolation >= 0.0F && place.interpolation <= 1.0F);
    place.steps_left = std::clamp(place.steps_left, 0, 100 * engine.config.max_steps_per_cycle.get());
    archive.field("newest_object", place.turn.admitted);
    archive.field("collection", place.turn.collection);
    archive.field("object", std::get<0>(place.turn.rank));
    archive.field("component", std::get<1>(place.turn.rank));
}

void write_game(EngineState& engine, SaveWriter& writer) {
    Archive& archive = writer.archive;
    writer.whole = true;
    label(archive, "shown", engine.objects->shown_scene());
    label(archive, "has_sprites", true);
    label(archive, "has_tiles", true);
    write_settings(engine, archive, {});
    {
        const FieldGroup group(archive, "time");
        CyclePlace place = engine.cycle_abandoned ? CyclePlace() : engine.place;
        place.turn = engine.objects->turn();
        place = engine.unfinished_cycle.value_or(place);
        describe_time(archive, engine, place);
    }
    if (SurfaceState* const surface = main_surface(engine)) {
        write_surface(archive, *surface);
    }
    {
        const FieldGroup group(archive, "music");
        inside_of(engine.audio)->describe_music(archive);
    }
    archive.field("timers", *engine.timers);
    write_prefabs(archive, *engine.objects);
    archive.field("objects", *engine.objects);
    archive.field("plugins", engine.plugins);
    write_state_parts(engine, archive, StatePart::InSaves::whole);
    writer.write_scenes();
}

void write_parts(EngineState& engine, SaveWriter& writer, const std::vector<SavePart>& parts) {
    Archive& archive = writer.archive;
    write_settings(engine, archive, parts);
    const SceneParts wanted{is_among(SavePart::sprites, parts), is_among(SavePart::tiles, parts), false};
    const SurfaceState* const surface = main_surface(engine);
    if (surface == nullptr || !(wanted.sprites || wanted.tiles)) {
        return;
    }
    writer.confine_to(surface->scene, wanted);
    label(archive, "has_sprites", wanted.sprites);
    label(archive, "has_tiles", wanted.tiles);
    if (wanted.sprites) {
        {
            const FieldGroup group(archive, "objects");
            engine.objects->describe(archive, &state_of(surface->scene));
        }
        write_state_parts(engine, archive, StatePart::InSaves::with_objects);
    }
    writer.write_scenes();
}

DisplayList small_picture(const SurfaceState& surface, int longer_side) {
    const Vec2 size = surface.layout.surface.to_vec2();
    const float scale = static_cast<float>(longer_side) / std::max({size.x, size.y, 1.0F});
    Canvas canvas({std::max(static_cast<int>(std::lround(size.x * scale)), 1),
                   std::max(static_cast<int>(std::lround(size.y * scale)), 1)},
                  colors::black);
    // Drawn whole and then shrunk, which keeps thin lines.
    Canvas whole(surface.layout.surface, colors::black);
    for (std::size_t index = 0; index < surface.views.size(); ++index) {
        surface.views[index].draw(surface.scene, whole);
    }
    canvas.draw_image(Image(whole.finish()), {.scale = {scale, scale}, .sampling = Sampling::bilinear});
    return canvas.finish();
}

}  // namespace tethys::detail
