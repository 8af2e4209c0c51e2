#pragma once

#include <map>
#include <set>

#include <tethys/core/log.hpp>

#include "engine/user_files.hpp"
#include "host/online/terms.hpp"

namespace tethys::detail {

/// What a match leaves in the player's folder.
///
/// The shared game sees only the save that the host has brought, and those that it writes. A player's machine
/// copies those to the disk. The game knows nothing of the saves that are there, so one that it would replace
/// is first put aside.
class MatchFiles {
public:
    /// The host has the save of `terms` already, and a spectator keeps none.
    MatchFiles(Log& log, const Terms& terms, bool hosts, bool keeps_saves);

    /// For each run of the shared game, once its `files` know their folder, and when it has ended.
    void attach(UserFiles& files);
    void detach(const UserFiles& files) { in_memory_ = files.in_memory(); }

    /// Until then nothing goes to the disk, so a game that its player never got to play replaces no save.
    void begin_copying();

    /// Gives where it is, for a message.
    std::string write_replay(const std::string& name, std::string_view entries);

private:
    void copy_changes();
    void copy_to_disk(const std::string& name, const std::optional<std::string>& bytes);

    Log& log_;
    bool keeps_saves_;
    bool copies_ = false;
    UserFiles::InMemory in_memory_;
    /// Those that have yet to be copied. A file that has been removed has no bytes.
    std::map<std::string, std::optional<std::string>> changes_;
    /// The files on the disk that are this match's to replace.
    std::set<std::string, std::less<>> own_;
    Journal unrecorded_;
    std::unique_ptr<UserFiles> disk_;
};

}  // namespace tethys::detail
