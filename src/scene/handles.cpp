// How a hash and a save know the things of a scene that handles name.

#include "scene/scene_state.hpp"
#include "world/sprites/sprite_fields.hpp"

namespace tethys {

using namespace detail;

namespace {

void transfer_drawing(Archive& archive, DrawingHandle& handle) {
    const DrawingRow* const row = handle.owner ? handle.owner->rows.find(handle.id) : nullptr;
    transfer_handle(archive, Thing::drawing, handle, row ? row->sequence : 0);
}

}  // namespace

void transfer(Archive& archive, Sprite& sprite) {
    SceneHandle& handle = inside_of(sprite);
    transfer_handle(archive, Thing::sprite, handle,
                    handle.owner ? serial_of_sprite(*handle.owner, handle.id) : 0);
}

void transfer(Archive& archive, Layer& layer) {
    SceneHandle& handle = inside_of(layer);
    const LayerRow* const row = handle.owner ? handle.owner->layer_rows.find(handle.id) : nullptr;
    transfer_handle(archive, Thing::layer, handle, row ? row->sequence : 0);
}

void transfer(Archive& archive, Animator& animator) {
    if (keep_whole(archive, animator)) {
        return;
    }
    const auto [scene, id] = inside_of(animator);
    const AnimatorRow* const row = scene ? scene->animators.find(id) : nullptr;
    std::optional<Cell> cell = row ? row->cell : std::nullopt;
    archive.field("cell", cell);
    const Id nobody = id == Id{} ? id : Id{~0U, 1};
    const Id owner_id = row ? row->owner : nobody;
    const auto owner = [&]<class Owner>(Owner found) {
        found = scene ? handle_in<Owner>(*scene, owner_id) : found;
        archive.field({}, found);
        return found;
    };
    const Layer layer = cell ? owner(Layer()) : Layer();
    const Sprite sprite = cell ? Sprite() : owner(Sprite());
    if (!is_loading(archive)) {
        return;
    }
    if (layer.exists() || sprite.exists()) {
        animator = cell ? layer.animator(*cell) : sprite.animator();
    } else {
        inside_of(animator) = {cell ? inside_of(layer).owner : inside_of(sprite).owner, {~0U, 1}};
    }
}

void transfer(Archive& archive, RigidBody& body) {
    SceneHandle& handle = inside_of(body);
    transfer_handle(archive, Thing::body, handle,
                    body.exists() ? handle.owner->rigid->serial_of(Thing::body, handle.id) : 0);
}

void transfer(Archive& archive, Joint& joint) {
    SceneHandle& handle = inside_of(joint);
    const RigidSystem* const rigid = handle.owner ? handle.owner->rigid.get() : nullptr;
    transfer_handle(archive, Thing::joint, handle, rigid ? rigid->serial_of(Thing::joint, handle.id) : 0);
}

void transfer(Archive& archive, Crowd& crowd) {
    SceneHandle& handle = inside_of(crowd);
    const Wayfinding* const crowds = handle.owner ? handle.owner->wayfinding.get() : nullptr;
    transfer_handle(archive, Thing::crowd, handle, crowds ? crowds->serial_of(Thing::crowd, handle.id) : 0);
}

void transfer(Archive& archive, Drawing& drawing) { transfer_drawing(archive, inside_of(drawing)); }
void transfer(Archive& archive, Drawings& drawings) { transfer_drawing(archive, inside_of(drawings)); }

}  // namespace tethys
