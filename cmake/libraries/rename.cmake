# Finds the C names that the library ARCHIVE defines. HEADER then gets the text of the file MACROS, and a line that
# gives each name the prefix tethys_ in whatever includes it. With OBJCOPY, RENAMED is the library under those names.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND "${NM}" --defined-only --extern-only --format=posix "${ARCHIVE}"
  OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n[A-Za-z_][A-Za-z0-9_]* [BCDGRST]" names "${listing}")
list(TRANSFORM names REPLACE "\n(.*) .$" "\\1")
list(FILTER names EXCLUDE REGEX "^_Z|^__(clang|imp|mingw)_|tethys")
list(REMOVE_DUPLICATES names)

file(READ "${MACROS}" macros)
list(TRANSFORM names REPLACE "(.+)" "#pragma redefine_extname \\1 tethys_\\1\n" OUTPUT_VARIABLE lines)
string(JOIN "" lines ${lines})
file(WRITE "${HEADER}" "#pragma once\n${macros}${lines}")

if(OBJCOPY)
  # MinGW reaches a variable through a pointer that is named for it.
  list(TRANSFORM names REPLACE "(.+)" "\\1 tethys_\\1\n.refptr.\\1 .refptr.tethys_\\1\n" OUTPUT_VARIABLE lines)
  string(JOIN "" lines ${lines})
  file(WRITE "${ARCHIVE}.names" "# Old and new.\n${lines}")
  execute_process(COMMAND "${OBJCOPY}" "--redefine-syms=${ARCHIVE}.names" "${ARCHIVE}" "${RENAMED}" COMMAND_ERROR_IS_FATAL ANY)
endif()
