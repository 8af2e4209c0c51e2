cmake_minimum_required(VERSION 3.25)
project(own CXX)

find_package(tethys REQUIRED)
add_executable(own main.cpp)
target_link_libraries(own PRIVATE tethys::tethys)
tethys_add_assets(own assets)
