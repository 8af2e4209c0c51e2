#include "debugger/dap/session.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "debugger/console/console.hpp"
#include "debugger/dap/debugger.hpp"
#include "host/surroundings.hpp"

namespace tethys::cli::dap {
namespace {

struct Launch {
    std::string program;
    LaunchOptions options;
    bool debugs = true;
};

Json capabilities() {
    Json filters = Json::array();
    filters.append(
        Json::object({{"filter", "error"}, {"label", "Errors that no script catches"}, {"default", true}}));
    Json all = Json::object({{"exceptionBreakpointFilters", filters}});
    for (const char* const name :
         {"supportsConditionalBreakpoints", "supportsConfigurationDoneRequest", "supportsEvaluateForHovers",
          "supportsExceptionInfoRequest", "supportsHitConditionalBreakpoints", "supportsLogPoints",
          "supportsSetVariable", "supportsTerminateRequest"}) {
        all.add(name, true);
    }
    return all;
}

Launch read_launch(Session& session, const Json& arguments, const FlagReader& read_flags) {
    const std::string& program = arguments["program"].string();
    std::error_code absent;
    const std::filesystem::path path = std::filesystem::absolute(detail::to_path(program), absent);
    if (program.empty() || !std::filesystem::exists(path, absent)) {
        throw Error(ErrorCode::not_found,
                    fmt::format(R"("program" must be a game's folder, and there is no "{}")", program));
    }
    const Json& args = arguments["args"];
    if (!args.is_null() && (!args.is_array() || !std::ranges::all_of(args.items(), &Json::is_string))) {
        throw Error(ErrorCode::invalid_argument,
                    R"("args" must be a list of strings, as in ["--frames", "60"])");
    }
    std::vector<std::string> words;
    std::ranges::transform(args.items(), std::back_inserter(words), &Json::string);
    Launch launch{program, read_flags(words), !arguments["noDebug"].boolean()};
    session.breakpoints.folder = std::filesystem::is_directory(path, absent) ? path : path.parent_path();
    session.stop_reason = arguments["stopOnEntry"].boolean() ? "entry" : nullptr;
    return launch;
}

/// The game starts once the editor has both named it and set its breakpoints, in either order.
std::optional<Launch> wait_for_launch(Session& session, const FlagReader& read_flags) {
    std::optional<Launch> launch;
    for (bool configured = false; !launch || !configured;) {
        const std::optional<Request> request = session.wait_for_request();
        if (!request) {
            return std::nullopt;
        }
        configured = configured || request->command == "configurationDone";
        if (request->command != "launch") {
            session.answer(*request);
            continue;
        }
        try {
            launch = read_launch(session, request->arguments, read_flags);
            session.channel.answer(*request);
        } catch (const std::exception& failure) {
            session.channel.refuse(*request, failure.what());
        }
    }
    return launch;
}

int run_game(Session& session, Launch launch) {
    launch.options.host.transcript =
        std::make_shared<detail::Transcript>([&session](std::string_view text, detail::Stream stream) {
            session.print(text, stream == detail::Stream::output ? "stdout" : "stderr");
        });
    auto tools = console_for(launch.options);
    tools.emplace_back([&](script::Runtime& runtime) {
        return std::make_shared<Debugger>(session, runtime, launch.debugs);
    });
    App app;
    return script::run_with_tools(app, launch.program, launch.options, std::move(tools));
}

}  // namespace

void Session::answer(const Request& request) {
    const auto& [number, command, arguments] = request;
    if (command == "initialize") {
        breakpoints.line_offset =
            arguments["linesStartAt1"].is_boolean() && !arguments["linesStartAt1"].boolean() ? 1 : 0;
        channel.answer(request, capabilities());
        channel.announce("initialized");
    } else if (command == "setBreakpoints") {
        channel.answer(request, breakpoints.set(arguments));
    } else if (command == "setExceptionBreakpoints") {
        stops_at_errors = !arguments["filters"].items().empty();
        channel.answer(request);
    } else if (command == "threads") {
        Json threads = Json::array();
        threads.append(Json::object({{"id", game_thread}, {"name", "game"}}));
        channel.answer(request, Json::object({{"threads", threads}}));
    } else if (command == "pause" || command == "configurationDone") {
        stop_reason = command == "pause" ? "pause" : stop_reason;
        channel.answer(request);
    } else if (command == "disconnect" || command == "terminate") {
        ending = true;
        disconnected = disconnected || command == "disconnect";
        if (number != 0) {
            channel.answer(request);
        }
    } else {
        channel.refuse(
            request, fmt::format("\"{:.100}\" is not supported, or only while the game is stopped", command));
    }
}

std::optional<Request> Session::wait_for_request() {
    while (!ending && !detail::Surroundings::interrupted()) {
        if (std::optional<Request> request = channel.take(std::chrono::milliseconds(100))) {
            return request;
        }
    }
    ending = true;
    return std::nullopt;
}

void Session::print(std::string_view text, std::string_view category) {
    channel.announce("output", Json::object({{"category", category}, {"output", text}}));
}

void serve(const FlagReader& read_flags) {
    Session session;
    if (std::optional<Launch> launch = wait_for_launch(session, read_flags)) {
        session.channel.announce("exited",
                                 Json::object({{"exitCode", run_game(session, std::move(*launch))}}));
        session.channel.announce("terminated");
    }
    while (!session.disconnected) {
        if (detail::Surroundings::interrupted()) {
            // Nothing can wake the thread that reads.
            std::_Exit(0);
        }
        if (const std::optional<Request> request = session.channel.take(std::chrono::seconds(1))) {
            session.answer(*request);
        }
    }
    if (!session.channel.fault().empty()) {
        throw Error(ErrorCode::malformed, session.channel.fault());
    }
}

}  // namespace tethys::cli::dap
