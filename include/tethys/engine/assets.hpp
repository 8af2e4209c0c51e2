#pragma once

#include <optional>
#include <string_view>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/draw/font.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/shader.hpp>
#include <tethys/draw/tilesheet.hpp>
#include <tethys/scene/scene.hpp>
#include <tethys/tiled/load_map.hpp>

namespace tethys {

/// An engine's resource cache, with a loader for each kind of file that the engine knows.
class Assets : public ResourceCache {
public:
    /// Loaded once, and shared from then on. Pixels of the colour `key` become transparent.
    Image image(std::string_view path, std::optional<Color> key = {}) {
        return Image::load(*this, path, key);
    }
    Font font(std::string_view path) { return Font::load(*this, path); }

    /// The picture is loaded once. The sheet, with no regions yet, is new each time.
    Tilesheet tilesheet(std::string_view path, std::optional<Color> key = {}) {
        return Tilesheet::load(*this, path, key);
    }

    /// The code is loaded once. The uniforms are new each time.
    Shader shader(std::string_view path) { return Shader::load(*this, path); }

    /// An Aseprite file or its JSON export, a TexturePacker atlas, a GIF or a WebP. It is loaded once.
    AnimationSheet animations(std::string_view path, std::string_view layer = {}) {
        return AnimationSheet::load(*this, path, layer);
    }

    /// A new scene each time.
    Scene map(std::string_view path) { return load_map(*this, path); }

    /// From now on, files that are read are reloaded whenever they are saved. `--watch` calls this.
    void watch();
    bool watching() const;

    /// With the path of such a file, when it has taken effect.
    Signal<const std::string&> reloaded;
    /// With the path and the cause, when the old one has had to stay. It is logged too.
    Signal<const std::string&, const std::string&> reload_failed;
};

}  // namespace tethys
