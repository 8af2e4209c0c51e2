#pragma once

#include <fmt/core.h>

#include <tethys/tiled/load_map.hpp>

#include "support/errors.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {

/// Projects whose levels are 2x2 cells of 2x2 pixels, with a tileset of four tiles: abcd, efgh, ijkl and m...
///
/// Each `more` is members that come last, and so override the usual ones. It starts with a comma.
struct Ldtk : testing::Test {
    Ldtk() {
        cache.mounts().mount(folder.path());
        picture("abef/cdgh/ijm./kl..").save_png(folder.path("maps/art/letters.png"));
    }

    static std::string tile(int id, int x, int y, const std::string& more = "") {
        return fmt::format(R"({{"t": {}, "px": [{}, {}], "f": 0{}}})", id, x, y, more);
    }

    static std::string layer(const std::string& name, const std::string& type, const std::string& more) {
        return fmt::format(
            R"({{"__identifier": "{}", "__type": "{}", "__gridSize": 2, "__cWid": 2, "__cHei": 2, "layerDefUid": {}{}}})",
            name, type, name == "Collisions" ? 3 : 2, more);
    }

    static std::string tiles(const std::string& listed, const std::string& more = "") {
        return layer("Ground", "Tiles", R"(, "__tilesetDefUid": 1, "gridTiles": [)" + listed + "]" + more);
    }

    static std::string entity(const std::string& iid, const std::string& more = "") {
        return fmt::format(
            R"({{"__identifier": "Chest", "iid": "{}", "defUid": 4, "px": [2, 4], "__pivot": [0.5, 1], "width": 4, "height": 2{}}})",
            iid, more);
    }

    static std::string entities(const std::string& listed) {
        return layer("Things", "Entities", R"(, "entityInstances": [)" + listed + "]");
    }

    static std::string level(const std::string& name, const std::string& layers,
                             const std::string& more = "") {
        return fmt::format(
            R"({{"identifier": "{0}", "iid": "{0}-id", "pxWid": 4, "pxHei": 4, "__bgColor": "#000000", "layerInstances": [{1}]{2}}})",
            name, layers, more);
    }

    void write(const std::string& levels, const std::string& more = "") const {
        folder.write("maps/game.ldtk", fmt::format(R"({{"jsonVersion": "1.5.3", "defs": {{
            "tilesets": [{{"uid": 1, "identifier": "Letters", "relPath": "art/letters.png", "tileGridSize": 2, "__cWid": 2, "__cHei": 2,
                "enumTags": [{{"enumValueId": "Solid", "tileIds": [1]}}], "customData": [{{"tileId": 1, "data": "hard"}}]}}],
            "layers": [{{"uid": 2, "identifier": "Ground", "intGridValues": [{{"value": 1, "identifier": "water", "color": "#0000ff"}}]{}}},
                {{"uid": 3, "identifier": "Collisions", "intGridValuesGroups": [{{"uid": 1, "identifier": "Trigger"}}], "intGridValues": [
                    {{"value": 1, "identifier": "dirt", "color": "#ffffff"}}, {{"value": 2, "identifier": "ladder", "color": "#ffffff", "groupUid": 1}}]}}],
            "entities": [{{"uid": 4, "renderMode": "Tile", "tileRenderMode": "{}"}}]}},
            "levels": [{}]{}}})",
                                                   ground_definition, tile_mode, levels, more));
    }

    Scene load(const std::string& layers, const std::string& more = "") {
        write(level("Cave", layers, more));
        return load_map(cache, "maps/game.ldtk#Cave");
    }

    static std::string shown(const Scene& scene, PixelRect area = {0, 0, 4, 4}) {
        return text_of(part_of(scene, area));
    }

    ScratchFolder folder;
    ResourceCache cache;
    std::string ground_definition;
    std::string tile_mode = "Stretch";
};

}  // namespace tethys::test
