# How one library gets into the folder `made`: its archive, its headers, its licence and its imported target.
#
# A game may link its own copy of any of them, in any version, so none keeps its names. C++ ones move to another
# namespace, and C ones get a prefix, of which the first line of each header tells the code that includes it.
set(made "${CMAKE_BINARY_DIR}/made")
set(generated "${CMAKE_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${made}/lib")
file(WRITE "${made}/licences.txt" "")
file(WRITE "${made}/targets.cmake" "")

function(add_licence name)
  foreach(file IN LISTS ARGN)
    file(READ "${file}" text)
    file(APPEND "${made}/licences.txt" "\n\n==== ${name} ====\n\n${text}")
  endforeach()
endfunction()

# Copies the headers under FOLDER that fit the patterns.
function(add_headers name folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE headers RELATIVE "${folder}" ${patterns})
  foreach(header IN LISTS headers)
    file(READ "${folder}/${header}" text)
    file(WRITE "${made}/include/${name}/${header}" "#include <tethys_${name}_names.h>\n${text}")
  endforeach()
endfunction()

# Writes the target tethys_libraries::NAME into the package.
function(add_import name links)
  string(CONFIGURE [[
if(NOT TARGET tethys_libraries::@name@)
  add_library(tethys_libraries::@name@ INTERFACE IMPORTED GLOBAL)
  set_target_properties(tethys_libraries::@name@ PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/include/@name@" INTERFACE_LINK_LIBRARIES "@links@")
endif()
]] text @ONLY)
  file(APPEND "${made}/targets.cmake" "${text}")
endfunction()

# Makes the archive of NAME from that of TARGET, under the new names.
function(rename_library name target)
  set(header "${made}/include/${name}/tethys_${name}_names.h")
  set(archive "${made}/lib/libtethys_${name}.a")
  set(rename "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DMACROS=${generated}/${name}_macros.h" "-DHEADER=${header}")
  set(script -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rename.cmake")
  if(NOT EMSCRIPTEN)
    add_custom_target(${name}_renamed ALL VERBATIM
      COMMAND ${rename} "-DARCHIVE=$<TARGET_FILE:${target}>" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DRENAMED=${archive}" ${script})
    return()
  endif()
  # No tool renames in WebAssembly's objects, so it is compiled again.
  add_custom_target(${name}_names COMMAND ${rename} "-DARCHIVE=$<TARGET_FILE:${target}>" ${script} VERBATIM)
  add_library(tethys_${name} STATIC)
  foreach(property IN ITEMS SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
    get_property(value TARGET ${target} PROPERTY ${property})
    set_property(TARGET tethys_${name} PROPERTY ${property} "${value}")
  endforeach()
  target_compile_options(tethys_${name} PRIVATE "SHELL:-include \"${header}\"")
  target_compile_options(${target} PRIVATE "SHELL:-Xclang -disable-llvm-passes")
  set_target_properties(tethys_${name} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${made}/lib")
  add_dependencies(tethys_${name} ${name}_names)
endfunction()

# library(NAME [LICENCE files...] HEADERS folder patterns... [SOURCES globs... | TARGET target] [INCLUDES folders...]
#         [NAMESPACE name] [SETTINGS macros...] [DEFINES macros...] [OPTIONS flags...] [LINKS libraries...])
#
# Paths are from the source of NAME. SETTINGS hold for whatever includes its headers too, and DEFINES only for its sources.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAMESPACE;TARGET" "LICENCE;HEADERS;SOURCES;INCLUDES;SETTINGS;DEFINES;OPTIONS;LINKS")
  list(POP_FRONT arg_HEADERS header_folder)
  foreach(paths IN ITEMS header_folder arg_LICENCE arg_INCLUDES arg_SOURCES)
    list(TRANSFORM ${paths} PREPEND "${${name}}/" REGEX "^[^/]")
  endforeach()
  add_licence(${name} ${arg_LICENCE})
  add_headers(${name} "${header_folder}" ${arg_HEADERS})

  if(arg_NAMESPACE)
    list(APPEND arg_SETTINGS "${arg_NAMESPACE}=tethys_${arg_NAMESPACE}")
  endif()
  list(TRANSFORM arg_SETTINGS REPLACE "^([^=]+)=?(.*)$" "#define \\1 \\2\n")
  string(JOIN "" macros ${arg_SETTINGS})
  file(WRITE "${generated}/${name}_macros.h" "${macros}")
  file(WRITE "${made}/include/${name}/tethys_${name}_names.h" "#pragma once\n${macros}")

  if(arg_SOURCES)
    file(GLOB sources ${arg_SOURCES})
    set(arg_TARGET ${name})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PRIVATE "${header_folder}" ${arg_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
    target_compile_options(${name} PRIVATE "SHELL:-include \"${generated}/${name}_macros.h\"" ${arg_OPTIONS})
  endif()
  if(arg_TARGET)
    rename_library(${name} ${arg_TARGET})
    list(PREPEND arg_LINKS "\${CMAKE_CURRENT_LIST_DIR}/lib/libtethys_${name}.a")
  endif()
  add_import(${name} "${arg_LINKS}")
endfunction()

# wrap(FILE OPENING FILES...): writes one that includes FILES in a block. OPENING begins that block.
function(wrap file opening)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" lines ${lines})
  file(WRITE "${file}" "${opening}\n${lines}}\n")
endfunction()

# Sets RESULT to a line that includes each of those headers.
function(includes_of result)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include <\\1>\n" OUTPUT_VARIABLE lines)
  string(JOIN "" lines ${lines})
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()
