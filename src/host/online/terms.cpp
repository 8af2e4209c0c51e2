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
          terms.save, terms.files);
}

namespace {

constexpr std::string_view text_endings =
    " .lua .json .tmx .tmj .tsx .tsj .tx .tj .world .ldtk .ldtkl .po .svg .fnt ";
constexpr std::string_view binary_endings =
    " .png .jpg .jpeg .gif .webp .ase .aseprite .ttf .otf .woff .wav .ogg .opus .mp3 .flac ";

std::uint32_t checksum_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// As any editor or checkout would have saved it.
std::string as_clean_text(std::string text) {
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
    const bool is_text = text_endings.find(ending) != std::string_view::npos;
    if ((!is_text && binary_endings.find(ending) == std::string_view::npos) || lower.ends_with("_test.lua") ||
        lower == Pack::manifest) {
        return;
    }
    try {
        entries_.push_back({checksum_of(lower), checksum_of(is_text ? as_clean_text(read()) : read())});
        paths_.push_back(path);
    } catch (
        const Error&) {  // NOLINT(bugprone-empty-catch): if the game needs it, loading it says what is wrong.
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
