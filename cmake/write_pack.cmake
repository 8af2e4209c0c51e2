# Writes the pack OUTPUT, of the files in ASSETS that DRAFT.txt lists. They are gathered in the folder DRAFT.
cmake_minimum_required(VERSION 3.25)

file(READ "${DRAFT}.txt" files)
file(REMOVE_RECURSE "${DRAFT}")
file(WRITE "${DRAFT}/tethys-pack.json" "{\"version\": 1}\n")
set(lines "tethys-pack.json\n")
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${DRAFT}/${folder}")
  file(COPY_FILE "${ASSETS}/${file}" "${DRAFT}/${file}")
  string(APPEND lines "--add-file=${file}\n")
endforeach()
file(WRITE "${DRAFT}.lines" "${lines}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${OUTPUT}" --format=zip "--files-from=${DRAFT}.lines"
  WORKING_DIRECTORY "${DRAFT}" COMMAND_ERROR_IS_FATAL ANY)
