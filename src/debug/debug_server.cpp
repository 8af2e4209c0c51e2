#include "debug/debug_server.hpp"

#include <atomic>
#include <charconv>
#include <map>
#include <thread>

#include <fmt/core.h>

#include "core/describe.hpp"
#include "debug/bounded_server.hpp"
#include "debug/game_link.hpp"
#include "debug/gatekeeper.hpp"
#include "debug/inspection.hpp"
#include "engine/engine_state.hpp"
#include "rewinding/timeline_tool.hpp"
#include "telemetry/report.hpp"

namespace tethys::detail {

namespace embedded {
std::string_view dashboard_page();
std::string_view dashboard_script();
std::string_view dashboard_style();
std::string_view uplot_script();
std::string_view uplot_style();
}  // namespace embedded

namespace {

using httplib::Request;
using httplib::Response;

class ServedEngine final : public Extension {
public:
    explicit ServedEngine(GameLink& link) : link_(link) {}

    void on_initialize(Engine& engine) override { link_.attach(&engine); }
    void on_shutdown(Engine&) override { link_.attach(nullptr); }

    /// Lockstep never waits, and a pause would take a whole core.
    void on_post_cycle(Engine& engine) override {
        EngineState& state = EngineState::of(engine);
        state.paused_by_tool = state.paused_by_tool && engine.paused();
        if (state.paused_by_tool && !engine.rerunning() && state.lockstep &&
            state.timeline.single_steps == 0) {
            state.engine_tasks.wait_for(std::chrono::milliseconds(100));
        }
    }

private:
    GameLink& link_;
};

void refuse(Response& response, const Refusal& refusal) {
    response.status = refusal.status;
    response.set_content(fmt::format("{}\n", refusal.reason), "text/plain; charset=utf-8");
}

void send_json(Response& response, const Json& json) {
    response.set_content(json.to_text(), "application/json");
}

/// The query's value of that name, or zero.
template <class Number>
Number cursor_of(const Request& request, const char* name = "after") {
    const std::string text = request.get_param_value(name);
    Number number{};
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

}  // namespace

class DebugServer::Site {
public:
    Site(int port, std::shared_ptr<const Transcript> transcript)
        : transcript_(std::move(transcript)), server_(port, "the debug server", "--debug-server") {
        add_files();
        add_readings();
        add_controls();
        server_.set_default_headers({{"Content-Security-Policy",
                                      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src "
                                      "'self'; img-src blob: data:; "
                                      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
                                     {"X-Content-Type-Options", "nosniff"},
                                     {"Referrer-Policy", "same-origin"},
                                     {"Cache-Control", "no-store"}});
        // Before the library's own routing, which would read a body first.
        server_.set_pre_routing_handler([this](const Request& request, Response& response) {
            answer(request, response);
            return httplib::Server::HandlerResponse::Handled;
        });
        server_.serve();
    }

    std::string url() const {
        return fmt::format("http://127.0.0.1:{}/?token={}", server_.port(), gate_.token());
    }

    void wait_for_last_reader() const {
        constexpr auto patience = std::chrono::seconds(2);
        while (lines_sent_ < transcript_->count() &&
               std::chrono::steady_clock::now() - patience < last_read_.load()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    }

    GameLink link;

private:
    struct Route {
        std::string_view method;
        std::function<void(const Request&, Response&)> handle;
    };

    void answer(const Request& request, Response& response) const {
        const auto route = routes_.find(request.path);
        if (const std::optional<Refusal> refusal = gate_.refusal_of(request, server_.port())) {
            refuse(response, *refusal);
        } else if (route == routes_.end()) {
            refuse(response, {404, "there is no such page"});
        } else if (request.method != route->second.method) {
            refuse(response, {405, fmt::format("this takes {}", route->second.method)});
        } else {
            try {
                route->second.handle(request, response);
            } catch (...) {
                refuse(response, {500, describe(std::current_exception())});
            }
        }
    }

    void add_file(const std::string& path, std::string text, const char* type) {
        routes_[path] = {"GET", [text = std::move(text), type](const Request&, Response& response) {
                             response.set_content(text, fmt::format("{}; charset=utf-8", type));
                         }};
    }

    void add_files() {
        add_file("/", fmt::format(fmt::runtime(embedded::dashboard_page()), fmt::arg("token", gate_.token())),
                 "text/html");
        add_file("/dashboard.js",
                 fmt::format("{}\n{}", embedded::uplot_script(), embedded::dashboard_script()),
                 "text/javascript");
        add_file("/dashboard.css",
                 fmt::format("{}\n{}", embedded::uplot_style(), embedded::dashboard_style()), "text/css");
    }

    /// `question` runs on the engine thread, and `reply` with its answer on the server's.
    template <class Question, class Reply>
    void ask(const Question& question, const Reply& reply, const Request& request, Response& response) {
        if (const auto given = link.ask(question)) {
            reply(*given, request, response);
        } else {
            refuse(response, {503, "the game is starting, ending or busy"});
        }
    }

    template <class Question, class Reply>
    void add_question(std::string_view method, const std::string& path, Question question, Reply reply) {
        routes_[path] = {method, [this, question = std::move(question), reply = std::move(reply)](
                                     const Request& request, Response& response) {
                             ask(question, reply, request, response);
                         }};
    }

    void add_readings() {
        const auto as_it_is = [](const Json& json, const Request&, Response& response) {
            send_json(response, json);
        };
        const auto state = [this](Engine& engine) {
            Json json = describe_state(engine);
            json.add("run", link.run());
            return json;
        };
        add_question("GET", "/api/state", state, as_it_is);
        add_question("GET", "/api/scene", describe_scenes, as_it_is);
        routes_["/api/objects"] = {"GET", [this, as_it_is](const Request& request, Response& response) {
                                       ask([wanted = request.get_param_value("find")](
                                               Engine& engine) { return describe_objects(engine, wanted); },
                                           as_it_is, request, response);
                                   }};
        add_question(
            "GET", "/api/telemetry",
            [this](Engine& engine) {
                return EngineState::of(engine).paused_by_tool ? history_at_pause_
                                                              : engine.profiler().get_history();
            },
            send_windows);
        add_question(
            "GET", "/api/resources", [](Engine& engine) { return engine.assets().loaded(); }, send_resources);
        add_question("GET", "/api/screenshot", capture_frame, send_picture);
        routes_["/api/log"] = {
            "GET", [this](const Request& request, Response& response) { send_log(request, response); }};
    }

    void add_control(const std::string& name, const std::function<void(Engine&)>& act) {
        const auto attempt = [act](Engine& engine) {
            const bool allowed = may_be_controlled(engine);
            if (allowed) {
                act(engine);
            }
            return allowed;
        };
        add_question("POST", "/api/" + name, attempt, [](bool done, const Request&, Response& response) {
            done ? send_json(response, Json::object())
                 : refuse(response, {409, "a run that is being recorded or replayed can only be watched"});
        });
    }

    void pause(Engine& engine) {
        if (!std::exchange(EngineState::of(engine).paused_by_tool, true)) {
            history_at_pause_ = engine.profiler().get_history();
        }
        engine.set_paused(true);
    }

    void add_controls() {
        add_control("pause", [this](Engine& engine) { pause(engine); });
        add_control("resume", [](Engine& engine) { engine.set_paused(false); });
        add_control("step", [this](Engine& engine) {
            pause(engine);
            engine.step_once();
        });
        add_control("reboot", [](Engine& engine) { engine.reboot(engine.arguments()); });
        add_timeline_control("seek", [](TimelineTool& tool, std::int64_t step) { tool.show_step(step); });
        add_timeline_control("play_on", [](TimelineTool& tool, std::int64_t) { tool.play_on(); });
    }

    /// `act` is given the query's `step`.
    void add_timeline_control(const std::string& name, void (*act)(TimelineTool&, std::int64_t)) {
        const auto reply = [](bool done, const Request&, Response& response) {
            done ? send_json(response, Json::object()) : refuse(response, {409, "this game has no timeline"});
        };
        routes_["/api/" + name] = {
            "POST", [this, act, reply](const Request& request, Response& response) {
                const auto attempt =
                    [act, step = std::clamp<std::int64_t>(cursor_of<std::int64_t>(request, "step"), 0,
                                                          std::int64_t{1} << 50U)](Engine& engine) {
                        TimelineTool* const tool = TimelineTool::of(EngineState::of(engine));
                        return tool != nullptr && (act(*tool, step), true);
                    };
                ask(attempt, reply, request, response);
            }};
    }

    static void send_windows(const std::vector<std::shared_ptr<const TelemetrySnapshot>>& history,
                             const Request& request, Response& response) {
        constexpr std::size_t most_windows = 120;
        const auto after = cursor_of<double>(request);
        Json windows = Json::array();
        for (const auto& window : std::span(history).last(std::min(history.size(), most_windows))) {
            if (window->ended_seconds > after) {
                windows.append(to_json(*window)).add("ended_seconds", window->ended_seconds);
            }
        }
        send_json(response, windows);
    }

    static void send_resources(const std::vector<LoadedResource>& loaded, const Request&,
                               Response& response) {
        Json resources = Json::array();
        for (const auto& [file, kind, bytes, in_use] : loaded) {
            resources.append(
                Json::object({{"file", file}, {"kind", kind}, {"bytes", bytes}, {"in_use", in_use}}));
        }
        send_json(response, resources);
    }

    static void send_picture(const Bitmap& frame, const Request&, Response& response) {
        frame.bounds().empty() ? refuse(response, {503, "there is no frame yet"})
                               : response.set_content(frame.to_png(), "image/png");
    }

    void send_log(const Request& request, Response& response) {
        Json lines = Json::array();
        for (const auto& [number, kind, text] : transcript_->after(cursor_of<std::int64_t>(request))) {
            lines.append(Json::object({{"number", number}, {"level", kind}, {"text", text}}));
            lines_sent_ = number;
        }
        last_read_ = std::chrono::steady_clock::now();
        send_json(response, lines);
    }

    std::map<std::string, Route> routes_;
    Gatekeeper gate_;
    const std::shared_ptr<const Transcript> transcript_;
    std::atomic<std::int64_t> lines_sent_ = 0;
    std::atomic<std::chrono::steady_clock::time_point> last_read_{
        std::chrono::steady_clock::time_point::min()};
    /// Only the engine's thread uses it.
    std::vector<std::shared_ptr<const TelemetrySnapshot>> history_at_pause_;
    /// Last, so that its threads have ended before the rest goes.
    BoundedServer server_;
};

DebugServer::DebugServer(int port, std::shared_ptr<const Transcript> transcript)
    : site_(std::make_unique<Site>(port, std::move(transcript))) {}
DebugServer::~DebugServer() { site_->wait_for_last_reader(); }

std::string DebugServer::url() const { return site_->url(); }
std::unique_ptr<Extension> DebugServer::make_extension() {
    return std::make_unique<ServedEngine>(site_->link);
}

}  // namespace tethys::detail
