#include "saving/loading.hpp"

#include <unordered_set>

#include "core/codec.hpp"
#include "core/first_failure.hpp"
#include "view/view_state.hpp"
#include "world/sprites/sprite_fields.hpp"

namespace tethys::detail {

Loading::Loading(SaveServices& lent, const SaveTree& saved, Options options)
    : SaveSession(lent),
      parts(options.parts),
      how(options.how),
      pins(options.pins),
      tree(saved),
      root(tree.root()),
      objects(*this),
      reader_(*this, tree),
      renamed_(options.renamed),
      candidates_(std::move(options.scenes)) {
    for (const SaveNode& scene : parts.sprites || parts.tiles ? root["scenes"] : SaveNode()) {
        if (parts.rest || scenes.empty()) {
            scenes.emplace_back(*this, scene);
        }
    }
    if (parts.rest) {
        ByteReader::require(!scenes.empty());
        timers.add_all(root["timers"]["timers"]);
    }
    if (parts.sprites) {
        objects.read_lists();
    }
}

std::string Loading::renamed(std::string_view name) const {
    const std::string old(name);
    return renamed_ != nullptr && renamed_->contains(old) ? renamed_->at(old) : old;
}

bool Loading::load_file(const std::string& path, const std::function<void(const std::string&)>& load) {
    try {
        load(renamed(path));
        return true;
    } catch (const Error& error) {
        if (error.code() != ErrorCode::not_found || !whole) {
            throw;
        }
        ++missing_files;
        services.warn(std::string(error.what()) +
                      "; the save is loaded without it, and `renamed` can give its new name");
        return false;
    }
}

void Loading::read(SaveNode group, const std::function<void(Archive&)>& describe) {
    reader_.read_group(group, [&](Archive& archive) {
        const StrictFields own(archive);
        describe(archive);
    });
}

void Loading::read_games_own(SaveNode group, const std::function<void(Archive&)>& describe) {
    reader_.read_group(group, describe);
}

void Loading::match(const void* owner, Thing kind, SavedThings& things, std::vector<Listed>& live,
                    const SavedThings::Fits& fits) const {
    if (pins == nullptr) {
        things.match(kind, live, &lineage, fits);
        return;
    }
    std::unordered_set<std::uint32_t> generations;
    std::ranges::for_each(live, [&](const Listed& row) { generations.insert(row.id.generation); });
    const auto found = pins->rows.find({owner, kind});
    std::vector<Listed> pinned = found == pins->rows.end() ? std::vector<Listed>() : found->second;
    std::erase_if(pinned, [&](const Listed& row) { return !generations.contains(row.id.generation); });
    things.match(kind, pinned, nullptr, [](const SavedThing&, const Listed&, bool) { return true; });
    things.strike_matched(live);
}

Origin Loading::origin_to_keep(Origin live, Origin saved) const {
    if (parts.rest || saved.maker == Origin::map) {
        return saved;
    }
    return live.maker != 0 ? live : objects.as_live(saved);
}

void Loading::remove_later(std::function<void()> removal, bool has_handlers) {
    removals_.push_back(std::move(removal));
    runs_game_code_ = runs_game_code_ || has_handlers;
}

void Loading::after_removals(std::function<void()> action, bool has_handlers) {
    after_removals_.push_back(std::move(action));
    runs_game_code_ = runs_game_code_ || has_handlers;
}

void Loading::choose_scenes() {
    std::vector<Scene> free = candidates_;
    const auto take = [&](SceneLoader& saved, const auto& is_wanted) {
        const auto found = std::ranges::find_if(
            free, [&](const Scene& live) { return saved.fits(live) && is_wanted(live); });
        if (!saved.scene && !lineage.waits(saved.origin) && found != free.end()) {
            saved.scene = *found;
            free.erase(found);
        }
    };
    std::ranges::for_each(scenes, [](SceneLoader& saved) { saved.scene.reset(); });
    for (SceneLoader& saved : scenes) {
        take(saved, [&](const Scene& live) {
            return saved.origin.maker != 0 &&
                   lineage.as_saved(state_of(live).made_by).key() == saved.origin.key();
        });
    }
    // One that was made in code is no other's stand-in, as the game may still want it.
    const auto may_stand_in = [](const SceneLoader& saved, const Scene& live) {
        return !saved.map.empty() || state_of(live).made_by.maker == 0;
    };
    for (const auto& [number, live] : objects.scenes_of_collections()) {
        if (SceneLoader* const saved = number >= 1 && number <= std::ssize(scenes)
                                           ? &scenes[static_cast<std::size_t>(number - 1)]
                                           : nullptr) {
            take(*saved,
                 [&, &own = live](const Scene& one) { return one == own && may_stand_in(*saved, one); });
        }
    }
    const Scene shown = services.objects.shown_scene();
    take(scenes.front(), [&](const Scene& live) {
        return live == shown && may_stand_in(scenes.front(), live) && !services.objects.keeper_of(live);
    });
}

void Loading::choose(const std::vector<Listed>& live_timers) {
    objects.match();
    if (pins != nullptr || !parts.rest) {
        for (std::size_t place = 0; place < scenes.size(); ++place) {
            scenes[place].scene = candidates_.at(place);
        }
    }
    // An object that lacks what its `init` made is made again, and so is all that came from that.
    for (bool changed = pins == nullptr; changed;) {
        if (parts.rest) {
            choose_scenes();
        }
        changed = objects.give_up_those_without_their_scenes();
        const auto lacks = [&](Origin origin) { changed = objects.give_up(origin.maker) || changed; };
        std::ranges::for_each(scenes, [&](SceneLoader& scene) { scene.find_missing(lacks); });
        std::unordered_set<std::uint64_t> running;
        std::ranges::for_each(
            live_timers, [&](const Listed& timer) { running.insert(lineage.as_saved(timer.origin).key()); });
        for (const SavedThing& timer : timers.all) {
            if (!running.contains(timer.origin.key())) {
                lacks(timer.origin);
            }
        }
    }
    realign_sprites();
    realign_drawings();
}

SceneLoader* Loading::open_scene(std::int64_t number) {
    if (number < 1 || number > std::ssize(scenes)) {
        return nullptr;
    }
    SceneLoader& saved = scenes[static_cast<std::size_t>(number - 1)];
    if (saved.patch) {
        return &saved;
    }
    // The `init` that made it may have run again by now.
    std::vector<Scene> present{services.objects.shown_scene()};
    std::ranges::transform(services.objects.collections, std::back_inserter(present),
                           [this](const CollectionRow* one) { return services.objects.scene_of(*one); });
    for (const Scene& live : present) {
        const bool is_taken =
            std::ranges::any_of(scenes, [&](const SceneLoader& other) { return other.scene == live; });
        if (!saved.scene && !is_taken && saved.origin.maker != 0 && saved.fits(live) &&
            lineage.as_saved(state_of(live).made_by).key() == saved.origin.key()) {
            saved.scene = live;
        }
    }
    saved.apply();
    return &saved;
}

void Loading::realign_sprites() {
    MadeByMakers changed = objects.makers_with_other_counts(Thing::sprite);
    for (SceneLoader& loader : scenes) {
        if (!loader.scene || changed.empty()) {
            continue;
        }
        SceneState& scene = state_of(loader.chosen());
        sort_by_makers(loader.things_of(Thing::sprite), list_things(scene, Thing::sprite), lineage, changed,
                       [&](const Listed& row, std::uint32_t maker) -> MadeThings::Live {
                           return {row.origin.number,
                                   [&scene, row](Archive& archive) {
                                       describe_sprite(archive, scene.find_sprite(row.id));
                                   },
                                   loader.saved(Thing::sprite, objects.serial_if_own_sprite(
                                                                   maker, handle_in<Sprite>(scene, row.id)))};
                       });
    }
    for (const auto& [maker, things] : changed) {
        realign(Thing::sprite, lineage.saved[maker], things, tree, services);
    }
}

void Loading::realign_drawings() {
    MadeByMakers changed = parts.rest ? objects.makers_with_other_counts(Thing::drawing) : MadeByMakers();
    if (changed.empty()) {
        return;
    }
    const auto add = [&](SavedThings& saved, DrawingSet& set) {
        sort_by_makers(saved, list_drawings(set), lineage, changed,
                       [&set](const Listed& row, std::uint32_t) -> MadeThings::Live {
                           return {row.origin.number,
                                   [&set, row](Archive& archive) { set.rows[row.id].transfer(archive); }};
                       });
    };
    for (SceneLoader& loader : scenes) {
        if (loader.scene) {
            add(loader.things_of(Thing::drawing), *state_of(loader.chosen()).drawings);
        }
    }
    for (std::size_t index = 0; index < views.size() && index < services.views->size(); ++index) {
        add(views[index].things, *inside_of((*services.views)[index])->drawings);
    }
    for (const auto& [maker, things] : changed) {
        realign(Thing::drawing, lineage.saved[maker], things, tree, services);
    }
}

void Loading::apply_scenes(bool all) {
    if (all) {
        realign_sprites();
        realign_drawings();
    }
    for (std::int64_t number = 1; SceneLoader & scene : scenes) {
        if (scene.patch) {
            scene.apply();
        } else if (all || !lineage.waits(scene.origin)) {
            open_scene(number);
        }
        ++number;
    }
}

void Loading::commit() {
    FirstFailure outcome;
    outcome.attempt([this] { objects.end_those_that_leave(); });
    for (const auto* const actions : {&removals_, &after_removals_}) {
        std::ranges::for_each(*actions,
                              [&](const std::function<void()>& action) { outcome.attempt(action); });
    }
    outcome.rethrow();
}

Id Loading::find(Thing kind, std::uint64_t serial) {
    if (kind == Thing::object) {
        return objects.find(kind, serial);
    }
    return current_ != nullptr && serial != 0 ? current_->find(kind, serial) : Id{};
}

std::uint32_t Loading::find_tile(std::uint32_t saved) {
    return current_ != nullptr ? current_->find_tile(saved) : saved;
}

RowOf<void> Loading::stale_handle(Thing kind) {
    const Id nobody{~0U, ++stale_handles_};
    if (kind >= Thing::collection) {
        return {kind == Thing::timer ? timer_queue : services.objects.shared_from_this(), nobody};
    }
    const std::shared_ptr<SceneState> scene = inside_of(services.objects.shown_scene()).shell();
    return {kind == Thing::drawing ? std::shared_ptr<void>(scene->drawings) : scene, nobody};
}

std::optional<RowOf<void>> Loading::resolve(Thing kind, SaveNode reference) {
    const std::uint64_t serial = reference["serial"].whole();
    const auto owner = static_cast<std::int64_t>(reference["of"].whole());
    const auto row_in = [&](std::shared_ptr<void> holder,
                            const SavedThing* saved) -> std::optional<RowOf<void>> {
        if (saved != nullptr && saved->id != Id{}) {
            return RowOf<void>{std::move(holder), saved->id};
        }
        const bool may_come = saved != nullptr && !saved->dropped && objects.has_pending();
        return may_come || (saved == nullptr && !parts.rest) ? std::nullopt
                                                             : std::optional(stale_handle(kind));
    };
    if (kind == Thing::timer) {
        return row_in(timer_queue, timers.find(serial));
    }
    if (kind >= Thing::collection) {
        const Id named =
            reference["id"] ? objects.find_by_name(reference["in"].text(), reference["id"].text()) : Id{};
        const SavedThing* const saved = objects.saved(kind, serial);
        return saved == nullptr && named != Id{} ? RowOf<void>{services.objects.shared_from_this(), named}
                                                 : row_in(services.objects.shared_from_this(), saved);
    }
    if (kind == Thing::drawing && owner < 0 && -(owner + 1) < std::ssize(views)) {
        const auto index = static_cast<std::size_t>(-(owner + 1));
        return row_in(inside_of((*services.views)[index])->drawings, views[index].things.find(serial));
    }
    const bool waits = owner >= 1 && owner <= std::ssize(scenes) &&
                       lineage.waits(scenes[static_cast<std::size_t>(owner - 1)].origin);
    SceneLoader* const scene = waits ? nullptr : open_scene(owner);
    if (scene == nullptr) {
        return std::nullopt;
    }
    const std::shared_ptr<SceneState> state = inside_of(scene->chosen()).shell();
    if (kind == Thing::scene) {
        return RowOf<void>{state, {}};
    }
    return row_in(kind == Thing::drawing ? std::shared_ptr<void>(state->drawings) : state,
                  scene->saved(kind, serial));
}

void Loading::refer(Archive& archive, Thing kind, RowOf<void>& handle, std::uint64_t /*serial*/) {
    const SaveNode reference = reader_of(archive).group();
    if (const SaveNode gone = reference["gone"]; gone && kind != Thing::scene) {
        handle = gone.is_true() ? stale_handle(kind) : RowOf<void>{};
    } else if (!gone && reference["serial"]) {
        handle = resolve(kind, reference).value_or(handle);
    }
}

}  // namespace tethys::detail
