// Finds the program for an export, and refuses one that would not run the game.

#include <filesystem>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/export/draft.hpp"
#include "cli/export/export.hpp"
#include "cli/export/little_endian.hpp"
#include "cli/export/readers.hpp"
#include "cli/installation.hpp"
#include "core/codec.hpp"
#include "history/release.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;

/// What stands for "VERSION for PLATFORM" in the sentence of `made_with`. Empty if `bytes` lacks that.
std::string_view maker_of(std::string_view bytes) {
    const std::string_view own = detail::made_with();
    const std::string_view start = own.substr(0, own.find(detail::release()));
    const std::size_t at = bytes.find(start);
    const std::string_view rest = at == std::string::npos ? "" : bytes.substr(at + start.size(), 64);
    const std::size_t end = rest.find('.', rest.find(" for "));
    return end == std::string::npos ? "" : rest.substr(0, end);
}

/// Its table of sections comes last.
bool is_whole_elf(std::string_view bytes) {
    constexpr std::size_t table = 0x28;
    constexpr std::size_t entry_size = 0x3A;
    constexpr std::size_t entries = 0x3C;
    return bytes.size() > entries + 2 &&
           number_at(bytes, table, 8) + number_at(bytes, entry_size, 2) * number_at(bytes, entries, 2) <=
               bytes.size();
}

/// After eight bytes come its sections, each with its kind and its size.
bool is_whole_wasm(std::string_view bytes) {
    try {
        detail::ByteReader reader(bytes);
        for (reader.take(8); !reader.rest().empty(); reader.take(reader.read<std::uint64_t>())) {
            reader.take(1);
        }
        return true;
    } catch (const detail::ByteReader::Failure&) {
        return false;
    }
}

void require_fit(const std::string& file, std::string_view bytes, const Export& order,
                 std::string_view remedy) {
    const std::string wanted = fmt::format("{} for {}", detail::release(), order.platform);
    if (const std::string_view maker = maker_of(bytes); maker != wanted) {
        throw Error(ErrorCode::unsupported, {file},
                    fmt::format("is {}, and this export needs Tethys {}: {}",
                                maker.empty() ? "damaged, or not of this release"
                                              : fmt::format("of Tethys {}", maker),
                                wanted, remedy));
    }
    // A program for Windows is checked as its icon is put in.
    if ((bytes.starts_with("\177ELF") && !is_whole_elf(bytes)) ||
        (file.ends_with(".wasm") && !is_whole_wasm(bytes))) {
        throw Error(ErrorCode::malformed, {file}, fmt::format("is cut short: {}", remedy));
    }
}

}  // namespace

std::string name_of_program(const Export& order) {
    const fs::path file = detail::to_path(order.program);
    return detail::to_text(order.platform.starts_with("linux") ? file.filename() : file.stem());
}

Player read_player(const Export& order, const std::vector<std::string>& endings) {
    fs::path folder = installation() / "share/tethys/players" / order.platform;
    std::string remedy =
        fmt::format("each download of Tethys has all its players; in its source, `./dev {}` builds this one",
                    order.platform);
    if (!order.program.empty()) {
        folder = detail::to_path(order.program).parent_path();
        remedy = "build the game again, with the Tethys that exports it";
    } else if (!order.player.empty()) {
        folder = detail::to_path(order.player);
        remedy = "give --player another folder, or leave it out";
    }
    const auto read = [&](const std::string& name) {
        if (!fs::is_regular_file(folder / detail::to_path(name))) {
            throw Error(ErrorCode::not_found, {detail::to_text(folder / detail::to_path(name))},
                        "is missing: " + remedy);
        }
        return read_whole(folder / detail::to_path(name));
    };
    const std::string name = order.program.empty() ? "player" : name_of_program(order);
    Player player{name, detail::to_text(folder / detail::to_path(name))};
    for (const std::string& ending : endings) {
        player.by_ending[ending] = read(name + ending);
        require_fit(player.path + ending, player.by_ending[ending], order, remedy);
    }
    player.licences = read("licences.txt");
    return player;
}

Files read_readers(const Export& order, const Player& player) {
    Files files;
    for (const std::string& reader : readers_needed_by(order.folder)) {
        const std::string name = fmt::format("reader-{}.wasm", reader);
        const fs::path file = detail::to_path(player.path).parent_path() / name;
        files[name] = fs::is_regular_file(file) ? read_whole(file) : "";
        if (!is_whole_wasm(files[name])) {
            throw Error(ErrorCode::not_found, {detail::to_text(file)},
                        "is missing or cut short, and the game's files need it");
        }
    }
    return files;
}

}  // namespace tethys::cli
