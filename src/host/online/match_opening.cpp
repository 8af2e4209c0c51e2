// How a match begins: the request, the host's terms, and the connection.

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "history/release.hpp"
#include "host/online/match.hpp"
#include "net/faults.hpp"
#include "net/relay.hpp"
#include "net/transports.hpp"

namespace tethys {

void App::set_local_side(GameFactory make_side) {
    if (!make_side) {
        throw Error(ErrorCode::invalid_argument, "set_local_side needs a function to call");
    }
    make_side_ = std::move(make_side);
    add_match_ = detail::add_match;
}

namespace detail {

void check_request(const MatchRequest& request) {
    const MatchOptions& options = request.options;
    const auto require = [](bool holds, const char* otherwise) {
        if (!holds) {
            throw Error(ErrorCode::invalid_argument, otherwise);
        }
    };
    const net::Address address = net::Address::parse(options.address);
    require(request.hosts || (!address.host.empty() && address.port != 0),
            "joining needs the host's address and its port, such as 192.168.1.20:7777");
    require(request.hosts || !trim(options.code).empty(),
            "joining needs the room's code, which its host is shown");
    require(!request.hosts || !options.spectate, "a host is the first player, and cannot only watch");
    require(options.players == 0 || (options.players >= 2 && options.players <= Input::max_players),
            "a match has 2 to 8 players");
    if (!options.code.empty()) {
        net::normal_code(options.code);
    }
    net::Faults::parse(options.faults);
}

void add_match(GameHost& side, MatchSetup setup) {
    side.engine().add_plugin(std::make_unique<Match>(side, std::move(setup)));
}

bool Match::is_granted(const std::function<void()>& request) {
    try {
        request();
        return true;
    } catch (const Error& error) {
        end({net::Ending::refused, error.what()});
        return false;
    }
}

void Match::open() {
    const auto connect = [this] { return open_transport(); };
    if (!setup_.request.hosts) {
        is_granted([&] { session_ = net::join_session(*this, connect, hello(), options_.address); });
    } else if (Terms terms; is_granted([&] { terms = own_terms(); })) {
        // First, as a relay would not wait while the game loads.
        make_game(terms);
        is_granted([&] {
            session_ = net::host_session(*this, connect(), {hello(), game_->players(), terms.encode()});
            start_predicting();
        });
    }
    if (session_ && setup_.last_step) {
        session_->finish_at(*setup_.last_step);
    }
}

net::Hello Match::hello() const {
    const Configuration& config = engine_.config;
    // A Lua game with no name has that of its folder, which is its player's to choose.
    const bool named_by_program = config.name.get().empty() && !setup_.game_options.origin;
    const std::string game = fmt::format(
        "{} {}", named_by_program ? setup_.game_options.name : config.name.get(), config.game_version.get());
    return {.engine = std::string(release()),
            .game = net::plain_text(trim(game), 200),
            .code = net::normal_code(options_.code),
            .name = options_.name,
            .spectator = options_.spectate,
            .token = net::random_token()};
}

Terms Match::own_terms() const {
    const HostOptions& game = setup_.game_options;
    const int usual = std::max(game.players.value_or(engine_.config.players.get()), 2);
    Terms terms{.players = options_.players > 0 ? options_.players : usual,
                .seed = game.seed.value_or(side_.platform().is_headless() ? 0 : net::random_token()),
                .date = engine_.date(),
                .arguments = game.arguments,
                .flags = game.flags,
                .locales = side_.window().locales(),
                .save_name = options_.save,
                .files = GameFiles(game).entries(),
                .packs = digests_of_packs(engine_.online->packs)};
    if (const std::string& language = engine_.player_options.language; !language.empty()) {
        terms.locales.insert(terms.locales.begin(), language);
    }
    if (!options_.save.empty()) {
        require_file_name(options_.save, "a save's name");
        const std::string file = fmt::format("saves/{}.save", options_.save);
        std::optional<std::string> bytes = engine_.user_files.read(file);
        if (!bytes || bytes->size() > Terms::max_save_bytes) {
            throw Error(bytes ? ErrorCode::limit_exceeded : ErrorCode::not_found,
                        {engine_.user_files.path_of(file)},
                        bytes ? "is larger than the 4 MiB that a host can bring" : "there is no such save");
        }
        terms.save = std::move(*bytes);
    }
    return terms;
}

std::unique_ptr<net::Transport> Match::open_transport() const {
    const bool hosts = setup_.request.hosts;
    const net::Address address = net::Address::parse(options_.address);
    std::unique_ptr<net::Transport> transport;
    if (setup_.open_transport) {
        transport = setup_.open_transport();
    } else if (address.kind == net::Address::Kind::direct) {
        transport = hosts ? net::listen_directly(address) : net::connect_directly(address);
    } else {
        transport =
            net::through_relay(net::connect_websocket(address),
                               {.hosts = hosts, .code = net::normal_code(options_.code)}, address.to_text());
    }
    return net::with_faults(std::move(transport), net::Faults::parse(options_.faults), net::random_token());
}

void Match::make_game(Terms terms) {
    game_ = std::make_unique<SharedGame>(side_, setup_, std::move(terms));
    game_->before_step = [this] { view.note_cameras(*game_->engine().surfaces.front()); };
    game_->rumble = [this](int player, float low, float high, Seconds duration) {
        if (session_ && session_->roster().seat == player && predictor_ && !predictor_->is_catching_up()) {
            side_.input().player(0).rumble(low, high, duration);
        }
    };
    // The window has opened before a game could set its size in code.
    const Configuration& own = engine_.config;
    if (const Size wanted = game_->engine().surfaces.front()->display.size;
        own.width.source() == SettingSource::built_in && wanted != Size{own.width.get(), own.height.get()}) {
        side_.window().set_size(wanted);
    }
}

void Match::start_predicting() {
    predictor_ = std::make_unique<Predictor>(*game_, *session_,
                                             setup_.clock != nullptr ? nullptr : &engine_.real_clock);
}

std::string Match::begin(std::string_view terms) {
    Terms theirs = Terms::decode(terms);
    if (const std::optional<std::string> file =
            GameFiles(setup_.game_options).first_difference(theirs.files)) {
        return fmt::format("the game differs: the host has another {}", *file);
    }
    if (theirs.packs != digests_of_packs(engine_.online->packs)) {
        return "the game differs: the host has mounted other packs";
    }
    make_game(std::move(theirs));
    start_predicting();
    return {};
}

}  // namespace detail
}  // namespace tethys
