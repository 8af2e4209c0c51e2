#include "engine/saving/load_pass.hpp"

#include "audio/mixer.hpp"
#include "core/codec.hpp"
#include "view/view_state.hpp"

namespace tethys::detail {

using Pass = SaveContext::Pass;

Pins pin_rows(EngineState& engine, const SaveWriter& writer) {
    Pins pins;
    for (const Scene& scene : writer.scenes()) {
        SceneState& state = state_of(scene);
        for (const Thing kind : {Thing::layer, Thing::sprite, Thing::body, Thing::joint, Thing::crowd}) {
            pins.rows[{&state, kind}] = list_things(state, kind);
        }
        pins.rows[{state.drawings.get(), Thing::drawing}] = list_drawings(*state.drawings);
    }
    const ViewManager* const views = writer.services.views;
    for (std::size_t index = 0; views != nullptr && index < views->size(); ++index) {
        DrawingSet& drawings = *inside_of((*views)[index])->drawings;
        pins.rows[{&drawings, Thing::drawing}] = list_drawings(drawings);
    }
    pins.rows[{nullptr, Thing::timer}] = engine.timers->list();
    std::vector<Listed>& objects = pins.rows[{nullptr, Thing::object}];
    engine.objects->object_rows.for_each(
        [&](Id id, const ObjectRow& row) { objects.push_back({id, row.ended ? 0 : row.serial}); });
    std::ranges::for_each(engine.objects->collections, [&](const CollectionRow* row) {
        pins.rows[{nullptr, Thing::collection}].push_back({row->self, row->number + 1});
    });
    return pins;
}

LoadPass::LoadPass(EngineState& engine, SaveServices& services, const SaveTree& tree,
                   Loading::Options options)
    : loading(services, tree, std::move(options)),
      engine_(engine),
      surface_(main_surface(engine)),
      last_pass_(loading.pins ? Pass::undo : Pass::load) {
    loading.whole = loading.parts.rest;
    loading.timer_queue = engine.timers;
    const bool has_views = loading.whole && surface_ != nullptr;
    for (const SaveNode& view : has_views ? loading.root["views"] : SaveNode()) {
        if (view.is_item()) {
            ByteReader::require(saved_views_.size() < 1000);
            saved_views_.push_back(view);
            loading.views.emplace_back().add_root(view["drawings"]);
        }
    }
}

void LoadPass::define_prefabs() {
    std::set<std::string_view> needed;
    for (const SaveNode& object : loading.root["objects"]["objects"]) {
        needed.insert(object.is_item() ? object["type"].text() : "");
    }
    for (const SaveNode& saved : loading.root["prefabs"]) {
        const std::string_view name = saved["name"].text();
        if (needed.contains(name) && !engine_.objects->prefabs->contains(loading.renamed(name))) {
            Prefab prefab;
            loading.read(saved, [&](Archive& archive) { describe_prefab(archive, prefab); });
            engine_.objects->objects.define(loading.renamed(name), std::move(prefab));
        }
    }
}

void LoadPass::show_scene() {
    const std::optional<Scene>& first = loading.scenes.front().scene;
    if (surface_ != nullptr && first && *first != surface_->scene) {
        surface_->bind(*first, nullptr);
    }
}

void LoadPass::apply_views() {
    for (std::size_t index = 0; index < saved_views_.size(); ++index) {
        while (surface_->views.size() <= index) {
            surface_->views.add();
        }
        const ViewState& view = *inside_of(surface_->views[index]);
        DrawingLoader& drawings = loading.views[index];
        drawings.things.all.front().id = view.root;
        drawings.find_rows(loading, *view.drawings);
        drawings.read(loading, *view.drawings);
    }
}

void LoadPass::finish_views() {
    for (std::size_t index = 0; index < saved_views_.size(); ++index) {
        View& view = surface_->views[index];
        Rect area;
        loading.read(saved_views_[index], [&](Archive& archive) { archive.field("area", area); });
        surface_->views.set_area(view, area);
        loading.read(saved_views_[index], [&](Archive& archive) { transfer(archive, view); });
        loading.views[index].finish(
            loading, *inside_of(view)->drawings, saved_views_[index]["drawing_serials"].whole(),
            [this](const Listed& live) {
                return loading.pins == nullptr && loading.lineage.is_new(Thing::drawing, live.origin);
            });
    }
    inside_of(surface_->views)->enter(surface_->scene);
    loading.remove_later([this] {
        while (surface_->views.size() > saved_views_.size()) {
            surface_->views.remove(surface_->views[saved_views_.size()]);
        }
    });
    const SaveNode transition = loading.root["transition"];
    if (last_pass_ != Pass::undo) {
        surface_->scene_change = transition ? std::make_shared<SceneChange>() : nullptr;
    }
    if (transition && surface_->scene_change) {
        loading.read(transition, [this](Archive& archive) { surface_->scene_change->transfer(archive); });
    }
    surface_->redraw_requested = true;
}

void LoadPass::apply_timers() {
    TimerQueue& queue = *engine_.timers;
    std::vector<Listed> live = queue.list();
    loading.match(
        nullptr, Thing::timer, loading.timers, live,
        [&](const SavedThing& saved, const Listed& row, bool) { return queue.is_like(row.id, saved.node); });
    std::uint64_t made = loading.root["timers"]["made"].whole();
    ByteReader::require(made < std::uint64_t{1} << 60U);
    for (const SavedThing& saved : loading.timers.all) {
        ByteReader::require(saved.serial <= made);
        if (saved.id != Id{}) {
            loading.read(saved.node, [&](Archive& archive) {
                queue.load(archive, {saved.id, saved.serial, saved.origin});
            });
        } else if (saved.origin.maker == Origin::start && loading.pins == nullptr) {
            loading.services.warn(
                "a timer or a tween that C++ started with the game has ended since the save, and a load "
                "cannot start it again");
        }
    }
    for (const Listed& row : live) {
        // One that keeps real time is for a menu or the like, and so outside the game.
        const bool is_outside = queue.keeps_real_time(row.id) && row.origin.maker == 0;
        if (is_outside || (loading.pins == nullptr && loading.lineage.is_new(Thing::timer, row.origin))) {
            loading.read({}, [&](Archive& archive) {
                queue.load(archive, {row.id, ++made, loading.lineage.final_origin(row.origin)});
            });
        } else {
            loading.remove_later([&queue, id = row.id] { queue.cancel(id); });
        }
    }
    queue.count_from(made);
}

void LoadPass::read_games_state(Pass pass) {
    loading.pass = pass;
    if (pass != Pass::prepare) {
        loading.objects.read_components();
    }
    const bool all = loading.whole && pass != Pass::prepare;
    for (const std::shared_ptr<StatePart>& part : engine_.history.parts()) {
        if (loading.parts.sprites &&
            part->in_saves >= (all ? StatePart::InSaves::whole : StatePart::InSaves::with_objects)) {
            loading.read_games_own(loading.root[part->name], part->transfer);
        }
    }
    loading.pass = last_pass_;
}

void LoadPass::finish_engine() {
    if (surface_ != nullptr && loading.root["views"]) {
        finish_views();
    }
    loading.read(loading.root["music"],
                 [this](Archive& archive) { inside_of(engine_.audio)->describe_music(archive); });
    loading.read(loading.root["time"], [this](Archive& archive) { describe_time(archive, engine_, place); });
    loading.read_games_own(loading.root["plugins"],
                           [this](Archive& archive) { engine_.plugins.transfer(archive); });
}

void LoadPass::apply() {
    const Making nobody;
    read_games_state(Pass::prepare);
    if (loading.whole) {
        define_prefabs();
    }
    loading.choose(engine_.timers->list());
    loading.objects.set_aside();
    loading.apply_scenes(false);
    if (loading.whole) {
        show_scene();
        apply_views();
    }
    if (loading.objects.has_pending()) {
        read_games_state(Pass::early);
    }
    loading.objects.make_missing();
    loading.apply_scenes(true);
    if (loading.whole) {
        show_scene();
        apply_views();
        apply_timers();
    }
    loading.objects.finish();
    std::ranges::for_each(loading.scenes, &SceneLoader::finish);
    loading.objects.follow_patch();
    if (loading.whole) {
        finish_engine();
    }
    read_games_state(last_pass_);
}

}  // namespace tethys::detail
