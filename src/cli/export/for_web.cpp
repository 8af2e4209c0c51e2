#include <fmt/core.h>

#include <tethys/assets/mounts.hpp>

#include "cli/export/export.hpp"
#include "core/text.hpp"

namespace tethys {

namespace detail::embedded {
std::string_view web_page();
}

namespace cli {
namespace {

/// Safe in an element and in a quoted attribute, and never taken for a placeholder.
std::string as_html(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool special = std::string_view(R"(<>&"'@)").find(letter) != std::string_view::npos;
        html += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return html;
}

std::string make_page(const std::string& folder, const Identity& game) {
    Mounts mounts;
    mounts.mount(folder);
    std::string page =
        mounts.find("page.html") ? mounts.read("page.html") : std::string(detail::embedded::web_page());
    page = detail::filled_in(detail::filled_in(std::move(page), "@PROGRAM@", "player"), "@NAME@",
                             as_html(game.name));
    return detail::filled_in(std::move(page), "@TITLE@", as_html(game.title));
}

}  // namespace

void export_for_web(const Export& order) {
    const Identity game = identify(order.folder);
    Files files = read_player(order, {"player.js", "player.wasm", "licences.txt"});
    files["index.html"] = make_page(order.folder, game);
    const std::uintmax_t size = deliver(order, {std::move(files), "game.zip", {"player.wasm"}});
    fmt::print("{}: {} bytes{}\n", order.output, size,
               is_zipped(order) ? ", ready to upload"
                                : ". To play, run `python3 -m http.server --bind 127.0.0.1` in that folder, "
                                  "and open http://127.0.0.1:8000");
}

}  // namespace cli
}  // namespace tethys
