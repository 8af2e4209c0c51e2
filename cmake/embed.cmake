# tethys_embed(TARGET NAME FILE)
#
# Builds the bytes of FILE into TARGET, as `std::string_view tethys::detail::embedded::NAME()`.
function(tethys_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cc")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <string_view>
namespace tethys::detail::embedded {
std::string_view @name@() {
    static constexpr char bytes[] = "@bytes@";
    return {bytes, sizeof bytes - 1};
}
}
]])
  target_compile_options(${target} PRIVATE $<${gcc_or_clang}:-Wno-overlength-strings>)
  target_sources(${target} PRIVATE "${source}")
endfunction()
