set(strict_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion
  -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
list(TRANSFORM strict_warnings REPLACE "(.+)" "$<${gcc_or_clang}:\\1>")

# Strict warnings, and clang-tidy, for every target of this project.
function(tethys_warnings target)
  if(PROJECT_IS_TOP_LEVEL)
    tethys_lint(${target})
  endif()
  target_compile_options(${target} PRIVATE ${strict_warnings})
  if(CMAKE_COMPILE_WARNING_AS_ERROR AND CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT EMSCRIPTEN)
    # Clang 19 sees one inside the stable_sort of GCC 12's library.
    target_compile_options(${target} PRIVATE -Wno-error=deprecated-declarations)
  endif()
endfunction()

# What all of the engine is compiled with.
function(tethys_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Fused multiply-add rounds differently, so a game would not replay on another processor.
  target_compile_options(${target} PUBLIC $<${gcc_or_clang}:-ffp-contract=off>)
  # GCC does a Vec2's arithmetic in vectors of four, with whatever was left in the other two lanes. Those are often
  # denormal numbers, which take many times as long.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  target_include_directories(${target}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${target} PRIVATE tethys_libraries::fmt)
  # GCC collects its own garbage less often, for up to 1 GB of memory.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
  if(NOT EMSCRIPTEN)
    target_link_libraries(${target} PRIVATE tethys_libraries::system)
  endif()
endfunction()

# tethys_precompile(NAME HEADERS...): the target tethys_NAME_headers, whose precompiled header others may use.
function(tethys_precompile name)
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cc")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "")
  add_library(tethys_${name}_headers OBJECT EXCLUDE_FROM_ALL "${empty}")
  tethys_settings(tethys_${name}_headers)
  # It changes a macro, on which GCC wants a precompiled header and its users to agree.
  target_compile_options(tethys_${name}_headers PRIVATE $<${gcc_or_clang}:-Wpedantic>)
  list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>" OUTPUT_VARIABLE headers)
  target_precompile_headers(tethys_${name}_headers PRIVATE ${headers})
endfunction()

# On the web, makes reader-NAME.wasm for the Lua player to load, from sources that their module has too. See core/optional_readers.hpp.
function(tethys_add_reader name sources libraries)
  if(NOT EMSCRIPTEN)
    return()
  endif()
  set(target tethys_${name}_reader)
  # The linker can leave it out only if it is an object file of its own.
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_executable(${target} ${sources})
  tethys_settings(${target})
  target_compile_options(${target} PRIVATE -Oz -fPIC -fvisibility=hidden)
  # The player has these for itself, and shares them.
  foreach(shared IN ITEMS tethys_libraries::pugixml tethys_libraries::zlib)
    list(REMOVE_ITEM libraries ${shared})
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:${shared},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
  set_property(TARGET ${target} PROPERTY LINK_LIBRARIES ${libraries})
  target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:tethys_libraries::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_options(${target} PRIVATE -Oz -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_${target} -Wl,-Bsymbolic)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME reader-${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/player")
  set_property(GLOBAL APPEND PROPERTY TETHYS_READERS ${target})
endfunction()

# Has the Lua player TARGET export what the optional readers need of it.
function(tethys_share_with_readers target)
  get_property(readers GLOBAL PROPERTY TETHYS_READERS)
  list(TRANSFORM readers REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE files)
  set(script "${PROJECT_SOURCE_DIR}/cmake/shared_with_readers.js")
  set(shared "${CMAKE_CURRENT_BINARY_DIR}/shared_with_readers.txt")
  add_custom_command(OUTPUT "${shared}" COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${script}" "${shared}" ${files}
    DEPENDS ${readers} "${script}" VERBATIM)
  target_sources(${target} PRIVATE "${shared}")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${shared}")
  # With -Oz here, Emscripten would take the stack pointer's export away. Binaryen still runs with it.
  target_link_options(${target} PRIVATE -O2 "-sEXPORTED_FUNCTIONS=@${shared}" -sALLOW_TABLE_GROWTH
    -sDECLARE_ASM_MODULE_EXPORTS=0 -Wl,--export=__stack_pointer)
endfunction()

set(tethys_header_lists "${PROJECT_BINARY_DIR}/header_lists.cmake")

# tethys_module(NAME FLOOR n HEADERS precompiled [PROGRAM file] [USES modules...] [LINKS libraries...] [DESKTOP libraries...]
#               [PUBLIC headers...] [READERS names...] [EXPORTS headers...])
#
# Makes the target tethys_NAME from src/NAME and include/tethys/NAME. Configuring fails if it uses
# a module that is not on a lower floor, and building fails if it includes one that it does not use.
# The PUBLIC headers are its own although they lie in another folder of include/tethys. Other modules may include only those of
# its private headers that it EXPORTS, or any of core's.
# Its folders `web`, `linux` and `windows` are for one platform each. `desktop` and the DESKTOP libraries are for the last two.
# Each of its READERS is the source file or the folder of that name, which a page has only if its game needs it.
function(tethys_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FLOOR;HEADERS;PROGRAM" "USES;LINKS;DESKTOP;PUBLIC;READERS;EXPORTS")
  set(target tethys_${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/src/${name}/*.[ch]pp" "${PROJECT_SOURCE_DIR}/include/tethys/${name}/*.hpp")
  if(NOT EMSCRIPTEN)
    list(APPEND arg_LINKS ${arg_DESKTOP})
  endif()
  list(FILTER files EXCLUDE REGEX "/src/${name}/(.*/)?${unused_folders}/")
  # The macros of windows.h would reach the files that follow.
  file(GLOB apart "${PROJECT_SOURCE_DIR}/src/${name}/windows/*.cpp")
  set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  if(arg_PROGRAM)
    add_executable(${target} ${files})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${arg_PROGRAM})
  else()
    add_library(${target} STATIC ${files})
  endif()
  tethys_warnings(${target})
  tethys_settings(${target})
  # A program would get -fPIE, and the header -fPIC.
  if(NOT (arg_PROGRAM AND CMAKE_POSITION_INDEPENDENT_CODE))
    target_precompile_headers(${target} REUSE_FROM tethys_${arg_HEADERS}_headers)
  endif()
  list(TRANSFORM arg_LINKS PREPEND tethys_libraries::)
  target_link_libraries(${target} PRIVATE ${arg_LINKS})

  foreach(reader IN LISTS arg_READERS)
    set(sources ${files})
    list(FILTER sources INCLUDE REGEX "/src/${name}/(.*/)?${reader}(/.*)?\\.cpp$")
    tethys_add_reader(${reader} "${sources}" "${arg_LINKS}")
  endforeach()

  set(visible ${name})
  foreach(used IN LISTS arg_USES)
    get_target_property(floor tethys_${used} TETHYS_FLOOR)
    if(NOT floor LESS arg_FLOOR)
      message(FATAL_ERROR "${name} (floor ${arg_FLOOR}) may not use ${used} (floor ${floor})")
    endif()
    get_target_property(below tethys_${used} TETHYS_VISIBLE)
    list(APPEND visible ${below})
    target_link_libraries(${target} PUBLIC tethys_${used})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${target} PROPERTIES TETHYS_FLOOR ${arg_FLOOR} TETHYS_VISIBLE "${visible}")

  foreach(header IN LISTS arg_PUBLIC)
    set_property(GLOBAL APPEND PROPERTY TETHYS_CLAIMS "${header}.hpp=${name}")
  endforeach()
  foreach(header IN LISTS arg_EXPORTS)
    set_property(GLOBAL APPEND PROPERTY TETHYS_EXPORTS "${name}/${header}.hpp")
  endforeach()

  set(check "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
  add_custom_command(OUTPUT ${name}.checked
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DMODULE=${name} "-DVISIBLE=${visible}"
            "-DUNUSED_FOLDER=${unused_folders}" "-DLISTS=${tethys_header_lists}" -P "${check}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked
    DEPENDS ${files} "${check}" "${tethys_header_lists}"
    COMMENT "Checking the includes of ${name}"
    VERBATIM)
  # A target of its own: as one of the module's sources, the check would wait for the libraries below to be
  # linked, and the module's objects for the check, so that only one floor could be compiled at a time.
  add_custom_target(${target}_includes DEPENDS ${name}.checked)
  add_dependencies(${target} ${target}_includes)
endfunction()

# After the last module, for the check of includes.
function(tethys_write_header_lists)
  get_property(claims GLOBAL PROPERTY TETHYS_CLAIMS)
  get_property(exports GLOBAL PROPERTY TETHYS_EXPORTS)
  file(CONFIGURE OUTPUT "${tethys_header_lists}" CONTENT "set(CLAIMS \"${claims}\")\nset(EXPORTS \"${exports}\")\n")
endfunction()
