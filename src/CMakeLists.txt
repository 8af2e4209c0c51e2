tethys_module(core FLOOR 1 LINKS Threads::Threads spdlog::spdlog)
tethys_module(assets FLOOR 2 USES core)
tethys_module(input FLOOR 2 USES core)
tethys_module(draw FLOOR 3 USES assets LINKS PkgConfig::tethys_stb)
tethys_module(raster FLOOR 4 USES draw LINKS hwy::hwy)
tethys_module(scene FLOOR 4 USES draw)
tethys_module(tiled FLOOR 5 USES scene LINKS
  b64::b64 pugixml::pugixml ZLIB::ZLIB PkgConfig::tethys_zstd "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(engine FLOOR 6 USES input raster tiled LINKS "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(platform FLOOR 7 USES engine LINKS SDL2::SDL2)
tethys_module(host FLOOR 8 USES platform LINKS "$<BUILD_INTERFACE:CLI11::CLI11>")

add_library(tethys INTERFACE)
add_library(tethys::tethys ALIAS tethys)
target_link_libraries(tethys INTERFACE tethys_host)

tethys_module(cli FLOOR 11 PROGRAM tethys USES host LINKS CLI11::CLI11)
target_compile_definitions(tethys_cli PRIVATE TETHYS_VERSION="${PROJECT_VERSION}")
