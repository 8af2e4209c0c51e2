#include <stdexcept>

#include <fmt/core.h>

#include <tethys/testing/driver.hpp>
#include <tethys/tethys.hpp>

#include "assets/pack.hpp"
#include "support/aseprite_writer.hpp"
#include "support/scratch_folder.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;
using test::ScratchFolder;

/// Reads a file, and says how many things it found there.
using Read = std::function<std::size_t()>;
/// Writes a file of `count` things.
using Prepare = Read (*)(const ScratchFolder& folder, int count);

/// `item` for each number from 1 on.
std::string numbered(int count, fmt::format_string<int&> item, std::string_view separator = "\n") {
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text.append(number == 1 ? "" : separator).append(fmt::format(item, number));
    }
    return text;
}

Scene read_map(const std::string& file) { return Assets().map(file); }

std::string write_tmx(const ScratchFolder& folder, std::string_view contents) {
    folder.write(
        "map.tmx",
        fmt::format(
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">{}</map>)",
            contents));
    Bitmap({8, 8}, colors::white).save_png(folder.path("tile.png"));
    return folder.path("map.tmx");
}

Read prepare_cells(const ScratchFolder& folder, int count) {
    const std::string file = write_tmx(
        folder,
        fmt::format(R"(<tileset firstgid="1"><tile id="0"><image source="tile.png"/></tile></tileset>)"
                    R"(<layer width="500" height="{}"><data encoding="csv">{}</data></layer>)",
                    count / 500, numbered(count, "1", ",")));
    return [file] {
        const Scene scene = read_map(file);
        const CellRect used = scene.layers().front().used_cells();
        return static_cast<std::size_t>(used.columns) * used.rows;
    };
}

Read prepare_xml_objects(const ScratchFolder& folder, int count) {
    const std::string file = write_tmx(
        folder,
        fmt::format("<objectgroup>{}</objectgroup>",
                    numbered(count, R"(<object id="{0}" name="n{0}" x="{0}" y="8" width="4" height="4"/>)")));
    return [file] { return read_map(file).markers().size(); };
}

Read prepare_json_objects(const ScratchFolder& folder, int count) {
    folder.write(
        "map.tmj",
        R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,)"
        R"("layers": [{"type": "objectgroup", "objects": [)" +
            numbered(count, R"({{"id": {0}, "name": "n{0}", "x": {0}, "y": 8, "width": 4, "height": 4}})",
                     ",\n") +
            "]}]}");
    return [file = folder.path("map.tmj")] { return read_map(file).markers().size(); };
}

Read prepare_tileset(const ScratchFolder& folder, int count) {
    folder.write(
        "set.tsx",
        fmt::format(
            R"(<tileset name="set">{}</tileset>)",
            numbered(
                count,
                R"(<tile id="{}"><image source="tile.png"/><objectgroup><object width="8" height="8"/></objectgroup></tile>)")));
    const std::string file = write_tmx(folder, R"(<tileset firstgid="1" source="set.tsx"/>)");
    return [file, count] { return read_map(file).tile("set", count).id; };
}

Read prepare_aseprite(const ScratchFolder& folder, int count) {
    Bitmap({8, 8}, colors::white).save_png(folder.path("sheet.png"));
    folder.write(
        "sheet.json",
        R"({"meta": {"image": "sheet.png"}, "frames": {)" +
            numbered(count, R"("frame {}": {{"frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}, "duration": 100}})",
                     ",\n") +
            "}}");
    return [file = folder.path("sheet.json")] { return Assets().animations(file).all().frames().size(); };
}

Read prepare_aseprite_file(const ScratchFolder& folder, int count) {
    namespace ase = test::ase;
    std::vector<ase::Chunks> frames{{ase::layer("a")}};
    frames.resize(count);
    for (int number = 0; ase::Chunks & frame : frames) {
        frame.push_back(ase::cel_of_bytes(0, {32, 32}, ase::dword(++number) + std::string(4092, '\xFF')));
    }
    folder.write("a.aseprite", ase::file({64, 64}, frames));
    return [file = folder.path("a.aseprite")] { return Assets().animations(file).all().frames().size(); };
}

Read prepare_ldtk(const ScratchFolder& folder, int count) {
    Bitmap({8, 8}, colors::white).save_png(folder.path("tile.png"));
    std::string tiles;
    for (int number = 0; number < count; ++number) {
        tiles += fmt::format(R"({}{{"t": 0, "f": 0, "px": [{}, {}]}})", number == 0 ? "" : ",\n",
                             number % 100 * 8, number / 100 * 8);
    }
    folder.write(
        "a.ldtk",
        R"({"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1}], "tilesets": [{"uid": 2, "identifier": "t",)"
        R"("relPath": "tile.png", "tileGridSize": 8, "__cWid": 1, "__cHei": 1}]}, "levels": [{"identifier": "A",)"
        R"("iid": "a", "pxWid": 800, "pxHei": 9000, "__bgColor": "#000000", "layerInstances": [{"__identifier": "l",)"
        R"("__type": "Tiles", "__gridSize": 8, "layerDefUid": 1, "__tilesetDefUid": 2, "gridTiles": [)" +
            tiles + "]}]}]}");
    return [file = folder.path("a.ldtk")] {
        const Scene scene = read_map(file);
        const CellRect used = scene.layer("l").used_cells();
        return static_cast<std::size_t>(used.columns) * used.rows;
    };
}

Read prepare_configuration(const ScratchFolder& /*folder*/, int count) {
    return [text = R"({"sections": {"game": {)" + numbered(count, R"("key {0}": {0})", ",\n") + "}}}"] {
        Log log;
        Configuration config;
        config.read(text, "tethys.json", log);
        return config.section("game").entries().size();
    };
}

Read prepare_save(const ScratchFolder& folder, int count) {
    const auto game = std::make_shared<testing::Driven<GameHost>>(
        testing::Options{.size = Size{8, 8}, .user_folder = folder.path()});
    const Layer layer = (*game)->scene().add_layer({});
    for (int number = 0; number < count; ++number) {
        layer.add_sprite({.name = std::to_string(number), .collider = Collider{.size = {8.0F, 8.0F}}});
    }
    (*game)->saves().save("all");
    return [game, layer] {
        (*game)->saves().load("all");
        return layer.sprites().size();
    };
}

Read prepare_replay(const ScratchFolder& folder, int count) {
    const auto run = [](LaunchOptions options) {
        options.headless = true;
        options.host = {.size = Size{8, 8}, .log_sink = [](LogLevel, std::string_view) {}, .user_folder = ""};
        return App().run(options, [] { return std::make_unique<GameHost>(); });
    };
    const std::string file = folder.path("run.replay");
    run({.frames = count, .record = file});
    return [=] { return run({.replay = file}) == 0 ? count : 0; };
}

Read prepare_pack(const ScratchFolder& folder, int count) {
    std::vector<std::string> names;
    for (int number = 0; number < count; ++number) {
        folder.write(names.emplace_back(fmt::format("art/{}.txt", number)), "some bytes");
    }
    detail::write_pack(folder.path("game.zip"), folder.path(), names);
    return [file = folder.path("game.zip"), names] {
        Mounts mounts;
        mounts.mount(file);
        return std::ranges::count_if(names,
                                     [&](const std::string& name) { return !mounts.read(name).empty(); });
    };
}

Workload reading(const std::string& name, Prepare prepare, int count) {
    const auto measure = [=](Effort effort) {
        const ScratchFolder one;
        const ScratchFolder other;
        const Read few = prepare(one, count);
        const Read many = prepare(other, 10 * count);
        if (std::cmp_not_equal(few(), count) || std::cmp_not_equal(many(), 10 * count)) {
            throw std::runtime_error("not all that was written has been read");
        }
        return race({{"tethys", [&](int) { few(); }}, {"tethys_10x", [&](int) { many(); }}}, 1, effort);
    };
    return {"read_" + name, measure};
}

}  // namespace

std::vector<Workload> reading_workloads() {
    return {reading("cells", prepare_cells, 250'000),
            reading("xml_objects", prepare_xml_objects, 2'000),
            reading("json_objects", prepare_json_objects, 2'000),
            reading("tileset", prepare_tileset, 1'000),
            reading("aseprite", prepare_aseprite, 1'000),
            reading("aseprite_file", prepare_aseprite_file, 100),
            reading("ldtk", prepare_ldtk, 2'000),
            reading("configuration", prepare_configuration, 1'000),
            reading("save", prepare_save, 2'000),
            reading("replay", prepare_replay, 3'600),
            reading("pack", prepare_pack, 1'000)};
}

}  // namespace bench
