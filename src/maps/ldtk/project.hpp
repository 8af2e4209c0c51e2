#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/core/geometry.hpp>

#include "core/json_field.hpp"
#include "maps/allowances.hpp"

namespace tethys::detail::ldtk {

/// Positions and sizes, in pixels either way. Within this a float is exact.
inline constexpr int farthest = 1 << 23;

struct Level {
    /// As the project has it, which may be without its layers.
    JsonField json;
    std::string name;
    /// For `load_map`.
    std::string path;
    /// In its world.
    PixelRect area;
    int depth = 0;
    std::size_t world = 0;
};

/// A .ldtk file: its worlds and levels, and its definitions by their ids.
class Project {
public:
    Project(const Mounts& mounts, std::string path, Allowances& allowances);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;
    ~Project() = default;

    JsonField root() const { return {json_, file_}; }

    /// Of all its worlds, in the file's order.
    const std::vector<Level>& levels() const { return levels_; }
    /// Null if there is none.
    const Level* level_with_id(const std::string& iid) const;

    struct Choice {
        std::vector<const Level*> levels;
        bool is_world = false;
    };

    /// What follows the "#" of a path: a level, a world, or "world/level". Nothing is the first world.
    Choice choose(std::string_view name) const;

    /// The levels that touch it, each with the way to it.
    std::vector<std::pair<const Level*, std::string>> neighbours_of(const Level& level) const;

    /// The one in `defs[kind]` that the field `uid` names.
    JsonField definition(const char* kind, const JsonField& uid) const;

    bool has_tileset(const std::string& name) const { return tileset_names_.contains(name); }

    /// The path in the mounts that a reference means.
    std::string resolve(const std::string& reference) const;
    /// The same, which throws if there is no such file.
    std::string find_file(const JsonField& reference) const;

    /// Calls `read` with all of a level, which may lie in a file of its own.
    void with_contents(const Level& level, const std::function<void(const JsonField&)>& read);

    /// On disk, all that have been read.
    std::set<std::string> files;

private:
    Json parse(const std::string& path, const std::string& file);
    void add_world(const JsonField& world, bool is_named);

    const Mounts& mounts_;
    Allowances& allowances_;
    std::string path_;
    std::string file_;
    Json json_;
    struct World {
        std::string name;
        std::string layout;
    };
    std::vector<World> worlds_;
    std::vector<Level> levels_;
    std::map<std::string, std::size_t> levels_by_id_;
    std::map<std::pair<std::string_view, int>, JsonField> definitions_;
    std::set<std::string> tileset_names_;
};

}  // namespace tethys::detail::ldtk
