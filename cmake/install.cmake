# `cmake --install`, and the package that `find_package(tethys)` then finds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tethys")

get_target_property(modules tethys_script TETHYS_VISIBLE)
list(TRANSFORM modules PREPEND tethys_)
install(TARGETS tethys ${modules} EXPORT tethys INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(EMSCRIPTEN)
  install(DIRECTORY web DESTINATION "${package_dir}")
elseif(NOT WIN32)
  install(TARGETS tethys_cli)
  # For `tethys export`. `./dev web` and `./dev windows` build the other two.
  set(players "${CMAKE_INSTALL_DATADIR}/tethys/players")
  install(DIRECTORY "${PROJECT_BINARY_DIR}/share/tethys/players/linux" USE_SOURCE_PERMISSIONS DESTINATION "${players}")
  foreach(platform IN ITEMS web windows)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/../${platform}/player/" DESTINATION "${players}/${platform}" OPTIONAL)
  endforeach()
endif()
install(DIRECTORY include/tethys TYPE INCLUDE)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY examples/dungeon examples/first_program DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
install(FILES lua/tethys.lua DESTINATION "${CMAKE_INSTALL_DATADIR}/tethys")

# A game sees no headers but those of Lua, for its extensions.
install(DIRECTORY "${tethys_libraries_folder}/lib" DESTINATION "${package_dir}/libraries" PATTERN libgtest.a EXCLUDE)
install(DIRECTORY "${tethys_libraries_folder}/include/lua" DESTINATION "${package_dir}/libraries/include")
install(FILES "${tethys_libraries_folder}/targets.cmake" DESTINATION "${package_dir}/libraries")
install(EXPORT tethys NAMESPACE tethys:: FILE targets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(tethys-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tethys-config.cmake cmake/add_assets.cmake cmake/pack.cmake cmake/page.cmake
              cmake/write_pack.cmake cmake/left_out.txt "${PROJECT_BINARY_DIR}/licences.txt"
              "${PROJECT_BINARY_DIR}/tethys-config-version.cmake"
        DESTINATION "${package_dir}")
