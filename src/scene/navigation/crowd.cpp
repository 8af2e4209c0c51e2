#include <tethys/scene/crowd.hpp>

#include "core/checks.hpp"
#include "scene/navigation/wayfinder.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

namespace {

using namespace detail;

CrowdRow& row_of(const Crowd& crowd) {
    if (!crowd.exists()) {
        throw Error(ErrorCode::stale_handle, "this crowd is gone, or was never added");
    }
    return Wayfinder::of(*inside_of(crowd).owner).crowds[inside_of(crowd).id];
}

SpriteRef sprite_for(const Crowd& crowd, const Sprite& sprite) {
    row_of(crowd);
    const SpriteRef found = sprite_of(inside_of(sprite));
    if (inside_of(sprite).owner != inside_of(crowd).owner) {
        throw Error(ErrorCode::invalid_argument, "a crowd can only have to do with sprites of its own scene");
    }
    return found;
}

}  // namespace

Crowd Layer::add_crowd(const CrowdOptions& options) const {
    CrowdRow crowd{layer_of(inside_).id, checked_crowd(options)};
    crowd.serial = ++Wayfinder::of(*inside_.owner).serials;
    crowd.origin = Making::next(Thing::crowd);
    return handle_in<Crowd>(*inside_.owner, Wayfinder::of(*inside_.owner).crowds.insert(crowd));
}

bool Crowd::exists() const {
    const CrowdRow* const row = inside_.owner && inside_.owner->wayfinding
                                    ? Wayfinder::of(*inside_.owner).crowds.find(inside_.id)
                                    : nullptr;
    return row != nullptr && inside_.owner->layer_rows.find(row->layer) != nullptr;
}

void Crowd::remove() const {
    if (exists()) {
        Wayfinder::of(*inside_.owner).remove_crowd(inside_.id);
    }
}

void Crowd::add(const Sprite& sprite, std::optional<float> pace) const {
    const SpriteRef member = sprite_for(*this, sprite);
    if (!member.collider()) {
        throw Error(ErrorCode::invalid_state, "a member of a crowd needs a collider");
    }
    set_membership(member,
                   {inside_.id, require_in_range(pace.value_or(1.0F), 0.0F, 100.0F, "a member's pace")});
}

void Crowd::release(const Sprite& sprite) const {
    if (const SpriteRef member = sprite_for(*this, sprite); membership_of(member).crowd == inside_.id) {
        Wayfinder::release(member);
    }
}

std::vector<Sprite> Crowd::members() const {
    row_of(*this);
    std::vector<Sprite> handles;
    std::ranges::transform(Wayfinder::of(*inside_.owner).members_of(inside_.id), std::back_inserter(handles),
                           [this](Id id) { return handle_in<Sprite>(*inside_.owner, id); });
    return handles;
}

void Crowd::chase(const Sprite& target) const {
    const Id id = sprite_for(*this, target).id();
    stop();
    row_of(*this).target = id;
}

void Crowd::head_for(Vec2 point) const {
    require_in_range(Point::of(require_finite(point, "a crowd's goal")).extent(), 0.0, 1e9, "a crowd's goal");
    stop();
    row_of(*this).point = point;
}

void Crowd::stop() const {
    row_of(*this).target = {};
    row_of(*this).point.reset();
}

CrowdOptions Crowd::options() const { return row_of(*this).options; }
void Crowd::set_options(const CrowdOptions& options) const { row_of(*this).options = checked_crowd(options); }

}  // namespace tethys
