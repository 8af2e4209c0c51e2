// Gives libFuzzer's bytes to the reader that TETHYS_READER names, and uses what comes out. Anything but
// success or a `tethys::Error` is a finding. It runs in a folder that run.sh has filled with the files that
// the samples refer to.

#include <cstdlib>
#include <map>
#include <ranges>

#include <zlib.h>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>
#include <tethys/tethys.hpp>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "audio/clip.hpp"
#include "audio/ogg_pages.hpp"
#include "core/codec.hpp"
#include "draw/text/laid_text.hpp"
#include "history/replay/replay_file.hpp"
#include "maps/formats.hpp"
#include "messages.hpp"
#include "saving/save_file.hpp"
#include "telemetry/budget.hpp"

namespace {

using namespace tethys;

void unheard(LogLevel /*level*/, std::string_view /*line*/) {}

void draw_map(Assets& assets, const std::string& file) {
    const Scene scene = assets.map(file);
    Canvas canvas({64, 64}, colors::black);
    View({0, 0, 64, 64}).draw(scene, canvas);
    CpuRenderer(1).render(canvas.finish());
}

/// The kind of a file is told by its first character.
bool is_json(std::string_view bytes) { return bytes.starts_with('{'); }

Assets& assets_with(const std::string& file, std::string_view bytes) {
    detail::write_file(file, bytes);
    static const auto assets = [] {
        auto made = std::make_unique<Assets>();
        made->mounts().mount(".");
        return made;
    }();
    return *assets;
}

void fuzz_map(std::string_view bytes) {
    const std::string file = is_json(bytes) ? "fuzzed.tmj" : "fuzzed.tmx";
    draw_map(assets_with(file, bytes), file);
}

void fuzz_tileset(std::string_view bytes) {
    const std::string file = is_json(bytes) ? "fuzzed.tsj" : "fuzzed.tsx";
    assets_with(file, bytes);
    const std::string map =
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" source=")" +
        file + R"("/><layer width="2" height="2"><data encoding="csv">1,2,3,1</data></layer></map>)";
    draw_map(assets_with("around.tmx", map), "around.tmx");
}

void fuzz_project(std::string_view bytes) {
    draw_map(assets_with("fuzzed.tiled-project", bytes), "classes.tmx");
}

void fuzz_ldtk(std::string_view bytes) {
    Assets& assets = assets_with("fuzzed.ldtk", bytes);
    detail::check_map(assets, "fuzzed.ldtk");
    draw_map(assets, "fuzzed.ldtk");
}

void draw_sheet(const std::string& file, std::string_view bytes) {
    Assets& assets = assets_with(file, bytes);
    assets.release_unused();
    const AnimationSheet sheet = assets.animations(file);
    Canvas canvas({64, 64});
    canvas.draw_image(sheet.all().frames().back().image, {.rotation = Angle::from_degrees(10)});
    for (const std::string& name : sheet.image_names() | std::views::take(4)) {
        canvas.draw_image(sheet.image(name), Vec2{});
    }
    CpuRenderer(1).render(canvas.finish());
    if (!sheet.layer_names().empty()) {
        assets.animations(file, sheet.layer_names().back());
    }
}

void fuzz_sheet(std::string_view bytes) { draw_sheet("fuzzed.json", bytes); }

/// The size in its header is put right, so that chunks can come and go.
void fuzz_aseprite(std::string_view bytes) {
    draw_sheet("fuzzed.aseprite",
               std::string(4, '\0').append(bytes.substr(std::min<std::size_t>(bytes.size(), 4))));
}

void fuzz_picture(std::string_view bytes) { draw_sheet("fuzzed.picture", bytes); }

void fuzz_svg(std::string_view bytes) {
    Assets& assets = assets_with("fuzzed.svg", bytes);
    assets.release_unused();
    Canvas({64, 64}).draw_image(assets.image("fuzzed.svg"), {.scale = {1.5F, 1.5F}});
}

void fuzz_sound(std::string_view bytes) {
    // These two never get past Ogg's checksums otherwise.
    detail::comments_in_ogg(bytes);
    detail::codec_in_ogg(bytes);
    const detail::Clip clip(bytes, "fuzzed", true);
    const auto decoder = clip.open();
    const auto [channels, rate, frames] = clip.format();
    for (const std::int64_t frame : {clip.loop().start, frames - 1, frames / 2, std::int64_t{0}}) {
        std::vector<std::int16_t> samples(
            static_cast<std::size_t>(std::min<std::int64_t>(frames - frame, 2000) * channels));
        decoder->read(frame, samples);
    }
}

void fuzz_configuration(std::string_view bytes) {
    Log log(unheard);
    Configuration().read(bytes, "tethys.json", log);
}

void fuzz_pack(std::string_view bytes) {
    detail::write_file("fuzzed.zip", bytes);
    const detail::Pack pack("fuzzed.zip");
    for (const std::string& name : pack.names()) {
        pack.read(pack.find(name).value_or(""));
    }
}

void draw_in_font(const std::string& file, std::string_view bytes) {
    Assets& assets = assets_with(file, bytes);
    assets.reload(file);
    Canvas canvas({64, 64});
    canvas.draw_text("ABL T日\n\U0001F600", {}, {.font = assets.font(file), .width = 40, .outline_width = 1});
}

void fuzz_bmfont(std::string_view bytes) { draw_in_font("fuzzed.fnt", bytes); }
void fuzz_font(std::string_view bytes) { draw_in_font("fuzzed.woff", bytes); }

void fuzz_markup(std::string_view bytes) {
    static const TextStyle style{.width = 90,
                                 .height = 60,
                                 .markup = true,
                                 .fonts = {{"f", Font()}},
                                 .pictures = {{"p", Image(Bitmap({3, 30}, colors::white))}}};
    if (TextLayout(escape_markup(bytes), {.markup = true}).laid().spans.size() != 1) {
        throw std::logic_error("escaped text has tags");
    }
    const TextLayout layout(bytes, style);
    Canvas canvas({64, 64});
    canvas.draw_text(layout, {}, colors::white, bytes.size() / 2, Seconds(1));
    layout.link_at({5, 5});
}

void fuzz_catalog(std::string_view bytes) {
    Assets& assets = assets_with("fuzzed.po", bytes);
    assets.release_unused();
    Translations translations(assets);
    translations.add({.code = "xx", .file = "fuzzed.po"});
    translations.tr("Bag", Properties({{"name", std::string(bytes.substr(0, 9))}}));
    for (const std::int64_t count : {0, 1, 2, 11, 101, -1}) {
        translations.trn("gem", "gems", count);
    }
}

void fuzz_budget(std::string_view bytes) { detail::Budget(bytes).judge({}); }

/// The game that the sample saves and replays are of, without its script.
class Keeper final : public GameHost {
    void create_initial_scene() override { set_scene(load_map("island.tmx")); }
};

/// The checksum is put right, or next to nothing would get past it.
void fuzz_save(std::string_view bytes) {
    std::string save(bytes.substr(0, std::max<std::size_t>(bytes.size(), 4) - 4));
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(save.data()), save.size());
    detail::ByteWriter(save).word(static_cast<std::uint32_t>(checksum));
    detail::write_file("user/saves/fuzzed.save", save);

    static testing::Driven<Keeper> game({.size = Size{64, 64}, .user_folder = "user"});
    game->saves().load("fuzzed");
    game.advance_frames(2);
    game->saves().merge("fuzzed", {.overwrite = true});
}

/// The bytes are the tree of a whole game's save. Once that has loaded, only the game's own code may fail.
void fuzz_game(std::string_view bytes) {
    const auto start = [] {
        auto game = std::make_unique<testing::Driven<ScriptHost>>(testing::Options{.size = Size{64, 64}});
        (*game)->engine().log().set_level(LogLevel::error);
        game->advance_frames(20);
        return game;
    };
    static auto game = start();
    [[maybe_unused]] static const bool seeded = [] {
        (*game)->saves().save_game("seed");
        const std::string save = (*game)->saves().read("seed");
        detail::write_file("seed.tree", detail::SaveFile(save, "seed").body());
        return true;
    }();
    static Snapshot fresh = (*game)->engine().snapshot();
    (*game)->engine().restore(fresh);
    (*game)->saves().write("fuzzed", detail::encode_save({.whole = true}, bytes, false));
    try {
        (*game)->saves().load_game("fuzzed");
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the game must go on all the same.
    }
    try {
        game->advance_frames(3);
    } catch (const Error& error) {
        if (std::string_view(error.what()).find("main.lua:") == std::string_view::npos) {
            throw std::logic_error(error.what());
        }
        fresh = {};
        game = start();
        fresh = (*game)->engine().snapshot();
    }
}

/// Likewise, the bytes are the entries without their blocks.
void fuzz_replay(std::string_view bytes) {
    detail::ReplayFileWriter file("fuzzed.replay");
    file.append(bytes);
    file.close();
    const LaunchOptions options{.headless = true,
                                .frames = 10,
                                .replay = "fuzzed.replay",
                                .host = {.renderer = Renderer::cpu, .log_sink = unheard, .name = "keeper"}};
    App().run(options, [] { return std::make_unique<Keeper>(); });
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::map<std::string_view, void (*)(std::string_view)> readers{
        {"aseprite", fuzz_aseprite}, {"budget", fuzz_budget},   {"configuration", fuzz_configuration},
        {"bmfont", fuzz_bmfont},     {"catalog", fuzz_catalog}, {"font", fuzz_font},
        {"markup", fuzz_markup},     {"game", fuzz_game},       {"map", fuzz_map},
        {"messages", fuzz_messages}, {"pack", fuzz_pack},       {"replay", fuzz_replay},
        {"save", fuzz_save},         {"tileset", fuzz_tileset}, {"ldtk", fuzz_ldtk},
        {"picture", fuzz_picture},   {"project", fuzz_project}, {"sheet", fuzz_sheet},
        {"sound", fuzz_sound},       {"svg", fuzz_svg}};
    static const char* const name = std::getenv("TETHYS_READER");  // NOLINT(concurrency-mt-unsafe)
    try {
        readers.at(name ? name : "map")({data, size});
    } catch (const Error&) {
        // Which is how a reader refuses.
        return 0;
    }
    return 0;
}
