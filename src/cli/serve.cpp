#include <chrono>
#include <cstdio>
#include <filesystem>
#include <thread>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "cli/commands.hpp"
#include "cli/export/draft.hpp"
#include "host/desktop/interrupts.hpp"

// Last, as on Windows they bring macros with them.
#include "debug/bounded_server.hpp"
#include "debug/gatekeeper.hpp"

namespace tethys::cli {
namespace {

namespace fs = std::filesystem;

/// A browser runs a script only if it is called one.
const char* media_type_of(const fs::path& file) {
    static const std::map<fs::path, const char*> types{
        {".css", "text/css"},          {".gif", "image/gif"},
        {".html", "text/html"},        {".js", "text/javascript"},
        {".json", "application/json"}, {".png", "image/png"},
        {".svg", "image/svg+xml"},     {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"}};
    const auto found = types.find(file.extension());
    return found == types.end() ? "application/octet-stream" : found->second;
}

void answer(const fs::path& folder, const std::string& address, httplib::Response& response) {
    const std::string name = "." + address + (address.ends_with('/') ? "index.html" : "");
    // This also keeps out "..", and on Windows a drive's letter.
    const bool hidden = name.find("/.") != std::string::npos ||
                        name.find_first_of(std::string_view("\\:\0", 3)) != std::string::npos;
    if (std::error_code absent; hidden || !fs::is_regular_file(folder / detail::to_path(name), absent)) {
        response.status = 404;
        return;
    }
    response.set_header("Cache-Control", "no-cache");
    response.set_content(read_whole(folder / detail::to_path(name)), media_type_of(detail::to_path(name)));
}

}  // namespace

void serve(const std::string& folder, int port) {
    if (!fs::is_directory(detail::to_path(folder))) {
        throw Error(ErrorCode::not_found, {folder}, "there is no such folder");
    }
    if (!fs::exists(detail::to_path(folder) / "index.html")) {
        throw Error(ErrorCode::not_found, {folder},
                    "has no index.html: give the folder that `tethys export --web` has made");
    }
    const detail::Interrupts interrupts;
    detail::BoundedServer server(port, "the server", "--port");
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        if ((request.method == "GET" || request.method == "HEAD") &&
            detail::is_own_host(request.get_header_value("Host"), server.port())) {
            answer(detail::to_path(folder), request.path, response);
        } else {
            response.status = 403;
        }
        return httplib::Server::HandlerResponse::Handled;
    });
    server.serve();
    fmt::print("Open http://127.0.0.1:{} on this computer. Press Ctrl+C to stop.\n", server.port());
    std::fflush(stdout);
    while (!detail::Interrupts::received()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

}  // namespace tethys::cli
