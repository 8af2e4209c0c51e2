#include "assets/files.hpp"

/// Makes IndexedDB hold what is now at that path, or nothing. See web/storage.js.
extern "C" void tethys_store(const char* path);

namespace tethys::detail {

void replace_file(const std::string& file, std::string_view bytes) {
    std::error_code left_to_the_write;
    std::filesystem::create_directories(to_path(file).parent_path(), left_to_the_write);
    write_file(file, bytes);
    tethys_store(to_text(to_path(file)).c_str());
}

std::error_code remove_file(const std::string& file) {
    std::error_code problem;
    if (std::filesystem::remove(to_path(file), problem)) {
        tethys_store(to_text(to_path(file)).c_str());
    }
    return problem;
}

}  // namespace tethys::detail
