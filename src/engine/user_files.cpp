#include "engine/user_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "core/text.hpp"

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
std::optional<std::string> use_disk(Journal& journal, const Use& use) {
    DiskOutcome outcome;
    try {
        outcome.bytes = journal.plays_back() ? std::nullopt : use();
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
    return use_disk(journal_, [&]() -> std::optional<std::string> {
        if (folder.empty()) {
            const auto kept = in_memory_.find(name);
            return kept == in_memory_.end() ? std::nullopt : std::optional(kept->second);
        }
        std::error_code unknown;
        const bool absent = !std::filesystem::exists(to_path(on_disk(name)), unknown) && !unknown;
        return absent ? std::nullopt : std::optional(read_file(on_disk(name)));
    });
}

void UserFiles::write(std::string_view name, std::string_view bytes) {
    use_disk(journal_, [&] {
        if (before_first_write) {
            before_first_write();
            before_first_write = nullptr;
        }
        folder.empty() ? void(in_memory_[std::string(name)] = bytes) : replace_file(on_disk(name), bytes);
        return std::optional<std::string>();
    });
}

void UserFiles::remove(std::string_view name) {
    use_disk(journal_, [&] {
        if (folder.empty()) {
            in_memory_.erase(std::string(name));
        } else if (const std::error_code problem = remove_file(on_disk(name))) {
            throw Error(ErrorCode::io, {path_of(name)}, "cannot be removed: " + problem.message());
        }
        return std::optional<std::string>();
    });
}

std::vector<std::string> UserFiles::list(std::string_view inner) const {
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
