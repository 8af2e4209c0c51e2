// What a hash and a save have of a world's collisions, besides the colliders.

#include "world/collisions/collider_forms.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/sprite_fields.hpp"

namespace tethys::detail {

namespace {

/// For a number that stands for a name, which another run may have given another.
template <class Names, class Number>
void transfer_name(Archive& archive, std::string_view field, Names& names, Number& number) {
    std::string name = names.name_of(number);
    archive.field(field, name);
    number = is_loading(archive) ? names.number_of(name) : number;
}

void describe_convex(Archive& archive, Convex& convex) {
    archive.field("points", convex.points);
    archive.field("radius", convex.radius);
    if (is_loading(archive)) {
        const auto is_near = [](Vec2 point) { return Point::of(point).extent() <= 1e15; };
        require_loaded(archive, "points",
                       convex.points.size() <= 1024 && std::ranges::all_of(convex.points, is_near) &&
                           convex.radius >= 0.0F && convex.radius <= 1e15F);
        if (!convex.points.empty()) {
            convex.measure();
        }
    }
}

}  // namespace

void Collisions::describe_names(Archive& archive) {
    const auto describe = [&](std::string_view field, auto& known) {
        std::vector<std::string> all = known.all();
        archive.field(field, all);
        std::ranges::for_each(all, [&](const std::string& name) { known.number_of(name); });
    };
    describe("groups", groups);
    describe("collider_names", names);
}

void Collisions::describe_form(Archive& archive, const SpriteRef& sprite, SpriteCollider& collider) {
    bool is_settled = collider.look_version == sprite.kinematics().look_version;
    archive.field("is_settled", is_settled);
    if (ColliderDetails* const details = owner_.collider_details.find(collider.details);
        details != nullptr && !is_settled) {
        describe_convex(archive, details->settled);
        archive.field("settled_rotation", details->settled_rotation);
    }
    if (!is_settled) {
        archive.field("step", collider.step_height);
        require_loaded(archive, "step", collider.step_height >= 0.0F);
    }
    if (is_loading(archive)) {
        repose(sprite, collider, is_settled);
    }
    // A step leaves it more exactly than its sprite's position says.
    Bounds box = stale_ && !is_loading(archive) ? Bounds{} : collider.box;
    for (double* const edge : {&box.low.x, &box.low.y, &box.high.x, &box.high.y}) {
        archive.field("edge", *edge);
    }
    const bool is_near =
        std::max((box.low - collider.box.low).extent(), (box.high - collider.box.high).extent()) < 0.01;
    collider.box = is_loading(archive) && is_near ? box : collider.box;
}

bool Collisions::describe_party(Archive& archive, Party& party) {
    archive.field("serial", party.serial);
    transfer_name(archive, "group", groups, party.group);
    transfer_name(archive, "name", names, party.name);
    if (party.is_tile()) {
        const LayerRow* const layer = owner_.layer_rows.find(party.id);
        transfer_link(archive, "layer", Thing::layer, party.id, layer ? layer->sequence : 0);
        archive.field("cell", party.cell);
        return party.id != Id{};
    }
    if (party.is_obstacle()) {
        return party.serial - first_obstacle_serial < obstacles_.count();
    }
    // One that has gone is a stale handle in the event of the exit.
    constexpr Id gone{~0U, 1};
    const bool is_body = party.serial >= first_rigid_serial;
    Id sprite = party.id;
    transfer_sprite_link(archive, "sprite", owner_, sprite);
    if (is_loading(archive)) {
        party.id = sprite == Id{} && !is_body ? gone : sprite;
    }
    if (is_body) {
        archive.field("shape", party.part);
    } else {
        party.part = party.name;
    }
    if (is_body && is_loading(archive)) {
        const Id body = walk_of(archive).save->find(Thing::body, party.serial - first_rigid_serial);
        party.rigid = body == Id{} ? gone : body;
    }
    return true;
}

void Collisions::describe_contacts(Archive& archive, std::vector<Touching>& list) {
    std::vector<bool> fits;
    transfer_each(archive, "contacts", list, [&](Touching& contact) {
        fits.push_back(true);
        for (const auto& [name, party] :
             {std::pair("subject", &contact.subject), std::pair("other", &contact.other)}) {
            const FieldGroup group(archive, name);
            fits.back() = describe_party(archive, *party) && fits.back();
        }
        fits.back() = fits.back() && !contact.subject.is_level();
        store(archive, "normal", contact.normal);
        store(archive, "point", contact.point);
        store(archive, "speed", contact.speed);
        store(archive, "impulse", contact.impulse);
        store(archive, "senses_level", contact.senses_level);
    });
    if (is_loading(archive)) {
        std::size_t index = 0;
        std::erase_if(list, [&](const Touching& /*contact*/) { return !fits[index++]; });
        sort_compactly(list, {}, &Touching::key);
        list.erase(std::ranges::unique(list, {}, &Touching::key).begin(), list.end());
    }
}

void Collisions::describe_obstacles(Archive& archive, Obstacles::Range mapped) {
    if (walk_of(archive).save == nullptr) {
        obstacles_.transfer(archive);
        return;
    }
    Obstacles::Edits edits = obstacles_.edits(mapped);
    const FieldGroup group(archive, "obstacles");
    archive.field("removed", edits.removed);
    archive.field("ids", edits.ids);
    transfer_each(archive, "pieces", edits.pieces, [&](Obstacles::Piece& piece) {
        archive.field("number", piece.serial);
        describe_convex(archive, piece.convex);
        transfer_name(archive, "group", groups, piece.group);
        transfer_choice(archive, "kind", piece.kind, ColliderKind::one_way);
        require_loaded(archive, "number",
                       piece.serial < edits.ids.size() && !piece.convex.points.empty() &&
                           piece.kind >= ColliderKind::trigger);
    });
    if (is_loading(archive)) {
        edit_obstacles().set_edits(mapped, edits);
    }
}

void Collisions::describe_placing(Archive& archive) {
    store(archive, "stale", stale_);
    store(archive, "placed_since_start", placed_since_start_);
    indexed_ = indexed_ && !archive.restoring();
}

}  // namespace tethys::detail
