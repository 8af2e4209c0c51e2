#include "host/online/match_files.hpp"

#include <fmt/core.h>

#include <tethys/core/state_hash.hpp>

namespace tethys::detail {

namespace {

constexpr std::string_view folder = "saves/";

}  // namespace

MatchFiles::MatchFiles(Log& log, const Terms& terms, bool hosts, bool keeps_saves)
    : log_(log), keeps_saves_(keeps_saves) {
    if (!terms.save_name.empty()) {
        require_file_name(terms.save_name, "the name of the host's save");
        const std::string file = fmt::format("saves/{}.save", terms.save_name);
        in_memory_[file] = terms.save;
        if (hosts) {
            own_.insert(file);
        }
    }
}

void MatchFiles::attach(UserFiles& files) {
    disk_ = files.keep_apart(unrecorded_, in_memory_);
    files.on_change = [this](std::string_view name, std::optional<std::string_view> bytes) {
        // The disk keeps backups of its own.
        if (keeps_saves_ && name.starts_with(folder) && name.ends_with(".save")) {
            changes_[std::string(name)] = bytes;
            copy_changes();
        }
    };
}

void MatchFiles::begin_copying() {
    copies_ = true;
    copy_changes();
}

void MatchFiles::copy_changes() {
    if (!copies_) {
        return;
    }
    for (const auto& [name, bytes] : std::exchange(changes_, {})) {
        try {
            copy_to_disk(name, bytes);
        } catch (const Error& error) {
            // The game must not learn of it, as it has not happened on the other machines.
            log_.error(error.what());
        }
    }
}

void MatchFiles::copy_to_disk(const std::string& name, const std::optional<std::string>& bytes) {
    if (const auto old = own_.contains(name) ? std::nullopt : disk_->read(name); old && old != bytes) {
        StateHash hash;
        hash.add(*old);
        const std::string aside = fmt::format("replaced/{:08x} {}", static_cast<std::uint32_t>(hash.value()),
                                              name.substr(folder.size()));
        disk_->write(aside, *old);
        log_.info(fmt::format("the match has replaced {}, which is kept as {}", name, disk_->path_of(aside)));
    }
    own_.emplace(name);
    if (bytes) {
        disk_->write({name, [&] { return *bytes; }, [](std::string_view) { return true; }});
    } else {
        disk_->remove(name);
    }
}

std::string MatchFiles::write_replay(const std::string& name, std::string_view entries) {
    std::string bytes;
    ReplayFileWriter writer([&](std::string_view more) { bytes += more; });
    writer.append(entries);
    writer.close();
    disk_->write(name, bytes);
    return disk_->path_of(name);
}

}  // namespace tethys::detail
