# As linux_toolchain.cmake, for 64-bit Arm.
set(processor aarch64)
include("${CMAKE_CURRENT_LIST_DIR}/linux_toolchain.cmake")
unset(processor)
