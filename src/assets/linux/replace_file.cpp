#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "assets/files.hpp"

namespace tethys::detail {
namespace {

/// Open and locked. If it cannot be opened, the write that follows says why.
struct Folder {
    explicit Folder(const std::filesystem::path& path)
        : descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (descriptor >= 0) {
            flock(descriptor, LOCK_EX);
        }
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        if (descriptor >= 0) {
            close(descriptor);
        }
    }

    int descriptor;
};

bool write_durably(const std::filesystem::path& path, std::string_view bytes) {
    const OpenFile file = open_file(to_text(path), "wb");
    return file && put_bytes(file, bytes) && std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace

void replace_file(const std::string& file, std::string_view bytes) {
    const std::filesystem::path path = std::filesystem::absolute(to_path(file));
    std::error_code left_to_the_write;
    std::filesystem::create_directories(path.parent_path(), left_to_the_write);

    // Two copies of a game may save at once, so they take turns at the folder. A draft that a crash left is
    // reused.
    const Folder folder(path.parent_path());
    std::filesystem::path draft = path;
    draft += ".part";
    if (!write_durably(draft, bytes) || std::rename(draft.c_str(), path.c_str()) != 0) {
        const int cause = errno;
        std::remove(draft.c_str());
        errno = cause;
        throw write_error(file);
    }
    // The new name is safe only once its folder is on the disk too.
    if (folder.descriptor >= 0) {
        fsync(folder.descriptor);
    }
}

std::error_code remove_file(const std::string& file) {
    std::error_code problem;
    std::filesystem::remove(to_path(file), problem);
    return problem;
}

}  // namespace tethys::detail
