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

constexpr PhaseEvents entering{&SpriteEvents::collision_entered, &RigidBodyEvents::collision_entered,
                               &SceneEvents::collision_entered};
constexpr PhaseEvents staying{&SpriteEvents::collision_stayed, &RigidBodyEvents::collision_stayed,
                              &SceneEvents::collision_stayed};
constexpr PhaseEvents exiting{&SpriteEvents::collision_exited, &RigidBodyEvents::collision_exited,
                              &SceneEvents::collision_exited};
constexpr PhaseEvents crushing{&SpriteEvents::crushed};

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
    if (!is_heard(scene, subject, events) || scene.step_abandoned || !is_there(scene, subject)) {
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
        return !scene.step_abandoned && is_there(scene, subject) &&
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
    if (!event.has_handlers() || !scene.rigid || scene.step_abandoned) {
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
    if (&events != &staying && touching.subject.is_rigid() &&
        (touching.senses_level || (other.is_rigid() && touching.subject.serial < other.serial))) {
        scene.sensed_contacts.push_back(
            {touching, &events == &entering ? ContactPhase::entered : ContactPhase::exited});
    }
}

void tell_of_rigid_exits(SceneState& scene) {
    for (const RigidTouching& touching : scene.rigid_contacts) {
        if (touching.phase == ContactPhase::exited && !touching.missed.subject) {
            tell_subject(scene, touching, exiting);
        }
        if (touching.phase == ContactPhase::exited && !touching.missed.other) {
            tell_subject(scene, touching.mirrored(), exiting);
        }
    }
}

void tell_of_rigid_entries(SceneState& scene) {
    for (RigidTouching& touching : scene.rigid_contacts) {
        const bool enters = touching.phase == ContactPhase::entered;
        const auto is_missed = [&](const Touching& side) {
            const bool there = is_there(scene, side.other);
            if (there) {
                tell_subject(scene, side, enters ? entering : staying);
            }
            return enters && !there;
        };
        if (touching.phase != ContactPhase::exited) {
            touching.missed.subject = is_missed(touching);
            touching.missed.other = is_missed(touching.mirrored());
        }
    }
}

/// Keeps who has missed the entry of a pair, of which one is gone, for its exit in the next step.
void note_missed(SceneState& scene, const Touching& touching) {
    std::vector<Touching>& contacts = scene.collisions().contacts;
    const auto sensed = std::ranges::lower_bound(contacts, touching, comes_first);
    if (sensed != contacts.end() && sensed->key() == touching.key()) {
        sensed->missed = touching.missed;
    } else if (scene.rigid) {
        scene.rigid->note_missed(touching);
    }
}

void tell_of_pairs(SceneState& scene) {
    for (const ContactPhase phase : {ContactPhase::exited, ContactPhase::entered}) {
        for (auto* const list : {&scene.rigid_contacts, &scene.sensed_contacts}) {
            for (RigidTouching& touching : *list) {
                if (touching.phase != phase) {
                    continue;
                }
                if (phase == ContactPhase::entered &&
                    !(is_there(scene, touching.subject) && is_there(scene, touching.other))) {
                    touching.missed.pair = true;
                    note_missed(scene, touching);
                }
                if (!touching.missed.pair) {
                    tell_of_pair(scene, Touching(static_cast<const Touching&>(touching)),
                                 phase == ContactPhase::exited);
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
            tell_of(scene, old, exiting);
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
        if ((stays || there) && !scene.step_abandoned) {
            collisions.contacts.push_back(touching);
        }
        if (there) {
            tell_of(scene, touching, stays ? staying : entering);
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
    // Taken out, as a handler that loads a save forgets them.
    std::vector<Touching> before = std::exchange(collisions.contacts, std::move(scene.spare_contacts));
    collisions.contacts.clear();
    const auto done = [](SceneState* own) { own->earlier_contacts = nullptr; };
    const std::unique_ptr<SceneState, decltype(done)> raising(&scene, done);
    scene.earlier_contacts = &before;
    scene.rigid_contacts.clear();
    scene.sensed_contacts.clear();
    if (scene.rigid) {
        scene.rigid->take_contacts(scene.rigid_contacts, [&](const Touching& touching) {
            return is_heard(scene, touching.subject, staying) || is_heard(scene, touching.other, staying);
        });
    }

    tell_of_exits(scene, before, collisions.new_contacts());
    tell_of_rigid_exits(scene);
    tell_of_entries(scene, before);
    tell_of_rigid_entries(scene);
    for (const Touching& touching : collisions.crushes()) {
        tell_subject(scene, touching, crushing);
    }
    tell_of_pairs(scene);
    for (const Id joint : scene.rigid ? scene.rigid->take_broken_joints() : std::vector<Id>()) {
        scene.physics.joint_broke.emit(handle_in<Joint>(scene, joint));
    }
    scene.spare_contacts = std::move(before);
}

std::vector<Touching> lasting_contacts(SceneState& scene) {
    if (!scene.collision_state) {
        return {};
    }
    std::vector<Touching> lasting = scene.collision_state->contacts;
    if (scene.earlier_contacts != nullptr && !scene.step_abandoned) {
        std::ranges::set_intersection(scene.collision_state->new_contacts(), *scene.earlier_contacts,
                                      std::back_inserter(lasting), comes_first);
        std::ranges::stable_sort(lasting, comes_first);
        lasting.erase(std::ranges::unique(lasting, {}, &Touching::key).begin(), lasting.end());
    }
    return lasting;
}

}  // namespace tethys::detail
