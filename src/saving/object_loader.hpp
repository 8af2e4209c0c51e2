#pragma once

#include "objects/object_world.hpp"
#include "saving/insertions.hpp"

namespace tethys::detail {

class Loading;
class MapPatch;

/// An object's serial, as an `Origin` has it.
inline std::uint32_t as_maker(std::uint64_t serial) { return static_cast<std::uint32_t>(serial); }

/// Loads the collections and the objects of a save. A load of a scene's sprites has only the objects that own
/// those.
class ObjectLoader {
public:
    explicit ObjectLoader(Loading& loading) : loading_(loading) {}

    // A load is these, in order. Those of object_matching.cpp change nothing in the game.

    void read_lists();
    /// Finds the live ones that may stand for the saved.
    void match();
    /// Has the object of that saved serial made again. These two are true if that is news.
    bool give_up(std::uint32_t maker);
    bool give_up_those_without_their_scenes();
    /// For each saved collection that has a scene, its number, and that of the live one with its name.
    std::vector<std::pair<std::int64_t, Scene>> scenes_of_collections() const;

    /// Takes those out of play that stand for nothing.
    void set_aside();
    bool has_pending() const { return pending_ > 0; }
    /// Gives their state to those that are there.
    void read_components();
    /// Runs the `init` of each that is missing, and of each that a patch has added.
    void make_missing();
    /// Gives them all that the save has, but the state of their components.
    void finish();
    /// After that and the scenes.
    void follow_patch();
    void end_those_that_leave();
    /// Calls `on_load`.
    void announce(int version) const;

    Id find(Thing kind, std::uint64_t serial) const;
    const SavedThing* saved(Thing kind, std::uint64_t serial) const;
    Id find_by_name(std::string_view collection, std::string_view id) const;
    /// With the serial of the live object that stands for its maker.
    Origin as_live(Origin saved) const;
    /// By their saved serials, those that now make more or fewer of that kind. Only their counts are filled
    /// in.
    MadeByMakers makers_with_other_counts(Thing kind) const;
    /// If the live object for that saved one owns `sprite`, the serial of the sprite that it owns in the
    /// save.
    std::uint64_t serial_if_own_sprite(std::uint32_t maker, const Sprite& sprite) const;

private:
    ObjectWorld& world() const;
    /// The number of the scene that its marker's layer is in, or zero.
    static std::int64_t scene_of(const SavedThing& object);
    /// Null unless it was made from a marker of a map.
    const MapPatch* patch_of(const SavedThing& object) const;
    std::string type_of(const SavedThing& object) const;

    // object_matching.cpp
    struct Candidates;
    void pair(SavedThing& saved, Id live);
    void match_collections();
    /// True if it has been given a live one now.
    bool match_object(SavedThing& saved, const Candidates& candidates);
    /// `maker` has just spawned `live`, or is null for all the objects that the game has.
    void match_objects(const std::vector<Id>& live, const SavedThing* maker);
    /// Gives the places of the saved objects that this maker has spawned.
    std::vector<std::size_t> realign_children(std::uint32_t maker,
                                              const std::multimap<std::uint32_t, Id>& live_by_maker);
    /// The counts of the live maker that stands for that one. Null if none does yet.
    const ThingCounts* made_now(std::uint32_t maker) const;
    void note_if_unpatched(const SavedThing& saved);
    /// Its scene or its collection does.
    bool waits_for_a_maker(const SavedThing& object) const;
    bool is_added(const ObjectRow& live) const;

    // object_loader.cpp
    void drop_what_a_patch_has_removed();
    CollectionRow& collection_for(SavedThing& saved);
    Marker marker_for(const SavedThing& saved);
    void assemble(SavedThing& saved);
    void start(const SavedThing& saved);
    void add_late_components(const SavedThing& saved);
    void spawn_what_was_added(const SavedThing& collection);
    void finish_collections();
    void finish_object(const SavedThing& saved);

    Loading& loading_;
    SaveNode node_;
    SavedThings collections_;
    SavedThings objects_;
    /// The places of the objects.
    std::multimap<std::uint32_t, std::size_t> by_maker_;
    std::multimap<std::string_view, std::size_t> by_id_;
    std::size_t pending_ = 0;
    /// The live objects that stand for saved ones, by their generations.
    std::set<std::uint32_t> paired_;
    /// By how much a patch has moved each that play had not, by its serial.
    std::unordered_map<std::uint32_t, Vec2> shifts_;
    std::vector<Id> leaving_;
};

}  // namespace tethys::detail
