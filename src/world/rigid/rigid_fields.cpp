// What a hash and a save have of rigid bodies and joints.

#include "core/save_tree.hpp"
#include "world/rigid/rigid_bodies.hpp"
#include "world/sprites/sprite_fields.hpp"

namespace tethys::detail {

namespace {

void describe_shape(Archive& archive, RigidShape& shape) {
    archive.field("figure", shape.figure);
    archive.field("density", shape.density);
    archive.field("friction", shape.friction);
    archive.field("bounce", shape.bounce);
    archive.field("trigger", shape.trigger);
    archive.field("one_way", shape.one_way);
    archive.field("category", shape.category);
    archive.field("mask", shape.mask);
    archive.field("group", shape.group);
    archive.field("hits", shape.hits);
    archive.field("name", shape.name);
}

}  // namespace

std::uint64_t digest_of_shape(RigidShape shape) {
    Hasher hasher;
    Archive archive(hasher);
    describe_shape(archive, shape);
    return hasher.hash.value();
}

bool RigidBodies::is_untouched() { return solver.serials == 0 && solver.gravity() == Solver::first_gravity; }

std::uint64_t RigidBodies::serial_of(Thing kind, Id id) const {
    if (kind == Thing::joint) {
        return solver.joints.find(id) ? solver.joints[id].serial : 0;
    }
    return exists(id) ? solver.bodies[id].serial - first_rigid_serial : 0;
}

std::vector<Listed> RigidBodies::list(Thing kind) {
    std::vector<Listed> all;
    const auto note = [&](Id id, const auto& row) { all.push_back({id, serial_of(kind, id), row.origin}); };
    kind == Thing::joint ? solver.joints.for_each(note) : solver.bodies.for_each(note);
    sort_compactly(all, {}, &Listed::serial);
    return all;
}

void RigidBodies::describe_body(Archive& archive, Id id) {
    RigidBodyRow& row = solver.bodies[id];
    inspect(archive, "shapes", row.shapes->digest);
    std::shared_ptr<const BodyShapes> shapes = row.shapes;
    bool is_level = row.is_level;
    archive.field("is_level", is_level);
    if (walk_of(archive).save) {
        std::vector<RigidShape> given;
        std::ranges::transform(shapes->list, std::back_inserter(given), &BodyShapes::Shape::given);
        transfer_each(archive, "shapes", given, [&](RigidShape& shape) { describe_shape(archive, shape); });
        require_loaded(archive, "shapes", !is_level || given.size() == 1);
        if (is_loading(archive)) {
            shapes = is_level ? material_of(given.front()) : prepare(given);
            withdraw(id);
        }
    }
    solver.describe_body(archive, id, shapes, is_level);
    const SpriteRef former = is_loading(archive) ? world_.find_sprite(row.sprite) : SpriteRef{};
    if (former && former.extended().rigid == id) {
        former.extended().rigid = {};
    }
    transfer_sprite_link(archive, "sprite", world_, row.sprite);
    if (const SpriteRef sprite = is_loading(archive) ? world_.find_sprite(row.sprite) : SpriteRef{}) {
        sprite.extended().rigid = id;
    }
}

void RigidBodies::describe_own(Archive& archive) {
    Vec2 gravity = is_loading(archive) ? Solver::first_gravity : solver.gravity();
    archive.field("gravity", gravity);
    if (is_loading(archive)) {
        solver.set_gravity(gravity);
    }
}

void RigidBodies::describe(Archive& archive) {
    describe_own(archive);
    for (const Thing kind : {Thing::body, Thing::joint}) {
        std::vector<Listed> all = list(kind);
        transfer_each(archive, kind == Thing::body ? "bodies" : "joints", all, [&](const Listed& one) {
            label_thing(archive, one.serial, one.origin);
            kind == Thing::body ? describe_body(archive, one.id)
                                : void(solver.describe_joint(archive, one.id));
        });
    }
    solver.describe_progress(
        archive, [&](std::vector<Touching>& list) { world_.collisions().describe_contacts(archive, list); });
}

void RigidBodies::begin_load(Archive& archive) { describe_own(archive); }

Id RigidBodies::load(Archive& archive, Thing kind, const Listed& thing) {
    if (kind == Thing::joint) {
        const Id id = solver.describe_joint(archive, thing.id);
        if (id != Id{}) {
            solver.joints[id].serial = thing.serial;
            solver.joints[id].origin = thing.origin;
        }
        return id;
    }
    const Id id = exists(thing.id) ? thing.id : solver.add_body({.kind = BodyKind::fixed}, prepare({}));
    solver.bodies[id].serial = first_rigid_serial + thing.serial;
    solver.bodies[id].origin = thing.origin;
    describe_body(archive, id);
    return id;
}

void RigidBodies::finish_load(Archive& archive, const std::vector<std::pair<Thing, Id>>& unknown) {
    solver.describe_progress(
        archive, [&](std::vector<Touching>& list) { world_.collisions().describe_contacts(archive, list); });
    for (const auto& [kind, id] : unknown) {
        solver.renumber(kind, id);
    }
    placed_ = false;
    world_.collisions().forget_addresses();
}

void RigidBodies::remove_thing(Thing kind, Id id) {
    if (serial_of(kind, id) != 0) {
        kind == Thing::joint ? solver.remove_joint(id) : remove(id);
    }
}

}  // namespace tethys::detail
