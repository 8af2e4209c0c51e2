#pragma once

#include <string>

#include <tethys/tiled/load_map.hpp>

#include "support/errors.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {

/// A folder for maps of 2x2 cells of 2x2 pixels, with a tileset of four tiles: abcd, efgh, ijkl and mnop.
struct Maps : testing::Test {
    static constexpr const char* tileset = R"(<tileset firstgid="1" source="../sets/letters.tsx"/>)";

    Maps() {
        cache.mounts().mount(folder.path());
        picture("abef/cdgh/ijmn/klop").save_png(folder.path("sets/art/letters.png"));
        folder.write("sets/letters.tsx", R"(<tileset name="letters" tilewidth="2" tileheight="2">
 <image source="art/letters.png"/>
</tileset>)");
    }

    /// `body` starts on line 2. `attributes` come first, so they override the usual ones.
    static std::string map_text(const std::string& body, const std::string& attributes = "") {
        return "<map " + attributes +
               R"( orientation="orthogonal" width="2" height="2" tilewidth="2" tileheight="2">)" + "\n" +
               body + "\n</map>\n";
    }

    static std::string layer(const std::string& csv, const std::string& attributes = "") {
        return "<layer " + attributes + R"( name="ground" width="2" height="2"><data encoding="csv">)" + csv +
               "</data></layer>";
    }

    Scene load_text(const std::string& text) {
        folder.write("maps/map.tmx", text);
        return load_map(cache, "maps/map.tmx");
    }

    Scene load(const std::string& body, const std::string& attributes = "") {
        return load_text(map_text(body, attributes));
    }

    static std::string shown(const Scene& scene, PixelRect area = {0, 0, 4, 4}) {
        return text_of(part_of(scene, area));
    }

    ScratchFolder folder;
    ResourceCache cache;
};

}  // namespace tethys::test
