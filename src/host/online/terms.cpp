#include "host/online/terms.hpp"

#include <zlib.h>

#include <tethys/input/input.hpp>

#include "assets/files.hpp"
#include "assets/folder_walk.hpp"
#include "assets/pack.hpp"
#include "core/text.hpp"

namespace tethys::detail {

void serialize(auto& codec, GameFiles::Entry& entry) { codec(entry.path, entry.contents); }

void serialize(auto& codec, Terms& terms) {
    codec(terms.players, terms.seed, terms.date, terms.arguments, terms.flags, terms.locales, terms.save_name,
          terms.save, terms.files, terms.packs);
}

namespace {

/// Notes, programs, and what runs and editors leave behind. The first space stands for no ending.
constexpr std::string_view ignored_endings =
    "  .md .log .replay .save .zip .exe .dll .so .wasm .js .html .bak .tmp .backup .tiled-session ";

std::uint32_t checksum_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// A text, as any editor or checkout would have saved it.
std::string cleaned(std::string text) {
    if (text.find('\0') != std::string::npos) {
        return text;
    }
    text.erase(0, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::erase(text, '\r');
    return text;
}

}  // namespace

GameFiles::GameFiles(const HostOptions& game) {
    const std::string& place = game.folders.back();
    if (std::error_code absent; std::filesystem::is_regular_file(to_path(place), absent)) {
        const Pack pack(place);
        for (const std::string& name : pack.names()) {
            add(name, [&] { return pack.read(name); });
        }
    } else if (game.origin || place != ".") {
        // A C++ game with no folder of its own runs in any.
        walk_folder(place, [&](const FolderEntry& entry) {
            const bool is_games = !entry.name().starts_with('.') && entry.name() != "node_modules";
            if (is_games && entry.kind == FolderEntry::Kind::file) {
                add(entry.path, [&] { return read_file(place + "/" + entry.path); });
            }
            return is_games;
        });
    }
}

void GameFiles::add(const std::string& path, const std::function<std::string()>& read) {
    const std::string lower = to_lower(path);
    const std::string ending = " " + to_text(to_path(lower).extension()) + " ";
    if (ignored_endings.find(ending) != std::string_view::npos || lower.ends_with("_test.lua") ||
        lower == Pack::manifest) {
        return;
    }
    try {
        entries_.push_back({checksum_of(lower), checksum_of(cleaned(read()))});
        paths_.push_back(path);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
        // If the game needs it, loading it says what is wrong.
    }
}

std::optional<std::string> GameFiles::first_difference(const std::vector<Entry>& others) const {
    std::multimap<std::uint32_t, std::uint32_t> theirs;
    for (const Entry& entry : others) {
        theirs.emplace(entry.path, entry.contents);
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const auto [first, last] = theirs.equal_range(entries_[index].path);
        const auto is_same = [&](const auto& other) { return other.second == entries_[index].contents; };
        if (first != last && std::none_of(first, last, is_same)) {
            return paths_[index];
        }
    }
    return std::nullopt;
}

std::vector<std::uint32_t> digests_of_packs(const std::vector<std::pair<std::string, int>>& packs) {
    std::vector<std::uint32_t> digests;
    for (const auto& [file, priority] : packs) {
        // One that lies in the game's own pack is no file.
        std::error_code absent;
        const bool is_file = std::filesystem::is_regular_file(to_path(file), absent);
        digests.push_back(
            checksum_of(is_file ? read_file(file) : to_lower(to_text(to_path(file).filename()))));
        digests.push_back(static_cast<std::uint32_t>(priority));
    }
    return digests;
}

std::string Terms::encode() const {
    std::string bytes;
    ByteWriter{bytes}(*this);
    return bytes;
}

Terms Terms::decode(std::string_view bytes) {
    constexpr std::int64_t latest_date = std::int64_t{1} << 40U;
    ByteReader reader(bytes);
    auto terms = reader.read<Terms>();
    ByteReader::require(reader.rest().empty() && terms.players >= 2 && terms.players <= Input::max_players &&
                        terms.date >= 0 && terms.date < latest_date);
    return terms;
}

}  // namespace tethys::detail
