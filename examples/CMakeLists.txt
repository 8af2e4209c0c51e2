# tethys_example(NAME [ASSETS]): the program NAME, from the sources in the folder of that name.
function(tethys_example name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  tethys_warnings(${name})
  target_link_libraries(${name} PRIVATE tethys::tethys)
  if(ARGN)
    tethys_add_assets(${name} ${ARGN})
  endif()
endfunction()

tethys_example(platformer platformer/assets)
tethys_example(first_program platformer/assets)
tethys_example(services)
