#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/replay/journal.hpp"

namespace tethys::detail {

/// The files in the user's folder. A replay reads what the recording read, and writes nothing.
class UserFiles {
public:
    explicit UserFiles(Journal& journal) : journal_(journal) {}

    /// While it is empty, files are kept in memory.
    std::string folder;

    std::string path_of(std::string_view name) const {
        return (folder.empty() ? "" : folder + "/") + std::string(name);
    }

    /// Nothing if there is no such file.
    std::optional<std::string> read(std::string_view name) const;
    void write(std::string_view name, std::string_view bytes);
    void remove(std::string_view name);
    /// The names of the files in one of its folders, in no order.
    std::vector<std::string> list(std::string_view inner) const;

private:
    Journal& journal_;
    std::map<std::string, std::string, std::less<>> in_memory_;
};

/// Throws unless `name` suits a file on every system. `what` is for the message.
void require_file_name(std::string_view name, std::string_view what);

/// Whether Windows takes a file of that name, such as "aux.png", for a device.
bool names_a_device(std::string_view name);

}  // namespace tethys::detail
