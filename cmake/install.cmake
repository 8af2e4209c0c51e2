# `cmake --install`, and the package that `find_package(tethys)` then finds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tethys")

get_target_property(modules tethys_script TETHYS_VISIBLE)
list(TRANSFORM modules PREPEND tethys_)
install(TARGETS tethys ${modules} EXPORT tethys INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(EMSCRIPTEN)
  install(DIRECTORY web DESTINATION "${package_dir}")
else()
  install(TARGETS tethys_cli)
  # For `tethys export`: this build's own, and then those that `./dev` has built beside it.
  set(players "${CMAKE_INSTALL_DATADIR}/tethys/players")
  install(DIRECTORY "${PROJECT_BINARY_DIR}/player/" USE_SOURCE_PERMISSIONS DESTINATION "${players}/${tethys_platform}")
  foreach(platform IN ITEMS linux linux-arm64 web windows)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/../${platform}/player/" USE_SOURCE_PERMISSIONS DESTINATION "${players}/${platform}" OPTIONAL)
  endforeach()
endif()
install(DIRECTORY include/tethys TYPE INCLUDE)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE README.md "${PROJECT_BINARY_DIR}/licences.txt" TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN build EXCLUDE)
# What `./dev docs` has made.
install(DIRECTORY "${PROJECT_BINARY_DIR}/../site/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/manual" OPTIONAL)
install(FILES lua/unbound.txt DESTINATION "${CMAKE_INSTALL_DOCDIR}/lua")
install(FILES lua/tethys.lua DESTINATION "${CMAKE_INSTALL_DATADIR}/tethys")

# A game sees no headers but those of Lua, for its extensions.
install(DIRECTORY "${tethys_libraries_folder}/lib" DESTINATION "${package_dir}/libraries" PATTERN libgtest.a EXCLUDE)
install(DIRECTORY "${tethys_libraries_folder}/include/lua" DESTINATION "${package_dir}/libraries/include")
install(FILES "${tethys_libraries_folder}/targets.cmake" DESTINATION "${package_dir}/libraries")
install(EXPORT tethys NAMESPACE tethys:: FILE targets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(tethys-config-version.cmake COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH bin_from_package "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/tethys" "${CMAKE_INSTALL_FULL_BINDIR}")
configure_file(cmake/tethys-config.cmake tethys-config.cmake @ONLY)
install(FILES cmake/add_assets.cmake cmake/pack_program.cmake cmake/page.cmake "${PROJECT_BINARY_DIR}/licences.txt"
              "${PROJECT_BINARY_DIR}/tethys-config.cmake" "${PROJECT_BINARY_DIR}/tethys-config-version.cmake"
        DESTINATION "${package_dir}")
