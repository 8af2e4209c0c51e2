#pragma once

#include <optional>
#include <string>

#include "engine/replay/journal.hpp"

namespace tethys::detail {

/// The files in the user's folder. A replay reads what the recording read, and writes nothing.
class UserFiles {
public:
    explicit UserFiles(Journal& journal) : journal_(journal) {}

    /// While it is empty, there are no files, and none is kept.
    std::string folder;

    std::string path_of(std::string_view name) const { return folder + "/" + std::string(name); }

    /// Nothing if there is no such file.
    std::optional<std::string> read(std::string_view name) const;
    void write(std::string_view name, std::string_view bytes) const;

private:
    Journal& journal_;
};

}  // namespace tethys::detail
