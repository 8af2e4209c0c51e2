#include "scene/navigation/wayfinder.hpp"

#include "core/sorting.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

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
    searches_.clear();
    search_sides_.clear();
}

void Wayfinder::SearchRow::transfer(Archive& archive) {
    archive.keep(*this);
    inspect(archive, "from", job.request().from);
    inspect(archive, "to", job.request().to);
    inspect(archive, "cells_seen", job.cells_seen());
}

void Wayfinder::transfer(Archive& archive) {
    archive.field("crowds", crowds);
    archive.field("searches", searches_);
    archive.field({}, search_sides_);
}

}  // namespace tethys::detail
