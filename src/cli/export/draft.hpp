#pragma once

#include <filesystem>
#include <string>

namespace tethys::cli {

/// A pack may be larger than `read_file` allows.
std::string read_whole(const std::filesystem::path& file);

/// A hidden folder on the same disk as `output`, in which that is made ready. It goes with all that is in it.
class Draft {
public:
    explicit Draft(const std::string& output);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
};

}  // namespace tethys::cli
