#include "scene/contacts.hpp"

#include <algorithm>

#include "world/collisions/collisions.hpp"

namespace tethys::detail {

namespace {

using SceneSignal = Signal<const Contact&> SceneEvents::*;
using SpriteSignal = Signal<const Contact&> SpriteEvents::*;

bool comes_first(const Touching& one, const Touching& other) { return one.key() < other.key(); }

void tell_of(SceneState& scene, const Touching& touching, SpriteSignal own, SceneSignal shared) {
    const bool scene_listens = shared != nullptr && (scene.events.*shared).has_handlers();
    const Id subject = touching.subject.id;
    if (scene.contacts_forgotten || (!scene_listens && !scene.sprite_sides.find(subject)) ||
        !scene.sprite_places.find(subject)) {
        return;
    }
    const Contact contact{handle_in<Sprite>(scene, subject), collidee_of(scene, touching.other),
                          touching.normal};
    const bool other_was_there = contact.other.sprite.exists();
    scene.tell(subject, own, contact);
    if (scene_listens && !scene.contacts_forgotten && contact.sprite.exists() &&
        contact.other.sprite.exists() == other_was_there) {
        (scene.events.*shared).emit(contact);
    }
}

void tell_of_exits(SceneState& scene, const std::vector<Touching>& before,
                   const std::vector<Touching>& present) {
    auto later = present.begin();
    for (const Touching& old : before) {
        later = std::find_if_not(later, present.end(),
                                 [&](const Touching& one) { return comes_first(one, old); });
        if (later == present.end() || later->key() != old.key()) {
            tell_of(scene, old, &SpriteEvents::collision_exited, &SceneEvents::collision_exited);
        }
    }
}

}  // namespace

Collidee collidee_of(SceneState& scene, const Party& party) {
    Collidee other{.cell = party.cell, .group = scene.collisions().groups.name_of(party.group)};
    if (party.serial == 0) {
        other.layer = handle_in<Layer>(scene, party.id);
    } else if (party.id != Id{}) {
        other.sprite = handle_in<Sprite>(scene, party.id);
    } else {
        other.obstacle = scene.collisions().obstacle_id(party);
    }
    return other;
}

void raise_contact_events(SceneState& scene) {
    Collisions& collisions = scene.collisions();
    scene.contacts_forgotten = false;
    // Taken out, as a handler that loads a save forgets them.
    std::vector<Touching> before = std::exchange(collisions.contacts, std::move(scene.spare_contacts));
    collisions.contacts.clear();

    tell_of_exits(scene, before, collisions.new_contacts());
    auto old = before.begin();
    for (const Touching& touching : collisions.new_contacts()) {
        old = std::find_if_not(old, before.end(),
                               [&](const Touching& one) { return comes_first(one, touching); });
        const bool stays = old != before.end() && old->key() == touching.key();
        // A gem that one hero has just taken is not there for the next.
        const bool there = touching.other.serial == 0 || touching.other.id == Id{} ||
                           scene.sprite_places.find(touching.other.id) != nullptr;
        if ((stays || there) && !scene.contacts_forgotten) {
            collisions.contacts.push_back(touching);
        }
        if (there) {
            stays
                ? tell_of(scene, touching, &SpriteEvents::collision_stayed, &SceneEvents::collision_stayed)
                : tell_of(scene, touching, &SpriteEvents::collision_entered, &SceneEvents::collision_entered);
        }
    }
    for (const Touching& touching : collisions.crushes()) {
        tell_of(scene, touching, &SpriteEvents::crushed, nullptr);
    }
    scene.spare_contacts = std::move(before);
}

void forget_contacts(SceneState& scene) {
    if (scene.collision_state) {
        scene.collision_state->contacts.clear();
        scene.contacts_forgotten = true;
    }
}

}  // namespace tethys::detail
