#include <algorithm>

#include <fmt/core.h>

#include "core/first_failure.hpp"
#include "objects/object_world.hpp"

namespace tethys {

namespace detail {

ObjectRow& row_of(const GameObject& object) {
    const auto& [world, id] = inside_of(object);
    ObjectRow* const row = world ? world->object_rows.find(id) : nullptr;
    if (row == nullptr) {
        throw Error(
            ErrorCode::stale_handle,
            std::string("this game object is gone, or was never found: check exists() first") +
                (world && world->snapshots_keep_components ? ". If its own Timer or Connection has outlived "
                                                             "it, name that in its component's transfer"
                                                           : ""));
    }
    return *row;
}

Component& attach_component(std::vector<std::shared_ptr<Component>>& components, std::string_view object_id,
                            std::string id, std::unique_ptr<Component> component) {
    check_address_part(id, "a component's id");
    if (!component) {
        throw Error(ErrorCode::invalid_argument, fmt::format(R"(the component "{}" is null)", id));
    }
    if (std::ranges::count(components, id, &Component::id) > 0) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format(R"(the object "{}" already has a component "{}": give another id)", object_id, id));
    }
    inside_of(*component).id = std::move(id);
    return *components.emplace_back(std::move(component));
}

ObjectWorld::SpriteKey ObjectWorld::key_of(const Sprite& sprite) {
    const auto& [scene, id] = inside_of(sprite);
    return {scene.get(), id.index, id.generation};
}

Id ObjectWorld::owner_of(const Sprite& sprite) const {
    const auto found = owners_.find(key_of(sprite));
    return found == owners_.end() ? Id{} : found->second;
}

void ObjectWorld::doom(ObjectRow& object) {
    if (std::exchange(object.doomed, true)) {
        return;
    }
    const CollectionRow& collection = collection_rows[object.collection];
    indexes_of(collection).by_id.erase(object.id);
    indexes_of(collection).by_type.erase({object.type, object.serial});
    note_membership();
    doomed.push_back(object.self);
    doomed_addresses.insert(collection.name + ":/" + object.id);
    for (const auto& component : object.components) {
        component->release_input_focus();
    }
    if (object.sprite.exists()) {
        object.sprite.remove_collider();
        object.sprite.set_visible(false);
    }
}

void ObjectWorld::give_sprite(ObjectRow& object, const Sprite& next) {
    if (owner_of(object.sprite) == object.self) {
        owners_.erase(key_of(object.sprite));
    }
    object.sprite = next;
    if (object.sprite.exists()) {
        if (ObjectRow* const former =
                object_rows.find(std::exchange(owners_[key_of(object.sprite)], object.self))) {
            former->sprite = {};
        }
    }
    note_membership();
}

void ObjectWorld::initialize(ObjectRow& object, std::vector<Id>* spawned) {
    constexpr int deepest = 32;
    if (spawn_depth_ >= deepest) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("objects spawn each other in their init more than {} deep, at \"{}\"",
                                deepest, object.id));
    }
    const auto leave = [this, outer = spawned_](int* counted) {
        --*counted;
        spawned_ = outer;
    };
    const std::unique_ptr<int, decltype(leave)> inside(&++spawn_depth_, leave);
    spawned_ = spawned ? spawned : spawned_;
    // What comes with a later component is made in play. An object with no prefab starts with its first.
    const bool starts = !object.components.empty() && !std::exchange(object.started, true);
    const Making making(static_cast<std::uint32_t>(object.serial), starts ? &object.made : nullptr);
    for (std::size_t index = 0; index < object.components.size() && !object.doomed; ++index) {
        if (Component& component = *object.components[index];
            !std::exchange(inside_of(component).initialized, true)) {
            indexes_of(collection_rows[object.collection])
                .roster.enrol({&component, &object, {object.serial, index}});
            note_membership();
            component.init();
        }
    }
    if (starts && object.sprite.exists()) {
        object.birthplace = object.sprite.position();
    }
}

Component& ObjectWorld::add_component(const GameObject& object, const ComponentDefinition& definition) const {
    const auto maker = component_types->find(definition.type);
    if (maker == component_types->end()) {
        throw Error(ErrorCode::not_found, "there is no type of component \"" + definition.type + "\"");
    }
    std::unique_ptr<Component> made = Objects::ComponentMaker(maker->second)(definition.settings);
    if (made) {
        inside_of(*made).type = definition.type;
        inside_of(*made).settings = definition.settings;
    }
    return object.add_component(definition.id.empty() ? definition.type : definition.id, std::move(made));
}

void ObjectWorld::remove_component(Id object, Component& component) {
    component.release_input_focus();
    if (ObjectRow* const row = object_rows.find(object);
        row != nullptr && std::exchange(inside_of(component).initialized, false)) {
        // It may be the one that is running, so it lasts until the post-update.
        const auto own = std::ranges::find(row->components, &component, &std::shared_ptr<Component>::get);
        retired_.push_back(*own);
        row->components.erase(own);
        rebuild_indexes();
        note_membership();
        component.final();
    }
}

void ObjectWorld::end_now(Id object) {
    ObjectRow& row = object_rows[object];
    FirstFailure outcome;
    // By index, as one may add another.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t place = 0; place < row.components.size(); ++place) {
        if (Component& component = *row.components[place];
            std::exchange(inside_of(component).initialized, false)) {
            outcome.attempt([&] { component.final(); });
        }
    }
    row.ended = true;
    outcome.rethrow();
}

}  // namespace detail

using detail::row_of;

bool GameObject::exists() const {
    const detail::ObjectRow* const row =
        inside_.owner ? inside_.owner->object_rows.find(inside_.id) : nullptr;
    return row != nullptr && !row->doomed;
}

void GameObject::remove() const {
    if (exists()) {
        inside_.owner->doom(row_of(*this));
    }
}

const std::string& GameObject::id() const { return row_of(*this).id; }
std::string GameObject::address() const { return collection().name() + ":/" + id(); }
Collection GameObject::collection() const {
    return detail::make_handle<Collection>(inside_.owner, row_of(*this).collection);
}
const std::string& GameObject::type() const { return row_of(*this).type; }
Properties& GameObject::properties() const { return row_of(*this).properties; }
const Marker& GameObject::marker() const { return row_of(*this).marker; }
Sprite GameObject::sprite() const { return row_of(*this).sprite; }

void GameObject::set_sprite(const Sprite& sprite) const {
    detail::ObjectRow& row = row_of(*this);
    inside_.owner->give_sprite(row, sprite);
}

Component& GameObject::add_component(std::string id, std::unique_ptr<Component> component) const {
    detail::ObjectRow& row = row_of(*this);
    Component& added = detail::attach_component(row.components, row.id, std::move(id), std::move(component));
    inside_of(added).object = *this;
    inside_of(added).late = row.started && !detail::Making::is_by(static_cast<std::uint32_t>(row.serial));
    inside_.owner->initialize(row);
    return added;
}

Component& GameObject::component(std::string_view id) const {
    const auto& components = row_of(*this).components;
    const auto found = std::ranges::find(components, id, &Component::id);
    if (found == components.end()) {
        throw Error(ErrorCode::not_found, fmt::format("{} has no component \"{}\"", address(), id));
    }
    return **found;
}

void Component::post(std::string_view address, Message message) const {
    row_of(object());
    inside_of(object()).owner->post_office.post(this, address, std::move(message));
}

void Component::acquire_input_focus() {
    if (!row_of(object()).doomed) {
        inside_.focus = inside_of(object()).owner->input.actions().acquire_focus(
            [this](const ActionEvent& event) { return object().collection().enabled() && on_input(event); });
    }
}

GameObject Objects::owner_of(const Sprite& sprite) const {
    return world_.handle_of<GameObject>(world_.owner_of(sprite));
}

}  // namespace tethys
