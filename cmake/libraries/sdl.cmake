# SDL, with its windows, events and gamepads. On Linux it loads the system's libraries as a game starts, if they are there.
foreach(part IN ITEMS SHARED TEST_LIBRARY AUDIO CAMERA DIALOG GPU HAPTIC POWER SENSOR VULKAN HIDAPI_LIBUSB IBUS KMSDRM LIBURING
                      PIPEWIRE RPI ROCKCHIP VIVANTE)
  set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL_STATIC ON CACHE BOOL "")
if(WIN32)
  # Only Wayland needs SDL's renderer, to show the CPU's pixels.
  set(SDL_RENDER OFF CACHE BOOL "")
endif()
apply_patch("${sdl}" "${CMAKE_CURRENT_LIST_DIR}/sdl.patch")
add_subdirectory("${sdl}" sdl EXCLUDE_FROM_ALL)
target_compile_definitions(SDL3-static PRIVATE SDL_LEAN_AND_MEAN)

if(WIN32)
  set(system_libraries advapi32 dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 user32 uuid version winmm)
else()
  # Without its headers, SDL would silently leave a feature out.
  set(missing "")
  foreach(need IN ITEMS X11:libx11-dev X11:libxext-dev X11_XCURSOR:libxcursor-dev X11_XFIXES:libxfixes-dev X11_XINPUT:libxi-dev
      X11_XRANDR:libxrandr-dev X11_XSCRNSAVER:libxss-dev WAYLAND:libwayland-dev WAYLAND:libxkbcommon-dev WAYLAND:pkgconf
      WAYLAND_LIBDECOR:libdecor-0-dev OPENGL_EGL:libegl-dev OPENGL_GLX:libgl-dev OPENGLES:libgles-dev DBUS:libdbus-1-dev
      LIBUDEV:libudev-dev)
    string(REPLACE ":" ";" need "${need}")
    list(POP_FRONT need feature)
    get_directory_property(found DIRECTORY "${sdl}" DEFINITION HAVE_${feature})
    if(NOT found)
      string(APPEND missing " ${need}")
    endif()
  endforeach()
  if(missing)
    message(FATAL_ERROR "SDL needs the headers of the system's displays and devices. On Debian and Ubuntu, install them with:\n"
                        "  sudo apt install${missing}")
  endif()
endif()

library(sdl LICENCE LICENSE.txt src/hidapi/LICENSE-orig.txt HEADERS include SDL3/*.h TARGET SDL3-static
  LINKS ${system_libraries} tethys_libraries::system)
