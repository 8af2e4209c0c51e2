#include "host/surroundings.hpp"

#include <tethys/engine/engine.hpp>

#include "host/game_flags.hpp"
#include "input/input_state.hpp"
#include "platform/web/page.hpp"

namespace tethys::detail {
namespace {

class PageExtension final : public Extension {
public:
    explicit PageExtension(std::vector<std::string> arguments) : arguments_(std::move(arguments)) {}

    void on_initialize(Engine& engine) override {
        // The browser sets the pace.
        engine.config().target_fps.set(0, SettingSource::built_in);
    }

    void on_post_cycle(Engine& engine) override {
        if (tethys_wants_restart()) {
            engine.reboot(arguments_);
        }
        tethys_want_orientation(static_cast<int>(engine.config().orientation.get()));
        const ActionSet& actions = InputState::of(engine.input()).action_set;
        const std::pair wanted(engine.config().touch_pad.get(), actions.revision);
        if (wanted != shown_) {
            tethys_set_touch_pad(wanted.first ? labels(actions).c_str() : "null");
            shown_ = wanted;
        }
    }

private:
    /// The name of the first action on each control.
    static std::string labels(const ActionSet& actions) {
        Json by_control = Json::object();
        actions.for_each_button([&](const std::shared_ptr<Action>& action) {
            for (const Control& control : action->controls) {
                if (control.slot.value_or(0) == 0) {
                    Control any = control;
                    any.slot.reset();
                    if (!by_control.find(any.name())) {
                        by_control.add(any.name(), action->name);
                    }
                }
            }
        });
        return by_control.to_text();
    }

    std::vector<std::string> arguments_;
    /// Whether there is a touch pad, and for which revision of the actions.
    std::optional<std::pair<bool, std::uint32_t>> shown_;
};

void read_online_options(const Json& query, std::span<const GameFlag> own_flags, LaunchOptions& options) {
    const auto given = [&](const char* name) {
        return std::ranges::count(own_flags, name, &GameFlag::name) == 0 ? query.find(name) : nullptr;
    };
    const auto text_of = [&](const char* name) {
        return given(name) ? given(name)->value.string() : std::string();
    };
    if (given("players")) {
        options.host.players = read_flag({"players", 0, {}}, text_of("players")).as<int>();
    }
    options.hosts_match = given("host") != nullptr;
    options.match = {.address = text_of(options.hosts_match ? "host" : "join"),
                     .code = text_of("code"),
                     .name = text_of("player-name"),
                     .save = text_of("bring-save"),
                     .spectate = given("spectate") != nullptr,
                     .faults = text_of("net-faults")};
}

}  // namespace

std::optional<int> read_game_command_line(int /*argc*/, const char* const* /*argv*/, LaunchOptions& options,
                                          std::span<const GameFlag> own_flags) {
    const Json page = take_json(tethys_launch_options());
    options.program = page["name"].string();
    options.host.name = options.program;
    options.host.folders = {page["pack"].string()};
    options.host.arguments = strings_of(page["arguments"]);
    if (page.find("renderer")) {
        options.host.renderer = page["renderer"].string() == "gl" ? Renderer::gl : Renderer::cpu;
    }
    if (page.find("replay")) {
        options.replay = page["replay"].string();
    }
    options.reports_failures = true;
    try {
        read_online_options(page["query"], own_flags, options);
        for (const GameFlag& flag : own_flags) {
            if (const JsonMember* const given = page["query"].find(flag.name)) {
                options.host.flags.set(flag.name, read_flag(flag, given->value.string()));
            }
        }
    } catch (const Error& error) {
        std::fprintf(stderr, "In the address: %s\n", error.what());
        return usage_status;
    }
    return std::nullopt;
}

struct Surroundings::State {};

std::function<void(std::string_view)> keep_transcript(LaunchOptions& /*options*/) {
    return [](std::string_view) {};
}

Surroundings::Surroundings(LaunchOptions& options) {
    if (options.debug_server) {
        throw Error(ErrorCode::unsupported, "a page cannot run the debug server");
    }
    options.host.extensions.emplace_back(
        [arguments = options.host.arguments] { return std::make_unique<PageExtension>(arguments); });
}

Surroundings::~Surroundings() = default;

bool Surroundings::interrupted() { return false; }

int take_turns(const std::function<std::optional<int>()>& turn) {
    using Turn = std::function<std::optional<int>()>;
    tethys_start_turns(
        [](const void* context) {
            const std::optional<int> status = (*static_cast<const Turn*>(context))();
            return status ? *status & 255 : -1;
        },
        &turn);
    // The browser needs its thread back, and the game needs all that is on this stack, `main`'s variables
    // included. An exception would run their destructors; a trap, which the page expects, does not.
    __builtin_trap();
}

}  // namespace tethys::detail
