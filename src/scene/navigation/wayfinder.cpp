#include "scene/navigation/wayfinder.hpp"

#include "core/checks.hpp"
#include "core/sorting.hpp"
#include "world/sprites/sprite_fields.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

namespace {

// This file is linked only into a program that uses navigation.
const bool offered_to_loads = (OptionalSystems::start_wayfinding = [](SceneState& scene) -> SavedSystem& {
                                  return Wayfinder::of(scene);
                              }) != nullptr;

}  // namespace

CrowdOptions checked_crowd(const CrowdOptions& options) {
    require_in_range(options.speed, 0.0F, 1e6F, "a crowd's speed");
    require_in_range(options.distance, 0.0F, 1e9F, "a crowd's distance");
    require_in_range(options.spacing, 0.0F, 1e4F, "a crowd's spacing");
    require_in_range(options.braking, 0.0F, 1e9F, "a crowd's braking");
    return options;
}

Navigator& navigator_of(SceneState& scene) {
    if (!scene.navigator) {
        scene.navigator = std::make_shared<Navigator>(scene);
    }
    return *scene.navigator;
}

std::vector<Id> Wayfinder::members_of(Id crowd) const {
    std::vector<Id> members;
    scene_.colliders.for_each([&](Id, const SpriteCollider& collider) {
        if (collider.filter.flock == Flock::crowd &&
            scene_.collider_details[collider.details].crowd == crowd) {
            members.push_back(collider.owner);
        }
    });
    sort_compactly(members, {}, [this](Id id) { return scene_.find_sprite(id).row().serial; });
    return members;
}

void Wayfinder::release(const SpriteRef& sprite) {
    set_membership(sprite, {});
    sprite.kinematics().velocity = {};
}

void Wayfinder::remove_crowd(Id crowd) {
    for (const Id member : members_of(crowd)) {
        release(scene_.find_sprite(member));
    }
    crowds.erase(crowd);
}

Connection Wayfinder::start_search(PathRequest request, int cells_per_step,
                                   std::function<void(const PathResult&)> done) {
    return search_sides_[searches_.insert({PathJob(std::move(request)), cells_per_step})].done.connect(
        std::move(done));
}

void Wayfinder::advance_search(Id id) {
    // A quick look whether the goal is shut in. A longer one would not be spread over steps.
    constexpr std::size_t region_limit = 16;
    SearchRow& search = searches_[id];
    const Signal<const PathResult&>& done = search_sides_[id].done;
    const auto end = [&] { return std::pair(search_sides_.take(id), searches_.erase(id)); };
    if (!done.has_handlers() || !scene_.layer_rows.find(search.job.request().layer)) {
        end();
        return;
    }
    std::optional<PathResult> result;
    try {
        result = search.job.advance(navigator_of(scene_), search.cells_per_step, region_limit);
    } catch (...) {
        end();
        throw;
    }
    if (result) {
        const auto ended = end();
        done.emit(*result);
    }
}

void Wayfinder::step(Seconds time) {
    // Those that a handler starts begin in the next step.
    due_.clear();
    searches_.for_each([this](Id id, const SearchRow& /*search*/) { due_.push_back(id); });
    sort_compactly(due_, {}, &Id::generation);
    std::ranges::for_each(due_, [this](Id id) { advance_search(id); });

    bool has_crowds = false;
    crowds.for_each([&](Id id, const CrowdRow& crowd) {
        scene_.layer_rows.find(crowd.layer) ? void(has_crowds = true) : remove_crowd(id);
    });
    if (has_crowds) {
        steering_.steer(navigator_of(scene_), crowds, static_cast<float>(time.count()));
    }
}

void Wayfinder::reset() {
    crowds.clear();
    serials = 0;
    searches_.clear();
    search_sides_.clear();
}

void Wayfinder::transfer(Archive& archive) {
    archive.field({}, crowds);
    archive.keep(serials);
    archive.field({}, searches_);
    archive.field({}, search_sides_);
}

bool Wayfinder::is_untouched() {
    return serials == 0 && searches_.ordered_by(&SearchRow::cells_per_step).empty();
}

std::uint64_t Wayfinder::serial_of(Thing /*kind*/, Id id) const {
    return crowds.find(id) ? crowds[id].serial : 0;
}

std::vector<Listed> Wayfinder::list(Thing /*kind*/) {
    std::vector<Listed> all;
    for (const Id id : crowds.ordered_by(&CrowdRow::serial)) {
        all.push_back({id, crowds[id].serial, crowds[id].origin});
    }
    return all;
}

void Wayfinder::describe_crowd(Archive& archive, Id id) {
    CrowdRow crowd = crowds[id];
    const LayerRow* const layer = scene_.layer_rows.find(crowd.layer);
    transfer_link(archive, "layer", Thing::layer, crowd.layer, layer ? layer->sequence : 0);
    archive.field("speed", crowd.options.speed);
    archive.field("distance", crowd.options.distance);
    archive.field("spacing", crowd.options.spacing);
    archive.field("braking", crowd.options.braking);
    checked_crowd(crowd.options);
    transfer_sprite_link(archive, "target", scene_, crowd.target);
    archive.field("point", crowd.point);
    archive.field("trail", crowd.trail);
    archive.field("trail_age", crowd.trail_age);
    require_loaded(archive, "point",
                   std::max(Point::of(crowd.point.value_or(Vec2{})).extent(),
                            Point::of(crowd.trail.value_or(Vec2{})).extent()) <= 1e9);
    crowds[id] = crowd;

    std::vector<Id> members = members_of(id);
    for (const Id member : is_loading(archive) ? members : std::vector<Id>()) {
        set_membership(scene_.find_sprite(member), {});
    }
    transfer_each(archive, "members", members, [&](Id& member) {
        transfer_sprite_link(archive, "sprite", scene_, member);
        if (const SpriteRef sprite = scene_.find_sprite(member); sprite && sprite.collider()) {
            Membership membership{id, membership_of(sprite).pace};
            archive.field("pace", membership.pace);
            require_loaded(archive, "pace", membership.pace >= 0.0F && membership.pace <= 1e3F);
            set_membership(sprite, membership);
            ColliderDetails& details = scene_.collider_details[sprite.collider()->details];
            archive.field("queued", details.queued);
            archive.field("queued_at", details.queued_at);
        }
    });
}

void Wayfinder::describe(Archive& archive) {
    archive.field("serials", serials);
    std::vector<Listed> all = list(Thing::crowd);
    transfer_each(archive, "crowds", all, [&](const Listed& one) {
        label_thing(archive, one.serial, one.origin);
        describe_crowd(archive, one.id);
    });
    std::vector<Id> searches = searches_.ordered_by([](const SearchRow&) { return 0; });
    if (is_saving(archive) && !searches.empty()) {
        walk_of(archive).save->warn(
            "a search for a path is under way, and is not in the save; start it again in on_load");
    }
    transfer_each(archive, "searches", searches, [&](Id id) {
        const PathJob& job = searches_[id].job;
        inspect(archive, "from", job.request().from);
        inspect(archive, "to", job.request().to);
        inspect(archive, "cells_seen", job.cells_seen());
    });
}

void Wayfinder::begin_load(Archive& /*archive*/) {}

Id Wayfinder::load(Archive& archive, Thing /*kind*/, const Listed& thing) {
    const Id id = crowds.find(thing.id) ? thing.id : crowds.insert({});
    crowds[id].serial = thing.serial;
    crowds[id].origin = thing.origin;
    describe_crowd(archive, id);
    return id;
}

void Wayfinder::finish_load(Archive& archive, const std::vector<std::pair<Thing, Id>>& unknown) {
    serials = 0;
    archive.field("serials", serials);
    for (const auto& [kind, id] : unknown) {
        crowds[id].serial = ++serials;
    }
}

void Wayfinder::drop_work() {
    for (const Id id : searches_.ordered_by([](const SearchRow&) { return 0; })) {
        const auto handlers = search_sides_.take(id);
        searches_.erase(id);
    }
}

void Wayfinder::remove_thing(Thing /*kind*/, Id id) {
    if (crowds.find(id)) {
        remove_crowd(id);
    }
}

}  // namespace tethys::detail
