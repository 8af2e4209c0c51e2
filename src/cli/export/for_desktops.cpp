#include <fmt/core.h>

#include "cli/export/export.hpp"
#include "cli/export/windows_names.hpp"

namespace tethys::cli {
namespace {

Shipment under_its_own_name(Files files, const std::string& name, std::string_view ending) {
    auto program = files.extract(fmt::format("player{}", ending));
    program.key() = fmt::format("{}{}", name, ending);
    if (!files.insert(std::move(program)).inserted) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format(R"(the setting "name" is "{}", as another file of the export is)", name));
    }
    return {
        std::move(files), name + "-assets.zip", {"*-assets.zip", fmt::format("*{}", ending), "licences.txt"}};
}

}  // namespace

void export_for_windows(const Export& order) {
    const std::string name = identify(order.folder).name;
    if (const std::string problem = windows_name_problem(name); !problem.empty()) {
        throw Error(ErrorCode::invalid_argument, {order.folder},
                    fmt::format(R"(its "name" is "{}", and {})", name, problem));
    }
    Files files = read_player(order, {"player.exe", "licences.txt"});
    Shipment shipment = under_its_own_name(std::move(files), name, ".exe");
    shipment.for_windows = true;
    const std::uintmax_t size = deliver(order, std::move(shipment));
    fmt::print("{}: {} bytes. {}.exe needs 64-bit Windows 10 of May 2019, or later\n", order.output, size,
               name);
}

void export_for_linux(const Export& order) {
    const std::string name = identify(order.folder).name;
    Shipment shipment = under_its_own_name(read_player(order, {"player", "licences.txt"}), name, "");
    shipment.program = name;
    fmt::print("{}: {} bytes\n", order.output, deliver(order, std::move(shipment)));
}

}  // namespace tethys::cli
