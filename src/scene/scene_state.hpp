#pragma once

#include <atomic>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <tethys/scene/scene.hpp>

#include "scene/drawings/drawing_set.hpp"
#include "scene/map_origin.hpp"
#include "scene/terrain_brush.hpp"
#include "world/world.hpp"

namespace tethys {
void transfer(Archive& archive, RigidWorld& world);
void transfer(Archive& archive, SceneEvents& events);
}  // namespace tethys

namespace tethys::detail {

/// What a layer has besides its row.
struct LayerSide {
    LayerEvents events;
    Effects effects;
    /// The root of its drawings.
    Id drawings;
    /// The revision of the effects when the scene last redrew for them.
    std::uint64_t effects_revision = 0;

    void transfer(Archive& archive);
};

struct SpriteSide {
    SpriteEvents events;
    /// Those that are attached to it. Some may have gone.
    std::vector<Drawing> drawings;

    void transfer(Archive& archive);
};

struct BodySide {
    RigidBodyEvents events;

    void transfer(Archive& archive);
};

struct AnimatorSide {
    AnimatorEvents events;

    void transfer(Archive& archive);
};

/// A scene's markers, and what finds them quickly.
class Markers {
public:
    const std::deque<Marker>& all() const { return *markers_; }

    void add(Marker marker);
    /// These two are for a load.
    void replace_from(std::size_t first, std::deque<Marker> rest);
    void set_handles(std::size_t index, const Sprite& sprite, const TextBlock& text_block);
    /// The first, or null.
    const Marker* find(int id) const;
    const Marker* find(std::string_view name) const;
    std::vector<Marker> of_type(std::string_view type) const;

    void transfer(Archive& archive);

private:
    void enter(const Marker& marker);
    void index_all();

    SeldomChanged<std::deque<Marker>> markers_;
    std::map<int, const Marker*> by_id_;
    std::map<std::string_view, const Marker*> by_name_;
    std::multimap<std::string_view, const Marker*> by_type_;
};

/// What the views that show a scene have derived from it. The scene only keeps it, so that they end together.
class ViewCache {
public:
    virtual ~ViewCache() = default;

    /// In each step. It lets go of what is no longer of use.
    virtual void age(const World& world) = 0;
};

class Navigator;

/// A scene's crowds, and the searches that are spread over its steps.
class Wayfinding : public SavedSystem {
public:
    /// Before the sprites move. It may run game code.
    virtual void step(Seconds time) = 0;
};

/// A world, with the handlers of its events and all else that holds handles.
struct SceneState : World, std::enable_shared_from_this<SceneState> {
    SceneState();
    ~SceneState();

    /// Derived, and in no snapshot. Null until something has looked.
    mutable std::shared_ptr<class Sight> sight;

    const std::shared_ptr<DrawingSet> drawings = std::make_shared<DrawingSet>(this);
    SideTable<LayerSide> layer_sides;
    SideTable<SpriteSide> sprite_sides;
    SideTable<AnimatorSide> animator_sides;
    SideTable<BodySide> body_sides;
    SceneEvents events;
    RigidWorld physics{*this};
    OptionalPart<Wayfinding> wayfinding;

    Markers markers;
    SeldomChanged<std::vector<TerrainBrush>> terrain_sets;
    SeldomChanged<MapOrigin> origin;
    std::string map;
    std::string type;
    Properties properties;
    Origin made_by = Making::next(Thing::scene);

    // No snapshot has the rest.

    /// How many copies of the `Scene` there are.
    std::atomic<int> shares = 0;
    /// A scene ends in a destructor, so what its last handlers throw goes here, or else to standard error.
    std::function<bool(std::exception_ptr)> report_failure;
    /// For the log of an engine that runs it.
    std::vector<std::string> warnings;
    mutable std::unique_ptr<ViewCache> view_cache;
    /// It is made when it is first needed.
    std::shared_ptr<Navigator> navigator;
    /// It stands in for its collisions in a hash, while it has none.
    std::unique_ptr<Collisions> no_collisions;
    /// For `note_shared`.
    std::size_t number_in_walk = 0;
    /// A load has cut short the step under way, of which nothing more is done or told.
    bool step_abandoned = false;
    /// While the events of contacts are being raised: those of the step before.
    const std::vector<Touching>* earlier_contacts = nullptr;
    /// Only their memory lasts.
    std::vector<Id> eventful_sprites;
    std::vector<Touching> spare_contacts;
    /// The solver's contacts in this step, and those of rigid bodies' triggers with other bodies.
    std::vector<RigidTouching> rigid_contacts;
    std::vector<RigidTouching> sensed_contacts;

    /// Raises one of a sprite's events, if it has handlers. The sprite must exist.
    template <class Event, class... Arguments>
    void tell(Id sprite, Event SpriteEvents::* event, const Arguments&... arguments) const {
        if (const SpriteSide* const side = sprite_sides.find(sprite)) {
            (side->events.*event).emit(arguments...);
        }
    }

    /// It gives the body's handlers, to be let go last: their captures may run game code.
    std::shared_ptr<void> remove_body(Id body);
    /// These two raise no event.
    void remove_layer(LayerRow& layer);
    void remove_sprite(const SpriteRef& sprite);

    /// Its collisions. A scene that has none is given them only by a load, and is otherwise described as if
    /// it had.
    Collisions& collisions_for(Archive& archive);

    /// Announces the end, and frees the contents, which makes every handle stale.
    void dispose() noexcept;

    void transfer(Archive& archive);
};

using SceneHandle = RowOf<SceneState>;

inline SceneState& state_of(const Scene& scene) { return *inside_of(scene); }

template <class Public>
Public handle_in(SceneState& scene, Id id) {
    return make_handle<Public>(scene.shared_from_this(), id);
}

[[noreturn]] void throw_stale_sprite(const SceneHandle& sprite);

/// These throw if the handle is stale.
inline SpriteRef sprite_of(const SceneHandle& handle) {
    const SpriteRef sprite = handle.owner ? handle.owner->find_sprite(handle.id) : SpriteRef{};
    if (!sprite) {
        throw_stale_sprite(handle);
    }
    return sprite;
}
LayerRow& layer_of(const SceneHandle& layer);
RigidSystem& system_of(const RigidBody& body);

/// The contacts whose entry has been raised, and whose exit has not, even in the middle of their events.
std::vector<Touching> lasting_contacts(SceneState& scene);

/// These two are null unless the program uses rigid bodies or crowds, so that a load links neither.
struct OptionalSystems {
    static inline SavedSystem& (*start_rigid_bodies)(SceneState&) = nullptr;
    static inline SavedSystem& (*start_wayfinding)(SceneState&) = nullptr;
};

/// Throws unless that grid can repeat in that way.
void check_wrapping(const Grid& grid, Wrapping wrapping);

}  // namespace tethys::detail
