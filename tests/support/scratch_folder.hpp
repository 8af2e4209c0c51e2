#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace tethys::test {

/// A new folder that is deleted with this object.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(root_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    std::string path() const { return root_.generic_string(); }

    /// The full path of a file in it, whose folders then exist.
    std::string path(std::string_view name) const {
        std::filesystem::create_directories((root_ / name).parent_path());
        return (root_ / name).generic_string();
    }

    void write(std::string_view name, std::string_view bytes) const {
        std::ofstream(path(name), std::ios::binary) << bytes;
    }

private:
    std::filesystem::path root_ =
        std::filesystem::temp_directory_path() / ("tethys-test-" + std::to_string(std::random_device()()));
};

}  // namespace tethys::test
