#include "scene/contacts.hpp"

#include <algorithm>

#include "world/collisions/collisions.hpp"

namespace tethys::detail {

namespace {

/// The events of one phase of a contact.
struct PhaseEvents {
    Signal<const Contact&> SpriteEvents::* of_sprite;
    Signal<const Contact&> RigidBodyEvents::* of_body = nullptr;
    Signal<const Contact&> SceneEvents::* of_scene = nullptr;
};

constexpr PhaseEvents entry{&SpriteEvents::collision_entered, &RigidBodyEvents::collision_entered,
                            &SceneEvents::collision_entered};
constexpr PhaseEvents stay{&SpriteEvents::collision_stayed, &RigidBodyEvents::collision_stayed,
                           &SceneEvents::collision_stayed};
constexpr PhaseEvents leaving{&SpriteEvents::collision_exited, &RigidBodyEvents::collision_exited,
                              &SceneEvents::collision_exited};
constexpr PhaseEvents crush{&SpriteEvents::crushed};

bool comes_first(const Touching& one, const Touching& other) { return one.key() < other.key(); }

bool is_there(SceneState& scene, const Party& party) {
    if (party.is_rigid()) {
        return scene.rigid && scene.rigid->exists(party.rigid);
    }
    return party.is_level() || scene.sprite_places.find(party.id) != nullptr;
}

/// False only if nobody would be told.
bool is_heard(SceneState& scene, const Party& subject, const PhaseEvents& events) {
    if (subject.is_level()) {
        return false;
    }
    const SpriteSide* const sprite = scene.sprite_sides.find(subject.id);
    const BodySide* const body = scene.body_sides.find(subject.rigid);
    return (sprite != nullptr && (sprite->events.*events.of_sprite).has_handlers()) ||
           (body != nullptr && (body->events.*events.of_body).has_handlers()) ||
           (subject.id != Id{} && events.of_scene != nullptr &&
            (scene.events.*events.of_scene).has_handlers());
}

void tell_subject(SceneState& scene, const Touching& touching, const PhaseEvents& events) {
    const Party& subject = touching.subject;
    if (!is_heard(scene, subject, events) || scene.contacts_forgotten || !is_there(scene, subject)) {
        return;
    }
    Collidee own = collidee_of(scene, subject);
    const Contact contact{std::move(own.sprite),
                          collidee_of(scene, touching.other),
                          touching.normal,
                          std::move(own.body),
                          own.name,
                          touching.point,
                          touching.speed,
                          touching.impulse};
    const bool has_sprite = !subject.is_rigid() || contact.sprite.exists();
    const SpriteSide* const sprite = has_sprite ? scene.sprite_sides.find(subject.id) : nullptr;
    const bool has_body = scene.body_sides.find(subject.rigid) != nullptr;
    // After a handler, either may be gone.
    const bool other_was_there = (sprite != nullptr || has_body) && is_there(scene, touching.other);
    const auto goes_on_after = [&](const Signal<const Contact&>& event) {
        event.emit(contact);
        return !scene.contacts_forgotten && is_there(scene, subject) &&
               is_there(scene, touching.other) == other_was_there;
    };
    if ((sprite == nullptr || goes_on_after(sprite->events.*events.of_sprite)) &&
        (!has_body || goes_on_after(scene.body_sides[subject.rigid].events.*events.of_body)) && has_sprite &&
        events.of_scene != nullptr) {
        (scene.events.*events.of_scene).emit(contact);
    }
}

/// For the contact of a rigid body with a newer one, or with the level's.
void tell_of_pair(SceneState& scene, Touching touching, bool ends) {
    const Signal<const RigidContact&>& event =
        ends ? scene.physics.contact_ended : scene.physics.contact_began;
    if (!event.has_handlers() || !scene.rigid ||
        !(ends || (is_there(scene, touching.subject) && is_there(scene, touching.other)))) {
        return;
    }
    const LevelBody& level = scene.rigid->level();
    const auto body_of = [&](const Party& party) {
        return handle_in<RigidBody>(scene, party.is_level() ? level.id : party.rigid);
    };
    if (touching.other.is_level() && level.serial < touching.subject.serial) {
        touching = touching.mirrored();
    }
    const Touching figures = ends ? Touching{} : touching;
    event.emit({body_of(touching.subject), body_of(touching.other), figures.point, Vec2{} - figures.normal,
                figures.speed, figures.impulse, collidee_of(scene, touching.subject),
                collidee_of(scene, touching.other)});
}

/// For one that the collision world has found, which lists each from both sides.
void tell_of(SceneState& scene, const Touching& touching, const PhaseEvents& events) {
    tell_subject(scene, touching, events);
    const Party& other = touching.other;
    if (&events != &stay && touching.subject.is_rigid() &&
        (touching.senses_level || (other.is_rigid() && touching.subject.serial < other.serial))) {
        scene.sensed_contacts.push_back(
            {touching, &events == &entry ? ContactPhase::entered : ContactPhase::exited});
    }
}

void tell_of_rigid_contacts(SceneState& scene, bool exits) {
    for (const RigidTouching& touching : scene.rigid_contacts) {
        if ((touching.phase == ContactPhase::exited) != exits) {
            continue;
        }
        const PhaseEvents& going_on = touching.phase == ContactPhase::entered ? entry : stay;
        const PhaseEvents& events = exits ? leaving : going_on;
        for (const Touching& side : {Touching(touching), touching.mirrored()}) {
            if (exits || is_there(scene, side.other)) {
                tell_subject(scene, side, events);
            }
        }
    }
}

void tell_of_pairs(SceneState& scene) {
    for (const ContactPhase phase : {ContactPhase::exited, ContactPhase::entered}) {
        for (const auto* const list : {&scene.rigid_contacts, &scene.sensed_contacts}) {
            for (const RigidTouching& touching : *list) {
                if (touching.phase == phase) {
                    tell_of_pair(scene, touching, phase == ContactPhase::exited);
                }
            }
        }
    }
}

void tell_of_exits(SceneState& scene, const std::vector<Touching>& before,
                   const std::vector<Touching>& present) {
    auto later = present.begin();
    for (const Touching& old : before) {
        later = std::find_if_not(later, present.end(),
                                 [&](const Touching& one) { return comes_first(one, old); });
        if (later == present.end() || later->key() != old.key()) {
            tell_of(scene, old, leaving);
        }
    }
}

void tell_of_entries(SceneState& scene, const std::vector<Touching>& before) {
    Collisions& collisions = scene.collisions();
    auto old = before.begin();
    for (const Touching& touching : collisions.new_contacts()) {
        old = std::find_if_not(old, before.end(),
                               [&](const Touching& one) { return comes_first(one, touching); });
        const bool stays = old != before.end() && old->key() == touching.key();
        // A gem that one hero has just taken is not there for the next.
        const bool there = is_there(scene, touching.other);
        if ((stays || there) && !scene.contacts_forgotten) {
            collisions.contacts.push_back(touching);
        }
        if (there) {
            tell_of(scene, touching, stays ? stay : entry);
        }
    }
}

}  // namespace

Collidee collidee_of(SceneState& scene, const Party& party) {
    const Collisions& collisions = scene.collisions();
    Collidee other{.cell = party.cell,
                   .group = collisions.groups.name_of(party.group),
                   .name = collisions.names.name_of(party.name)};
    if (party.is_tile()) {
        other.layer = handle_in<Layer>(scene, party.id);
    } else if (party.is_obstacle()) {
        other.obstacle = collisions.obstacles().id_of(party.serial);
    } else if (party.id != Id{}) {
        other.sprite = handle_in<Sprite>(scene, party.id);
    }
    if (party.is_rigid()) {
        other.body = handle_in<RigidBody>(scene, party.rigid);
    }
    return other;
}

void raise_contact_events(SceneState& scene) {
    Collisions& collisions = scene.collisions();
    scene.contacts_forgotten = false;
    // Taken out, as a handler that loads a save forgets them.
    std::vector<Touching> before = std::exchange(collisions.contacts, std::move(scene.spare_contacts));
    collisions.contacts.clear();
    scene.rigid_contacts.clear();
    scene.sensed_contacts.clear();
    if (scene.rigid) {
        scene.rigid->take_contacts(scene.rigid_contacts, [&](const Touching& touching) {
            return is_heard(scene, touching.subject, stay) || is_heard(scene, touching.other, stay);
        });
    }

    tell_of_exits(scene, before, collisions.new_contacts());
    tell_of_rigid_contacts(scene, true);
    tell_of_entries(scene, before);
    tell_of_rigid_contacts(scene, false);
    for (const Touching& touching : collisions.crushes()) {
        tell_subject(scene, touching, crush);
    }
    tell_of_pairs(scene);
    for (const Id joint : scene.rigid ? scene.rigid->take_broken_joints() : std::vector<Id>()) {
        scene.physics.joint_broke.emit(handle_in<Joint>(scene, joint));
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
