#include "saving/save_writer.hpp"

#include "view/view_state.hpp"

namespace tethys::detail {

void SaveWriter::confine_to(const Scene& scene, SceneParts parts) {
    number_of(state_of(scene));
    confined_ = parts;
}

std::int64_t SaveWriter::number_of(const SceneState& scene) {
    if (const auto known = numbers_.find(&scene); known != numbers_.end() || confined_ || scene.shares == 0) {
        return known == numbers_.end() ? 0 : known->second;
    }
    inside_of(scenes_.emplace_back()) = SceneShare(const_cast<SceneState&>(scene).shared_from_this());
    return numbers_[&scene] = std::ssize(scenes_);
}

std::int64_t SaveWriter::number_of(const DrawingSet& drawings) {
    if (drawings.scene != nullptr) {
        return number_of(*drawings.scene);
    }
    for (std::size_t index = 0; services.views != nullptr && index < services.views->size(); ++index) {
        if (inside_of((*services.views)[index])->drawings.get() == &drawings) {
            return -1 - static_cast<std::int64_t>(index);
        }
    }
    return 0;
}

void SaveWriter::refer(Archive& to, Thing kind, RowOf<void>& handle, std::uint64_t serial) {
    if (!handle.owner || serial == 0) {
        label(to, "gone", handle.owner != nullptr);
        return;
    }
    label(to, "serial", serial);
    if (kind == Thing::drawing) {
        label(to, "of", number_of(*static_cast<const DrawingSet*>(handle.owner.get())));
    } else if (kind < Thing::collection) {
        label(to, "of", number_of(*static_cast<const SceneState*>(handle.owner.get())));
    } else if (kind == Thing::object && confined_) {
        // It may not be in this save.
        const ObjectRow& object = services.objects.object_rows[handle.id];
        label(to, "in", services.objects.collection_rows[object.collection].name);
        label(to, "id", object.id);
    }
}

void SaveWriter::write_scenes() {
    const FieldGroup list(archive, "scenes");
    // By index, as one may name another.
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
        const FieldGroup item(archive, index);
        describe_scene(archive, state_of(scenes_[index]), confined_.value_or(SceneParts{}));
    }
}

}  // namespace tethys::detail
