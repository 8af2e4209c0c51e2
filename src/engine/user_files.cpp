#include "engine/user_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "core/describe.hpp"
#include "core/text.hpp"
#include "core/threads.hpp"

namespace tethys::detail {
namespace {

/// A failure comes from outside too, and a game may have caught it.
struct DiskOutcome {
    std::optional<std::string> bytes;
    std::optional<ErrorCode> failure;
    std::string message;

    bool operator==(const DiskOutcome&) const = default;
};

void serialize(auto& codec, DiskOutcome& outcome) { codec(outcome.bytes, outcome.failure, outcome.message); }

template <class Use>
std::optional<std::string> use_disk(Journal& journal, const Use& use, Topic topic = Topic::user_file) {
    DiskOutcome outcome;
    try {
        outcome.bytes = journal.plays_back() ? std::nullopt : use();
    } catch (const Error& error) {
        outcome = {{}, error.code(), error.what()};
    }
    journal.exchange(topic, outcome);
    if (outcome.failure) {
        throw Error(*outcome.failure, outcome.message);
    }
    return outcome.bytes;
}

}  // namespace

std::optional<std::string> UserFiles::read_now(std::string_view name) const {
    if (folder.empty()) {
        const auto kept = in_memory_.find(name);
        return kept == in_memory_.end() ? std::nullopt : std::optional(kept->second);
    }
    std::error_code unknown;
    const bool absent = !std::filesystem::exists(to_path(on_disk(name)), unknown) && !unknown;
    return absent ? std::nullopt : std::optional(read_file(on_disk(name)));
}

void UserFiles::write_now(std::string_view name, std::string_view bytes) {
    folder.empty() ? void(in_memory_[std::string(name)] = bytes) : replace_file(on_disk(name), bytes);
    if (on_change) {
        on_change(name, bytes);
    }
}

std::unique_ptr<UserFiles> UserFiles::keep_apart(Journal& journal_of_folder, InMemory files) {
    auto real = std::make_unique<UserFiles>(journal_of_folder);
    real->folder = std::exchange(folder, {});
    real->names_its_folder = names_its_folder;
    real->before_first_write = std::exchange(before_first_write, nullptr);
    in_memory_ = std::move(files);
    return real;
}

void UserFiles::write_now(const Kept& file) {
    const std::string bytes = file.make_bytes();
    std::optional<std::string> old;
    try {
        old = read_now(file.name);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): what cannot be read is no good.
    }
    if (old && file.is_good(*old)) {
        write_now(backup_of(file.name), *old);
    }
    write_now(file.name, bytes);
}

void UserFiles::announce_write() {
    if (before_first_write) {
        before_first_write();
        before_first_write = nullptr;
    }
}

void UserFiles::wait_for_writes() const {
    if (has_threads && !writes_.empty()) {
        writes_.back().wait();
    }
}

std::optional<std::string> UserFiles::read(std::string_view name, Topic topic) const {
    wait_for_writes();
    return use_disk(journal_, [&] { return read_now(name); }, topic);
}

void UserFiles::write(std::string_view name, std::string_view bytes) {
    wait_for_writes();
    use_disk(journal_,
             [&] { return announce_write(), write_now(name, bytes), std::optional<std::string>(); });
}

void UserFiles::write(const Kept& file) {
    wait_for_writes();
    use_disk(journal_, [&] { return announce_write(), write_now(file), std::optional<std::string>(); });
}

void UserFiles::write_later(Kept file) {
    use_disk(journal_, [&] { return announce_write(), std::optional<std::string>(); });
    if (journal_.plays_back()) {
        return;
    }
    auto work = [this, file = std::move(file),
                 earlier = writes_.empty() ? std::shared_future<std::string>() : writes_.back()]() mutable {
        if (earlier.valid()) {
            std::exchange(earlier, {}).wait();
        }
        try {
            write_now(std::exchange(file, {}));
            return std::string();
        } catch (...) {
            return describe(std::current_exception());
        }
    };
    if constexpr (has_threads) {
        if (!on_change) {
            writes_.push_back(std::async(std::launch::async, std::move(work)).share());
            return;
        }
    }
    outcomes_.push_back(work());
}

std::vector<std::string> UserFiles::take_outcomes(bool wait) {
    while (has_threads && !writes_.empty() &&
           (wait || writes_.front().wait_for(Nanoseconds()) == std::future_status::ready)) {
        outcomes_.push_back(writes_.front().get());
        writes_.pop_front();
    }
    return std::exchange(outcomes_, {});
}

void UserFiles::remove(std::string_view name) {
    wait_for_writes();
    use_disk(journal_, [&] {
        for (const std::string& one : {backup_of(name), std::string(name)}) {
            if (folder.empty()) {
                if (in_memory_.erase(one) > 0 && on_change) {
                    on_change(one, std::nullopt);
                }
            } else if (const std::error_code problem = remove_file(on_disk(one))) {
                throw Error(ErrorCode::io, {path_of(one)}, "cannot be removed: " + problem.message());
            }
        }
        return std::optional<std::string>();
    });
}

std::vector<std::string> UserFiles::list(std::string_view inner) const {
    wait_for_writes();
    std::vector<std::string> names;
    for (const auto& [path, bytes] : in_memory_) {
        if (to_path(path).parent_path() == to_path(inner)) {
            names.push_back(to_text(to_path(path).filename()));
        }
    }
    std::error_code absent;
    for (const auto& entry :
         std::filesystem::directory_iterator(folder.empty() ? "" : to_path(on_disk(inner)), absent)) {
        names.push_back(to_text(entry.path().filename()));
    }
    journal_.exchange(Topic::user_folder, names);
    return names;
}

bool UserFiles::has(std::string_view inner, const std::string& name) const {
    wait_for_writes();
    const std::string path = fmt::format("{}/{}", inner, name);
    const bool plain = name.find_first_of(std::string_view("/\\\0", 3)) == std::string::npos;
    std::error_code absent;
    const bool found = folder.empty() ? in_memory_.contains(path)
                                      : plain && std::filesystem::exists(to_path(on_disk(path)), absent);
    // A replay holds the answer as a list of the folder, of which only this name matters.
    std::vector<std::string> names(found ? 1 : 0, name);
    journal_.exchange(Topic::user_folder, names);
    return std::ranges::count(names, name) > 0;
}

bool names_a_device(std::string_view name) {
    std::string stem = to_lower(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem[3] >= '1' && stem[3] <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

void require_file_name(std::string_view name, std::string_view what) {
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    const auto is_forbidden = [&](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string_view::npos;
    };
    if (name.empty() || name.starts_with('.') || name.size() > 100 ||
        std::ranges::any_of(name, is_forbidden)) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format(
                "{} is \"{}\", and must suit a file: 1 to 100 bytes, no full stop first, and none of {}",
                what, name.substr(0, 200), forbidden));
    }
    if (names_a_device(name)) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("{} is \"{}\", which Windows takes for a device and not a file", what, name));
    }
}

}  // namespace tethys::detail
