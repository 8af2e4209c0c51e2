#include <fmt/core.h>

#include "cli/export/exe_identity.hpp"
#include "cli/export/export.hpp"
#include "cli/export/windows_names.hpp"

namespace tethys::cli {
namespace {

std::uintmax_t deliver_program(const Export& order, const std::string& name, const std::string& ending,
                               Player player) {
    Shipment shipment{{{"licences.txt", std::move(player.licences)}},
                      {"*-assets.zip", "*" + ending, "licences.txt"},
                      name + ending,
                      name};
    add_file(shipment.files, shipment.program, std::move(player.by_ending[ending]));
    if (order.folder.empty()) {
        shipment.marks = {shipment.program, "licences.txt"};
    } else {
        add_file(shipment.files, name + "-assets.zip", make_pack(order));
    }
    return deliver(order, shipment);
}

}  // namespace

void export_for_windows(const Export& order) {
    const Game game = identify(order);
    const std::string& name = game.identity.name;
    if (const std::string problem = windows_name_problem(name); !problem.empty()) {
        throw Error(ErrorCode::invalid_argument, {order.folder},
                    fmt::format(R"(its "name" is "{}", and {})", name, problem));
    }
    Player player = read_player(order, {".exe"});
    std::string& program = player.by_ending[".exe"];
    program = with_identity(std::move(program), player.path + ".exe", game);
    fmt::print("{}: {} bytes. {}.exe needs 64-bit Windows 10 of May 2019, or later\n", order.output,
               deliver_program(order, name, ".exe", std::move(player)), name);
}

void export_for_linux(const Export& order) {
    const std::string name = identify(order).identity.name;
    Player player = read_player(order, {""});
    const std::string needs =
        player.by_ending[""].find("libstdc++.so") == std::string::npos
            ? "glibc 2.28 or later"
            : fmt::format("a Linux as new as the one that built it; `./dev {}` builds for any",
                          order.platform);
    fmt::print("{}: {} bytes. {} needs {}\n", order.output,
               deliver_program(order, name, "", std::move(player)), name, needs);
}

}  // namespace tethys::cli
