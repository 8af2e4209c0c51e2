pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tethys-bench ${sources})
tethys_warnings(tethys-bench)
target_link_libraries(tethys-bench PRIVATE
  tethys_engine CLI11::CLI11 fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PkgConfig::pixman SDL2::SDL2)
