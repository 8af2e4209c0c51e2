#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/scene.hpp>

#include "maps/allowances.hpp"
#include "maps/formats.hpp"
#include "maps/tiled/document.hpp"
#include "maps/tiled/limits.hpp"
#include "maps/tiled/project.hpp"

namespace tethys::detail::tiled {

struct Tileset;
struct Template;

/// What the readers share while one map or world goes into a scene.
class Loader : public Troubles {
public:
    /// With `findings`, a problem is noted there and the reading goes on.
    Loader(ResourceCache& cache, Findings* findings) : Troubles(findings), cache_(cache) {}

    Scene scene;
    MapUse use = MapUse::game;
    Allowances allowances;
    Project project;

    /// By their files. A tileset that could not be read is null.
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets;
    std::map<std::string, std::shared_ptr<Template>> templates;
    /// For each kind of tile that has a class, its properties without the defaults of that.
    std::map<std::uint32_t, Properties> set_on_tiles;
    /// On disk, all that have been opened.
    std::set<std::string> documents;

    const Mounts& mounts() const { return cache_.mounts(); }
    Font font(std::string_view path) { return Font::load(cache_, path); }

    struct File {
        /// In the mounts.
        std::string path;
        std::string on_disk;
    };

    /// The file that an attribute of `element` names. If there is none, the error says that `user` needs it.
    const File& find_file(const Element& user, const Element& element, const char* attribute);

    /// Reads a file that `user` needs, which must hold that kind of thing.
    std::unique_ptr<Document> open(const Element& user, const std::string& path, std::string_view kind);

    /// The picture that an <image> names or holds.
    Image image(const Element& user, const Element& image);

private:
    void spend_pixels(const Element& user, std::string_view bytes);

    ResourceCache& cache_;
    /// By the file that names it and the name, as a map may name one template a hundred thousand times.
    std::map<std::pair<std::string, std::string>, File> files_;
    std::map<std::pair<std::string, Pixel>, Image> images_;
};

}  // namespace tethys::detail::tiled
