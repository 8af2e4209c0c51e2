#pragma once

#include <deque>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string>

#include "history/replay/journal.hpp"

namespace tethys::detail {

/// The files in the user's folder. A replay reads what the recording read, and writes nothing.
class UserFiles {
public:
    explicit UserFiles(Journal& journal) : journal_(journal) {}

    /// While it is empty, files are kept in memory.
    std::string folder;

    /// False where the folder would mean nothing to a player, as in a page.
    bool names_its_folder = true;
    std::function<void()> before_first_write;

    using InMemory = std::map<std::string, std::string, std::less<>>;

    /// From now on its files are `files`, in memory. Gives one that has the folder in its place.
    std::unique_ptr<UserFiles> keep_apart(Journal& journal_of_folder, InMemory files);
    const InMemory& in_memory() const { return in_memory_; }
    /// Told of each file in memory that is written, or with nothing that it is removed.
    std::function<void(std::string_view name, std::optional<std::string_view> bytes)> on_change;

    /// For messages.
    std::string path_of(std::string_view name) const {
        return names_its_folder && !folder.empty() ? on_disk(name) : std::string(name);
    }

    /// Nothing if there is no such file. A replay finds its answers by their order within `topic`.
    std::optional<std::string> read(std::string_view name, Topic topic = Topic::user_file) const;
    void write(std::string_view name, std::string_view bytes);
    /// With its backup.
    void remove(std::string_view name);

    /// A file whose last good contents are kept beside it.
    struct Kept {
        std::string name;
        /// A replay does not call it.
        std::function<std::string()> make_bytes;
        bool (*is_good)(std::string_view bytes);
    };

    static std::string backup_of(std::string_view name) { return std::string(name) + ".backup"; }
    void write(const Kept& file);
    /// The same on another thread, if there can be one. All other calls wait for that.
    void write_later(Kept file);
    /// For each of those that has ended, in their order: why it has failed, or nothing. `wait` waits for all.
    std::vector<std::string> take_outcomes(bool wait);

    /// The names of the files in one of its folders, in no order.
    std::vector<std::string> list(std::string_view inner) const;
    /// Whether `list(inner)` would have `name`, without the cost of a list.
    bool has(std::string_view inner, const std::string& name) const;

private:
    std::string on_disk(std::string_view name) const { return folder + "/" + std::string(name); }

    std::optional<std::string> read_now(std::string_view name) const;
    void write_now(std::string_view name, std::string_view bytes);
    void write_now(const Kept& file);
    void announce_write();
    void wait_for_writes() const;

    Journal& journal_;
    InMemory in_memory_;
    std::vector<std::string> outcomes_;
    /// Last, as it waits for its threads when it goes.
    std::deque<std::shared_future<std::string>> writes_;
};

/// Throws unless `name` suits a file on every system. `what` is for the message.
void require_file_name(std::string_view name, std::string_view what);

/// Whether Windows takes a file of that name, such as "aux.png", for a device.
bool names_a_device(std::string_view name);

}  // namespace tethys::detail
