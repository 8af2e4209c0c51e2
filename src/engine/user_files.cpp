#include "engine/user_files.hpp"

#include "assets/files.hpp"

namespace tethys::detail {
namespace {

/// A failure comes from outside too, and a game may have caught it.
struct DiskOutcome {
    std::optional<std::string> bytes;
    std::optional<ErrorCode> failure;
    std::string message;

    bool operator==(const DiskOutcome&) const = default;
};

void transfer(auto& archive, DiskOutcome& outcome) {
    archive(outcome.bytes, outcome.failure, outcome.message);
}

template <class Use>
std::optional<std::string> use_disk(Journal& journal, const Use& use) {
    DiskOutcome outcome;
    try {
        outcome.bytes = journal.replayer ? std::nullopt : use();
    } catch (const Error& error) {
        outcome = {{}, error.code(), error.what()};
    }
    journal.exchange(Topic::user_file, outcome);
    if (outcome.failure) {
        throw Error(*outcome.failure, outcome.message);
    }
    return outcome.bytes;
}

}  // namespace

std::optional<std::string> UserFiles::read(std::string_view name) const {
    return use_disk(journal_, [&] {
        std::error_code unknown;
        const bool absent =
            folder.empty() || (!std::filesystem::exists(to_path(path_of(name)), unknown) && !unknown);
        return absent ? std::nullopt : std::optional(read_file(path_of(name)));
    });
}

void UserFiles::write(std::string_view name, std::string_view bytes) const {
    use_disk(journal_, [&] {
        if (!folder.empty()) {
            replace_file(path_of(name), bytes);
        }
        return std::optional<std::string>();
    });
}

}  // namespace tethys::detail
