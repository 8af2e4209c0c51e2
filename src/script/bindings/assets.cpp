#include <tethys/tiled/load_map.hpp>

#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(Flip, FIELD(horizontal), FIELD(vertical), FIELD(diagonal))
TETHYS_FIELDS(AnimationFrame, FIELD(image), FIELD(duration), FIELD(tile), FIELD(events), FIELD(slices))
TETHYS_FIELDS(Slice, FIELD(name), FIELD(area), FIELD(pivot), FIELD(borders))
TETHYS_RESULT(LoadedResource, FIELD(file), FIELD(kind), FIELD(bytes), FIELD(in_use))
TETHYS_RESULT(WorldMap, FIELD(path), FIELD(area))

namespace {

Animation make_animation(const std::vector<AnimationFrame>& frames, std::optional<Playback> playback) {
    return Animation(frames, playback.value_or(Playback::repeat));
}

/// Images that only Lua's garbage holds are unused too.
void release_unused(Assets& assets, lua_State* lua) {
    lua_gc(lua, LUA_GCCOLLECT);
    assets.release_unused();
}

}  // namespace

void bind_assets(Api& api) {
    api.module("assets", "The game's files. Pictures and fonts are loaded once, and shared.")
        .def("image(path, key)", "Pixels of the colour `key` become transparent.",
             [](Assets& assets, std::string_view path, std::optional<Color> key) {
                 return Image::load(assets, path, key);
             })
        .def("tilesheet(path, key)", "A new one each time, with no regions yet.", &Assets::tilesheet)
        .def("bitmap(path)", "The pixels of a picture, for a script to read and change.",
             [](Assets& assets, const std::string& path) {
                 return boxed(Bitmap::decode(assets.mounts().read(path), path));
             })
        .def("font(path)", "", &Assets::font)
        .def("shader(path)", "", &Assets::shader)
        .def("animations(path, layer)",
             "An Aseprite file or its JSON, a TexturePacker atlas, a GIF or a WebP. With a layer, an "
             "Aseprite file's "
             "frames have only that layer or group.",
             [](Assets& assets, std::string_view path, const std::optional<std::string>& layer) {
                 return assets.animations(path, layer.value_or(""));
             })
        .def(
            "map(path)",
            "A new scene from a Tiled map or world, an LDtk project, or one level of that: `game.ldtk#Cave`.",
            &Assets::map)
        .def("list_world(path)",
             "The maps of a Tiled world or the levels of an LDtk project, for a game that loads them one at "
             "a time.",
             [](Assets& assets, std::string_view path) { return list_world(assets, path); })
        .def("new_scene()", "An empty one.", [] { return Scene(); })
        .def("new_image(width, height, color)", "Of one colour.",
             [](Size size, Color color) { return Image(Bitmap(size, color)); })
        .def("new_bitmap(width, height, color)", "By default transparent.",
             [](Size size, std::optional<Color> color) {
                 return boxed(Bitmap(size, color.value_or(colors::transparent)));
             })
        .def("new_tilesheet(image)", "", [](const Image& image) { return Tilesheet(image); })
        .def("new_shader(code, name)", "`name` stands for the file in errors.",
             [](std::string_view code, const std::string& name) { return Shader(code, name); })
        .def("new_text_layout(text, style)", "Text to measure, and to draw often.",
             [](std::string_view text, const TextStyle& style) { return boxed(TextLayout(text, style)); })
        .def("new_animation(frames, playback)", "", make_animation)
        .def("read(path)", "The bytes of a file.",
             [](Assets& assets, std::string_view path, Runtime& runtime) {
                 std::string bytes = assets.mounts().read(path);
                 runtime.note_read(bytes);
                 return bytes;
             })
        .def("exists(path)", "",
             [](Assets& assets, std::string_view path) { return assets.mounts().find(path).has_value(); })
        .def("list(folder)", "The names of its files, in order.",
             [](Assets& assets, std::string_view folder) { return assets.mounts().list(folder); })
        .def("release_unused()", "Frees each loaded file that nothing refers to.", release_unused)
        .def("loaded()", "The files in memory. Their paths differ between machines.",
             [](Assets& assets, Runtime& runtime) { return runtime.note_machine_reading(), assets.loaded(); })
        .def("reload(path)", "Reads a loaded file again. False if it was not loaded.",
             [](Assets& assets, std::string_view path) { return assets.reload(path); })
        .def("watching()", "Whether the game runs with `--watch`.", &Assets::watching)
        .def("on_reloaded(handler)", "With the path of a file that was saved.", on<Assets, &Assets::reloaded>)
        .def("on_reload_failed(handler)", "With the path and the cause.", on<Assets, &Assets::reload_failed>);
}

}  // namespace tethys::script
