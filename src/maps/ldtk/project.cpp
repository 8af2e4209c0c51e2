#include "maps/ldtk/project.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "assets/files.hpp"
#include "core/text.hpp"

namespace tethys::detail::ldtk {
namespace {

int uid_of(const JsonField& uid) { return uid.whole(0, std::numeric_limits<int>::max()); }

std::string direction_of(const std::string& code) {
    using Names = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Names, 11> names{{{"n", "north"},
                                           {"s", "south"},
                                           {"w", "west"},
                                           {"e", "east"},
                                           {"nw", "northwest"},
                                           {"ne", "northeast"},
                                           {"sw", "southwest"},
                                           {"se", "southeast"},
                                           {"<", "below"},
                                           {">", "above"},
                                           {"o", "overlap"}}};
    const auto found = std::ranges::find(names, code, &Names::first);
    return found == names.end() ? code : std::string(found->second);
}

}  // namespace

Project::Project(const Mounts& mounts, std::string path, Allowances& allowances)
    : mounts_(mounts),
      allowances_(allowances),
      path_(std::move(path)),
      file_(mounts.locate(path_)),
      json_(parse(path_, file_)) {
    if (!root()["jsonVersion"] || !root()["defs"]) {
        root().fail(R"(is not an LDtk project: it has no "jsonVersion" or no "defs")");
    }
    if (const JsonField version = root()["jsonVersion"]; version.text().starts_with("0.")) {
        version.fail(fmt::format("is of LDtk {:.20}; open it in 1.0 or later, and save it", version.text()),
                     ErrorCode::unsupported);
    }
    for (const char* const kind : {"layers", "entities", "tilesets"}) {
        for (const JsonField& definition : root()["defs"][kind].items()) {
            definitions_.emplace(std::pair<std::string_view, int>(kind, uid_of(definition["uid"])),
                                 definition);
        }
    }
    for (const JsonField& tileset : root()["defs"]["tilesets"].items()) {
        tileset_names_.insert(tileset["identifier"].text_or(""));
    }
    const std::vector<JsonField> worlds = root()["worlds"].items();
    for (const JsonField& world : worlds.empty() ? std::vector{root()} : worlds) {
        add_world(world, worlds.size() > 1);
    }
    if (levels_.empty()) {
        root().fail("has no levels");
    }
}

Json Project::parse(const std::string& path, const std::string& file) {
    constexpr std::size_t most_values = 8'000'000;
    const std::string text = mounts_.read(path);
    files.insert(file);
    const Json none;
    allowances_.ldtk_text.spend(JsonField(none, file), std::ssize(text));
    return parse_json_up_to(text, file, most_values);
}

void Project::add_world(const JsonField& world, bool is_named) {
    const World& added = worlds_.emplace_back(
        World{world["identifier"].text_or("World"), world["worldLayout"].text_or("Free")});
    const bool in_row = added.layout == "LinearHorizontal";
    const bool in_column = added.layout == "LinearVertical";
    int reached = 0;
    for (const JsonField& level : world["levels"].items()) {
        allowances_.files.spend(level, 1);
        PixelRect area{level["worldX"].whole(-farthest, farthest, 0),
                       level["worldY"].whole(-farthest, farthest, 0), level["pxWid"].whole(1, farthest),
                       level["pxHei"].whole(1, farthest)};
        // They have no places of their own, and lie edge to edge.
        if (in_row || in_column) {
            area.x = in_row ? reached : 0;
            area.y = in_row ? 0 : reached;
            reached += in_row ? area.width : area.height;
            if (reached > farthest) {
                level.fail(fmt::format("takes its world past {} pixels, which is the limit", farthest),
                           ErrorCode::limit_exceeded);
            }
        }
        const std::string& name = level["identifier"].text();
        levels_by_id_.emplace(level["iid"].text_or(""), levels_.size());
        levels_.push_back(
            {level, name,
             fmt::format("{}#{:.256}{}{}", path_, is_named ? added.name : "", is_named ? "/" : "", name),
             area, level["worldDepth"].whole(-farthest, farthest, 0), worlds_.size() - 1});
    }
}

const Level* Project::level_with_id(const std::string& iid) const {
    const auto found = levels_by_id_.find(iid);
    return found == levels_by_id_.end() ? nullptr : &levels_[found->second];
}

Project::Choice Project::choose(std::string_view name) const {
    const auto world = name.empty() ? worlds_.begin() + static_cast<std::ptrdiff_t>(levels_.front().world)
                                    : std::ranges::find(worlds_, name, &World::name);
    Choice by_name;
    Choice by_world{.levels = {}, .is_world = true};
    std::vector<std::string> known;
    for (const Level& level : levels_) {
        if (level.name == name || fmt::format("{:.256}/{}", worlds_[level.world].name, level.name) == name) {
            by_name.levels.push_back(&level);
        }
        if (std::cmp_equal(level.world, world - worlds_.begin())) {
            by_world.levels.push_back(&level);
        }
        known.push_back(level.name);
    }
    if (by_name.levels.size() > 1) {
        throw Error(ErrorCode::ambiguous, {file_},
                    by_name.levels[0]->world == by_name.levels[1]->world
                        ? fmt::format(R"(has several levels "{}" in one world; rename one)", name)
                        : fmt::format(R"(has several levels "{0}"; name one as "WORLD/{0}")", name));
    }
    if (by_name.levels.empty() && by_world.levels.empty()) {
        throw Error(ErrorCode::not_found, {file_},
                    fmt::format("has no level \"{}\"{}", name, suggest(name, known)));
    }
    return by_name.levels.empty() ? by_world : by_name;
}

std::vector<std::pair<const Level*, std::string>> Project::neighbours_of(const Level& level) const {
    std::vector<std::pair<const Level*, std::string>> found;
    if (const std::string& layout = worlds_[level.world].layout; layout.starts_with("Linear")) {
        const bool in_row = layout == "LinearHorizontal";
        if (&level != &levels_.front() && (&level - 1)->world == level.world) {
            found.emplace_back(&level - 1, in_row ? "west" : "north");
        }
        if (&level != &levels_.back() && (&level + 1)->world == level.world) {
            found.emplace_back(&level + 1, in_row ? "east" : "south");
        }
        return found;
    }
    for (const JsonField& neighbour : level.json["__neighbours"].items()) {
        if (const Level* const other = level_with_id(neighbour["levelIid"].text())) {
            found.emplace_back(other, direction_of(neighbour["dir"].text()));
        }
    }
    return found;
}

JsonField Project::definition(const char* kind, const JsonField& uid) const {
    const auto found = definitions_.find({kind, uid_of(uid)});
    if (found == definitions_.end()) {
        uid.fail(fmt::format(R"("{}" is {}, and none of the project's {} has that uid)", uid.key(),
                             uid_of(uid), kind));
    }
    return found->second;
}

std::string Project::resolve(const std::string& reference) const {
    return resolve_reference(path_, reference);
}

std::string Project::find_file(const JsonField& reference) const {
    allowances_.files.spend(reference, 1);
    if (reference.text().empty() || reference.text().size() > 4096) {
        reference.fail_kind("the name of a file");
    }
    std::string path = resolve(reference.text());
    if (!mounts_.find(path)) {
        reference.fail(fmt::format("needs \"{}\", which does not exist (looked in {})", reference.text(),
                                   mounts_.searched_folders(path)),
                       ErrorCode::not_found);
    }
    return path;
}

void Project::with_contents(const Level& level, const std::function<void(const JsonField&)>& read) {
    if (level.json["layerInstances"] || !level.json["externalRelPath"]) {
        read(level.json);
        return;
    }
    const std::string path = find_file(level.json["externalRelPath"]);
    const std::string file = mounts_.locate(path);
    const Json contents = parse(path, file);
    read({contents, file});
}

}  // namespace tethys::detail::ldtk
