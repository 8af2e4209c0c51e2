# Builds programs that run on any Linux with glibc 2.28 or later, and libraries that GCC 12 or later can link.
#
# The compiler is Debian's GCC 12. Its C and C++ libraries would tie a program to Debian's glibc, so they give way to
# those of conda-forge, which `./dev linux` installs.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
if(processor STREQUAL aarch64)
  set(CMAKE_SYSTEM_PROCESSOR aarch64)
endif()
set(CMAKE_C_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-gcc-12)
set(CMAKE_CXX_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-g++-12)

block(PROPAGATE CMAKE_SYSROOT CMAKE_C_FLAGS_INIT CMAKE_CXX_FLAGS_INIT CMAKE_EXE_LINKER_FLAGS_INIT)
  set(cache "$ENV{HOME}/.cache")
  if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(cache "$ENV{XDG_CACHE_HOME}")
  endif()
  set(triple ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
  set(conda "${cache}/tethys/glibc-${CMAKE_SYSTEM_PROCESSOR}-2.28")
  set(CMAKE_SYSROOT "${conda}/${CMAKE_SYSTEM_PROCESSOR}-conda-linux-gnu/sysroot")
  file(GLOB runtime "${conda}/lib/gcc/*/*")
  if(NOT runtime)
    message(FATAL_ERROR "${conda} is missing: `./dev linux` installs it")
  endif()

  # The headers of X11, Wayland and OpenGL are this machine's, and the same for every processor.
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=include
    OUTPUT_VARIABLE built_in OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(CMAKE_C_FLAGS_INIT "-nostdinc -idirafter ${built_in} -idirafter \"${CMAKE_SYSROOT}/usr/include\" -idirafter /usr/include")
  set(standard /usr/include/c++/12 /usr/include/${triple}/c++/12)
  if(NOT CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL CMAKE_SYSTEM_PROCESSOR)
    set(standard /usr/${triple}/include/c++/12 /usr/${triple}/include/c++/12/${triple})
  endif()
  list(JOIN standard " -isystem " standard)
  set(CMAKE_CXX_FLAGS_INIT "-isystem \"${CMAKE_CURRENT_LIST_DIR}/old_glibc\" -isystem ${standard} ${CMAKE_C_FLAGS_INIT}")

  if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
    # It would tell of each argument that GCC 10 passed in another way.
    string(APPEND CMAKE_CXX_FLAGS_INIT " -Wno-psabi")
  endif()

  set(CMAKE_EXE_LINKER_FLAGS_INIT "-pthread -static-libstdc++ -static-libgcc")
  foreach(folder IN ITEMS "${runtime}" "${CMAKE_SYSROOT}/usr/lib64" "${CMAKE_SYSROOT}/lib64")
    string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " \"-B${folder}\" \"-L${folder}\"")
  endforeach()
endblock()

# SDL takes the names of the libraries that it will load from this machine's. Its checks cannot link to those, so here
# are their answers.
set(CMAKE_LIBRARY_PATH /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu)
foreach(feature IN ITEMS HAVE_XFIXES_H HAVE_XGENERICEVENT HAVE_XINPUT2_MULTITOUCH SDL_VIDEO_DRIVER_X11_HAS_XKBLOOKUPKEYSYM)
  set(${feature} 1 CACHE INTERNAL "")
endforeach()
