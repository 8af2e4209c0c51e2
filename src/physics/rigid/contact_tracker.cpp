#include "physics/rigid/contact_tracker.hpp"

#include <array>

#include "physics/rigid/proxies.hpp"
#include "physics/rigid/seams.hpp"

namespace tethys::detail {

namespace {

using Role = FixtureRow::Role;

/// In metres. A contact that is deeper is no mere touch.
constexpr float shallow = 2.0F * per_pixel;

bool is_deep(const b2Contact& contact, const b2WorldManifold& where) {
    return std::min(where.separations[0], where.separations[contact.GetManifold()->pointCount - 1]) <
           -shallow;
}

bool is_character(const Party& party) { return !party.is_level() && !party.is_rigid(); }

/// A character stands on the very outline of its floor, inside the skins that Box2D gives to both. Box2D
/// would move the floor away from it in every step, and shake off whatever else lies there.
void disregard_skins(b2Contact& contact, b2Vec2 normal) {
    constexpr float skins = b2_polygonRadius + static_cast<float>(character_skin) * per_pixel;
    b2Manifold& manifold = *contact.GetManifold();
    const b2Vec2 outward = manifold.type == b2Manifold::e_circles
                               ? contact.GetFixtureA()->GetBody()->GetLocalVector(normal)
                               : manifold.localNormal;
    manifold.localPoint -= skins * outward;
}

}  // namespace

bool ContactTracker::ShouldCollide(b2Fixture* first, b2Fixture* second) {
    if (box2d_.row_of(*second).role < box2d_.row_of(*first).role) {
        std::swap(first, second);
    }
    const FixtureRow& one = box2d_.row_of(*first);
    const FixtureRow& other = box2d_.row_of(*second);
    if (first->IsSensor() || second->IsSensor() || !one.filter.meets(other.filter)) {
        return false;
    }
    if (one.role != Role::body) {
        return one.role != other.role || (one.solid && other.solid);
    }
    if (other.role == Role::level &&
        (!level_.exists || kept_apart(*first->GetBody(), *bodies_[level_.id].body))) {
        return false;
    }
    return other.role > Role::level || b2ContactFilter::ShouldCollide(first, second);
}

bool ContactTracker::counts(b2Contact& contact, const b2WorldManifold& where) {
    const std::array fixtures{contact.GetFixtureA(), contact.GetFixtureB()};
    const auto points =
        std::span(where.points).first(static_cast<std::size_t>(contact.GetManifold()->pointCount));
    const bool deep = is_deep(contact, where);
    bool at_a_seam = false;
    bool one_way = false;
    bool from_above = true;
    for (const std::size_t side : {0U, 1U}) {
        const b2Fixture& own = *fixtures[side];
        b2Fixture& other = *fixtures[1 - side];
        const b2Vec2 normal = side == 0 ? where.normal : -where.normal;
        const bool own_one_way = box2d_.row_of(own).one_way;
        if (own_one_way) {
            one_way = true;
            from_above = from_above && normal.y < -0.6F && !box2d_.row_of(other).dropping;
        }
        const auto covers = [&](b2Fixture& neighbor) {
            return (own_one_way || !box2d_.row_of(neighbor).one_way) && ShouldCollide(&neighbor, &other);
        };
        at_a_seam = at_a_seam || (!deep && own.GetBody()->GetType() == b2_staticBody &&
                                  std::ranges::all_of(points, [&](b2Vec2 point) {
                                      return is_seam(*fixtures[side], point, normal, covers);
                                  }));
    }
    if (!one_way) {
        return !at_a_seam;
    }
    const auto [known, is_new] = passages_.try_emplace(&contact, Passage::at_a_seam);
    Passage& passage = known->second;
    if (!at_a_seam && passage != Passage::crushed && (passage == Passage::at_a_seam || !from_above)) {
        // What has come in through a seam is already on its way through.
        const bool stays = passage == Passage::stopped && !box2d_.row_of(*fixtures[0]).dropping &&
                           !box2d_.row_of(*fixtures[1]).dropping;
        passage = stays || (from_above && (is_new || !deep)) ? Passage::stopped : Passage::passing;
    }
    return !at_a_seam && passage == Passage::stopped;
}

bool ContactTracker::is_crushing(b2Contact& contact, const b2WorldManifold& where) {
    const bool platform_first = box2d_.row_of(*contact.GetFixtureA()).role == Role::platform;
    b2Fixture& pressed = platform_first ? *contact.GetFixtureB() : *contact.GetFixtureA();
    const FixtureRow& platform =
        box2d_.row_of(platform_first ? *contact.GetFixtureA() : *contact.GetFixtureB());
    if (platform.role != Role::platform || box2d_.row_of(pressed).role != Role::body) {
        return false;
    }
    const b2Vec2 push = platform_first ? where.normal : -where.normal;
    const auto touches_the_level = [&] {
        const b2ContactEdge* edge = pressed.GetBody()->GetContactList();
        while (edge != nullptr && (!edge->contact->IsTouching() || edge->other->GetType() != b2_staticBody)) {
            edge = edge->next;
        }
        return edge != nullptr;
    };
    const auto known = passages_.find(&contact);
    if (!is_deep(contact, where) && known == passages_.end()) {
        passages_[&contact] = Passage::stopped;
    }
    if (known == passages_.end()) {
        return false;
    }
    // A load may press a body as deep into the platform that it lies on.
    if (known->second == Passage::stopped && is_deep(contact, where) &&
        (push.y > -0.6F || touches_the_level())) {
        known->second = Passage::crushed;
        Party party = box2d_.row_of(pressed).party;
        party.id = bodies_[party.rigid].sprite;
        if (!platform.one_way) {
            crushes_.push_back({party, platform.party, {push.x, push.y}, to_pixels(where.points[0])});
        }
    }
    return known->second == Passage::crushed;
}

void ContactTracker::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    b2WorldManifold where{};
    contact->GetWorldManifold(&where);
    if (!counts(*contact, where) || is_crushing(*contact, where)) {
        contact->SetEnabled(false);
        return;
    }
    const FixtureRow& first = box2d_.row_of(*contact->GetFixtureA());
    const FixtureRow& second = box2d_.row_of(*contact->GetFixtureB());
    record_of(*contact);
    if (first.role == Role::character || second.role == Role::character) {
        // A character carries what lies on it. It does not drag along what it walks on or pushes.
        const float upward = first.role == Role::character ? -where.normal.y : where.normal.y;
        upward > 0.6F ? contact->ResetFriction() : contact->SetFriction(0.0F);
        if (upward < -0.6F) {
            disregard_skins(*contact, where.normal);
        }
    }
    note_waypoint(first);
    note_waypoint(second);
}

void ContactTracker::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (Record* const record = record_of(*contact)) {
        for (int point = 0; point < impulse->count; ++point) {
            record->touching.impulse += impulse->normalImpulses[point] * pixels_per_meter;
        }
    }
}

ContactTracker::Record* ContactTracker::record_of(b2Contact& contact) {
    Party subject = box2d_.row_of(*contact.GetFixtureA()).party;
    Party other = box2d_.row_of(*contact.GetFixtureB()).party;
    if (!subject.is_rigid() && !other.is_rigid()) {
        return nullptr;
    }
    const bool swapped = subject.is_level() || (!other.is_level() && other.serial < subject.serial);
    if (swapped) {
        std::swap(subject, other);
    }
    Record& record = records_[{subject.key(), other.key()}];
    if (std::exchange(record.step, step_) == step_) {
        return &record;
    }
    for (Party* const party : {&subject, &other}) {
        party->id = party->is_rigid() ? bodies_[party->rigid].sprite : party->id;
    }
    b2WorldManifold where{};
    contact.GetWorldManifold(&where);
    const b2Vec2 point = 0.5F * (where.points[0] + where.points[contact.GetManifold()->pointCount - 1]);
    const b2Vec2 closing = contact.GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                           contact.GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(point);
    record.touching = {subject, other, Vec2{where.normal.x, where.normal.y} * (swapped ? 1.0F : -1.0F),
                       to_pixels(point), std::max(b2Dot(closing, where.normal), 0.0F) * pixels_per_meter};
    record.over = false;
    return &record;
}

void ContactTracker::note_waypoint(const FixtureRow& fixture) {
    if (fixture.role == Role::body) {
        RigidBodyRow& row = bodies_[fixture.party.rigid];
        if (const Vec2 place = to_pixels(row.body->GetPosition());
            std::exchange(row.last_waypoint, place) != place) {
            waypoints_.emplace_back(fixture.party.rigid, place);
        }
    }
}

void ContactTracker::begin_step() {
    ++step_;
    waypoints_.clear();
    crushes_.clear();
}

void ContactTracker::finish_step() {
    // Box2D does not look at the contacts of bodies that sleep.
    const auto has_stirred = [&](const Party& party) {
        const RigidBodyRow* const row = bodies_.find(party.rigid);
        return party.is_rigid() && (row == nullptr || row->was_awake);
    };
    const auto sleeps = [&](const Party& party) {
        const RigidBodyRow* const row = bodies_.find(party.rigid);
        return row != nullptr && row->body->GetType() == b2_dynamicBody && row->body->IsEnabled();
    };
    for (auto next = records_.begin(); next != records_.end();) {
        auto& [touching, step, told, over] = next->second;
        if (step != step_) {
            over = over || has_stirred(touching.subject) || has_stirred(touching.other) ||
                   !(sleeps(touching.subject) || sleeps(touching.other));
            touching.speed = touching.impulse = 0.0F;
        }
        next = over && !told ? records_.erase(next) : std::next(next);
    }
}

void ContactTracker::list_characters(std::vector<Touching>& found) const {
    // Their serials come before any rigid body's.
    for (auto next = records_.begin(); next != records_.end() && is_character(next->second.touching.subject);
         ++next) {
        found.push_back(next->second.touching);
    }
}

void ContactTracker::note_missed(const Touching& contact) {
    if (const auto record = records_.find({contact.subject.key(), contact.other.key()});
        record != records_.end()) {
        record->second.touching.missed = contact.missed;
    }
}

void ContactTracker::take(std::vector<RigidTouching>& found,
                          const std::function<bool(const Touching&)>& wanted) {
    for (auto next = records_.begin(); next != records_.end();) {
        auto& [touching, step, told, over] = next->second;
        if (is_character(touching.subject)) {
            // The collision world tells of these.
        } else if (over) {
            found.push_back({touching, ContactPhase::exited});
        } else if (!std::exchange(told, true)) {
            found.push_back({touching, ContactPhase::entered});
        } else if (wanted(touching)) {
            found.push_back({touching, ContactPhase::stayed});
        }
        next = over ? records_.erase(next) : std::next(next);
    }
}

std::vector<Touching> ContactTracker::list_told() const {
    std::vector<Touching> told;
    for (const auto& [key, record] : records_) {
        if (record.told) {
            told.push_back(record.touching);
        }
    }
    return told;
}

void ContactTracker::set_told(const std::vector<Touching>& contacts) {
    records_.clear();
    for (const Touching& contact : contacts) {
        if (contact.subject.is_rigid()) {
            records_[{contact.subject.key(), contact.other.key()}] = {contact, step_, true};
        }
    }
}

void ContactTracker::forget() {
    step_ = 0;
    records_.clear();
    passages_.clear();
}

void ContactTracker::transfer(Archive& archive) {
    archive.keep(step_);
    archive.keep(records_);
    archive.keep(passages_);
}

}  // namespace tethys::detail
