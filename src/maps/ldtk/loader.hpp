#pragma once

#include <map>
#include <set>
#include <string>

#include "maps/formats.hpp"
#include "maps/ldtk/project.hpp"

namespace tethys::detail::ldtk {

/// A tileset whose tiles have been defined in the scene, with consecutive ids.
struct Tileset {
    std::string name;
    /// Empty for the icons that are built into the editor.
    Image picture{};
    int side = 0;
    Tile first{};
    int count = 0;
};

/// What the readers share while levels go into one scene.
class Loader : public Troubles {
public:
    Loader(ResourceCache& cache, Project& read, Allowances& limits, Findings* findings)
        : Troubles(findings), project(read), allowances(limits), cache_(cache) {}

    Project& project;
    Allowances& allowances;
    Scene scene;
    /// The scene is to look as the PNG that LDtk exports for a level.
    bool as_exported = false;
    bool has_parallax = true;

    /// The picture that a field names.
    Image image(const JsonField& reference);

    /// The one that a field names by its uid.
    const Tileset& tileset(const JsonField& uid);

    /// A kind of tile that no tileset has. It is made once for each `name` and `id`, by which a reload knows
    /// it.
    Tile extra_tile(const JsonField& user, const std::string& name, int id,
                    const std::function<TileDefinition()>& make);

    Layer add_layer(const JsonField& user, LayerOptions options);

    /// That of the marker which an entity or a level becomes. It follows from the iid, so that it lasts
    /// through edits and a reference to another level can give it. If two in one load would have the same,
    /// one gives way.
    int marker_id(const std::string& iid);

    void meet_entity(const JsonField& iid);
    void expect_entity(const JsonField& iid) { expected_.emplace(iid.text(), iid.place()); }
    /// Once all levels have been read: a note for each reference that leads nowhere.
    void note_missing_entities();

private:
    Tile define(const JsonField& user, TileDefinition definition) const;
    void cut_tiles(const JsonField& definition, Tileset& tileset);

    ResourceCache& cache_;
    std::map<std::string, Image> images_;
    std::map<const Json*, Tileset> tilesets_;
    std::map<std::pair<std::string, int>, Tile> extra_tiles_;
    std::map<int, std::string> iids_;
    std::set<std::string> entities_;
    std::map<std::string, Place> expected_;
};

Color read_color(const JsonField& field);

/// "solid", "one_way" or "trigger", if `name` is one of those in any letter case. Otherwise empty.
std::string collision_mark_in(const std::string& name);

}  // namespace tethys::detail::ldtk
