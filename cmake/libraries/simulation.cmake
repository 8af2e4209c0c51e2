# The libraries that a step runs.
library(highway LICENCE LICENSE NAMESPACE hwy HEADERS . hwy/*.h
  SOURCES hwy/abort.cc hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc
  # Each target is another copy of every kernel. These add little over their neighbours, and the vectors of the last
  # five have no fixed size, so they cannot be members of a struct.
  SETTINGS "HWY_DISABLED_TARGETS=(HWY_SSSE3 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR \
| HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)")

# Inside this namespace, Box2D finds these before the C library's, and src/physics/rigid defines them. So its results are
# the same on every platform, and its memory lies where a snapshot can copy it.
set(box2d_namespace "namespace tethys::box2d {\nfloat sinf(float);\nfloat cosf(float);\nfloat atan2f(float, float);
void* malloc(size_t);\nvoid free(void*);")
includes_of(standard assert.h float.h limits.h math.h new stdarg.h stddef.h stdint.h stdio.h stdlib.h string.h)
includes_of(clock sys/time.h)
if(WIN32)
  includes_of(clock windows.h)
endif()
file(GLOB sources "${box2d}/src/*/*.cpp")
wrap("${box2d}/all.cpp" "${standard}${clock}${box2d_namespace}" ${sources})
wrap("${box2d}/include/box2d.hpp" "#pragma once\n${standard}${box2d_namespace}" box2d/box2d.h)
library(box2d LICENCE LICENSE HEADERS include *.h *.hpp SOURCES all.cpp INCLUDES src OPTIONS ${for_frames})
