#include "cli/export/draft.hpp"

#include <fstream>
#include <random>

#include <fmt/core.h>

#include "assets/files.hpp"

namespace tethys::cli {

namespace fs = std::filesystem;

std::string read_whole(const fs::path& file) {
    std::string bytes(static_cast<std::size_t>(fs::file_size(file)), '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw Error(ErrorCode::io, {detail::to_text(file)}, "cannot be read");
    }
    return bytes;
}

Draft::Draft(const std::string& output) : folder_(fs::absolute(detail::to_path(output))) {
    std::error_code problem;
    while (!fs::is_directory(folder_, problem) && folder_.has_relative_path()) {
        folder_ = folder_.parent_path();
    }
    folder_ /= fmt::format(".tethys-{:08x}.part", std::random_device()());
    if (!fs::create_directory(folder_, problem)) {
        throw Error(ErrorCode::io, {output}, "cannot be written: " + problem.message());
    }
}

Draft::~Draft() {
    std::error_code left_behind;
    fs::remove_all(folder_, left_behind);
}

}  // namespace tethys::cli
