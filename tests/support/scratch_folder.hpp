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

    std::string path() const { return text_of(root_); }

    /// The full path of a file in it, whose folders then exist.
    std::string path(std::string_view name) const { return text_of(on_disk(name)); }

    /// The same for the standard library, which on Windows does not take a string for UTF-8.
    std::filesystem::path on_disk(std::string_view name) const {
        std::filesystem::path file = root_ / std::u8string(name.begin(), name.end());
        std::filesystem::create_directories(file.parent_path());
        return file;
    }

    void write(std::string_view name, std::string_view bytes) const {
        std::ofstream(on_disk(name), std::ios::binary) << bytes;
    }

private:
    static std::string text_of(const std::filesystem::path& path) {
        const std::u8string text = path.generic_u8string();
        return {text.begin(), text.end()};
    }

    std::filesystem::path root_ =
        std::filesystem::temp_directory_path() / ("tethys-test-" + std::to_string(std::random_device()()));
};

}  // namespace tethys::test
