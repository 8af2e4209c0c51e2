#include <array>

#include <fmt/core.h>
#include <zlib.h>

#include <tethys/assets/mounts.hpp>

#include "assets/files.hpp"
#include "cli/export/export.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace tethys {

namespace detail::embedded {
std::string_view web_page();
std::string_view web_worker();
}  // namespace detail::embedded

namespace cli {
namespace {

using detail::Json;

constexpr std::array web_icon_sides{192, 512};

/// Safe in an element and in a quoted attribute, and never taken for a placeholder.
std::string as_html(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool special = std::string_view(R"(<>&"'@)").find(letter) != std::string_view::npos;
        html += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return html;
}

std::uint32_t crc_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string page_template(const Export& order) {
    if (!order.page.empty()) {
        return detail::read_file(order.page);
    }
    Mounts mounts;
    mounts.mount(order.folder);
    return order.program.empty() && mounts.find("page.html") ? mounts.read("page.html")
                                                             : std::string(detail::embedded::web_page());
}

std::string make_page(const Export& order, const detail::Identity& game, const std::string& program) {
    std::string page = detail::filled_in(page_template(order), "@PROGRAM@", program);
    page = detail::filled_in(std::move(page), "@NAME@", as_html(game.name));
    return detail::filled_in(std::move(page), "@TITLE@", as_html(game.title));
}

/// What a phone needs to install the game. They are added here, so that a game's own page gets them too.
void add_tags(std::string& page, const detail::Identity& game, const std::string& stamp,
              const Files& reader_files) {
    std::string readers;
    for (const auto& [name, bytes] : reader_files) {
        readers += fmt::format(R"(<meta name="tethys-reader" content="{}">)", name);
    }
    constexpr std::string_view start = "<!-- Each export writes this line anew. -->";
    const std::string tags =
        fmt::format(R"({}<link rel="manifest" href="manifest.json"><link rel="icon" href="icon-192.png">)"
                    R"(<link rel="apple-touch-icon" href="icon-192.png"><meta name="version" content="{}">)"
                    R"(<meta name="tethys-export" content="{}">{})"
                    "\n",
                    start, as_html(game.version), stamp, readers);
    if (const std::size_t earlier = page.find(start); earlier != std::string::npos) {
        page.erase(earlier, std::min(page.find('\n', earlier), page.size()) - earlier + 1);
    }
    page.insert(std::min(detail::to_lower(page).find("</head>"), page.size()), tags);
}

std::string make_manifest(const detail::Identity& game) {
    Json icons = Json::array();
    for (const int side : web_icon_sides) {
        icons.append(Json::object({{"src", fmt::format("icon-{}.png", side)},
                                   {"sizes", fmt::format("{0}x{0}", side)},
                                   {"type", "image/png"}}));
    }
    Json manifest = Json::object({{"name", game.title},
                                  {"short_name", game.title},
                                  {"start_url", "index.html"},
                                  {"display", "fullscreen"},
                                  {"background_color", "#000"},
                                  {"theme_color", "#000"},
                                  {"icons", icons}});
    // With "any", a phone would turn even when its player has locked it.
    if (game.orientation != Orientation::any) {
        manifest.add("orientation", game.orientation == Orientation::landscape ? "landscape" : "portrait");
    }
    return manifest.to_text(2) + "\n";
}

/// Adds the page, and the worker that keeps all of it for playing offline.
void add_page_and_worker(Files& files, std::string page, const detail::Identity& game, const Files& readers) {
    files.insert(readers.begin(), readers.end());
    Json checksums = Json::object();
    for (const auto& [name, bytes] : files) {
        checksums.add(name, crc_of(bytes));
    }
    const std::string stamp =
        fmt::format("{:08x}{:08x}", crc_of(checksums.to_text()), crc_of(page + game.version));
    add_tags(page, game, stamp, readers);
    add_file(files, "index.html", std::move(page));
    add_file(files, "offline.js",
             detail::filled_in(std::string(detail::embedded::web_worker()), "'@EXPORT@'",
                               Json::object({{"stamp", stamp}, {"checksums", checksums}}).to_text()));
}

}  // namespace

void export_for_web(const Export& order) {
    if (order.folder.empty()) {
        throw Error(ErrorCode::invalid_argument, "a page needs the folder of the game's assets");
    }
    const Game game = identify(order);
    Player player = read_player(order, {".js", ".wasm"});
    std::string page = make_page(order, game.identity, player.name);
    Files files{{"manifest.json", make_manifest(game.identity)}, {"game.zip", make_pack(order)}};
    for (const int side : web_icon_sides) {
        add_file(files, fmt::format("icon-{}.png", side), icon_as_png(game.icon, side));
    }
    for (auto& [ending, bytes] : player.by_ending) {
        add_file(files, player.name + ending, std::move(bytes));
    }
    add_page_and_worker(files, std::move(page), game.identity,
                        order.program.empty() ? read_readers(order, player) : Files());
    add_file(files, "licences.txt", std::move(player.licences));
    fmt::print("{}: {} bytes{}\n", order.output, deliver(order, {std::move(files), {player.name + ".wasm"}}),
               is_zipped(order) ? ", ready to upload" : ". To play, give that folder to `tethys serve`");
}

}  // namespace cli
}  // namespace tethys
