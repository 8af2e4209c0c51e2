#include "host/online/match.hpp"

#include <fmt/core.h>

#include "core/threads.hpp"
#include "host/failure_report.hpp"
#include "net/address.hpp"

namespace tethys::detail {

using namespace std::chrono_literals;

Match::Match(GameHost& side, MatchSetup setup)
    : display(side),
      side_(side),
      engine_(EngineState::of(side.engine())),
      setup_(std::move(setup)),
      sampler_(InputState::of(side.input()), net::plain_text(options_.name, net::max_name_characters)),
      metrics_(engine_.profiler) {
    check_request(setup_.request);
    MatchOptions& options = setup_.request.options;
    options.name = net::plain_text(options.name, net::max_name_characters);
    options.code = options.code.empty() ? net::random_code() : options.code;
    engine_.sharing.players = 1;
    InputState::of(side.input()).seats.fixed = true;
    engine_.after_input = [this] { take_turn(); };
    engine_.online->match = this;
}

Match::~Match() {
    engine_.after_input = nullptr;
    engine_.online->match = nullptr;
}

void Match::on_initialize(Engine& /*engine*/) {
    engine_.surfaces.front()->draw_behind = [this](Canvas& canvas) {
        if (game_ && predictor_->shown() > 0 && game_->is_whole()) {
            view.draw(*game_->engine().surfaces.front(), canvas);
        }
    };
    engine_.surfaces.front()->locate_behind = [this](const Sprite& sprite) {
        return game_ && game_->is_whole() ? view.locate(*game_->engine().surfaces.front(), sprite)
                                          : std::nullopt;
    };
}

/// Headless, an engine never waits, but the others in a match keep real time.
void Match::on_pre_cycle(Engine& /*engine*/) {
    if (has_threads && engine_.lockstep && setup_.clock == nullptr) {
        next_headless_turn_ = std::max(next_headless_turn_ + engine_.timeline.step(), now());
        std::this_thread::sleep_for(next_headless_turn_ - now());
    }
}

void Match::on_shutdown(Engine& /*engine*/) {
    engine_.surfaces.front()->draw_behind = nullptr;
    engine_.surfaces.front()->locate_behind = nullptr;
    close();
}

Nanoseconds Match::now() const {
    if (setup_.clock != nullptr) {
        return setup_.clock->now();
    }
    // The time of a cycle is on the display's beat.
    return engine_.lockstep ? engine_.real_clock.now() : engine_.timeline.now();
}

void Match::take_turn() {
    if (!std::exchange(opened_, true)) {
        last_turn_ = now();
        open();
    }
    if (session_ && !ending_) {
        session_->receive(now());
        if (game_ && !frozen_ && !session_->outcome()) {
            run_game();
        }
        session_->send();
        present();
        pass_on_announcements();
        measure();
        if (setup_.clock == nullptr) {
            log_changes();
        }
        if (const std::optional<net::Farewell> outcome = session_->outcome()) {
            end(*outcome);
        }
    }
    last_turn_ = now();
    display.update(status());
}

void Match::run_game() {
    const ScopedTimer timer = metrics_.game.time();
    if (game_->is_whole()) {
        session_->set_step_length(game_->engine().timeline.step());
        sampler_.follow(InputState::of(game_->engine().input).action_set);
    }
    session_->roster().plays_from ? sampler_.gather() : sampler_.drop();
    while (session_->wants_input()) {
        session_->add_input(sampler_.take(now()));
    }
    if (const Predictor::Work work = predictor_->advance(); work.rolled_back > 0) {
        metrics_.rollback.record(static_cast<double>(work.rolled_back));
    }
    if (const std::optional<net::Step> from = session_->roster().plays_from;
        from && game_->played() > *from) {
        game_->files().begin_copying();
    }
    last_moved_ = session_->is_stalled() ? last_moved_ : now();
}

void Match::present() {
    if (!game_ || !game_->is_whole()) {
        return;
    }
    EngineState& game = game_->engine();
    const double ahead = static_cast<double>(predictor_->shown()) - session_->position();
    game_->drawing_scale = engine_.surfaces.front()->layout.drawing_scale();
    view.update(game, *engine_.surfaces.front(), static_cast<float>(std::clamp(1.0 - ahead, 0.0, 1.0)),
                now() - last_turn_);
    if (engine_.surfaces.front()->views.size() > 0) {
        const Camera& camera = side_.view().camera();
        hear_from_camera(game.audio, view.looks_at(), {cos(camera.rotation()), sin(camera.rotation())});
    }
    predictor_->is_catching_up() || frozen_ ? game_->loudspeaker().stay_silent()
                                            : game_->loudspeaker().update(*inside_of(engine_.audio));
}

void Match::pass_on_announcements() {
    if (!game_ || !session_->roster().started) {
        return;
    }
    // One who joins late runs through all the steps so far, and their news is stale.
    const net::Roster& roster = session_->roster();
    const net::Step next = game_->played() + 1;
    const net::Step recent =
        predictor_->is_catching_up() ? next : session_->due() - 2 * session_->window_steps();
    const net::Step first = roster.seat ? roster.plays_from.value_or(next) : recent;
    for (const Announcement& announcement : std::exchange(game_->announcements, {})) {
        if (announcement.played >= first) {
            engine_.announced.emit(announcement.id, announcement.data);
        }
    }
}

void Match::measure() {
    const net::Session::Traffic& traffic = session_->traffic();
    if (const Seconds since = now() - metrics_.counted; since >= 1s) {
        const auto rate = [&](std::uint64_t bytes) {
            return static_cast<std::uint64_t>(static_cast<double>(bytes) / since.count());
        };
        metrics_.rates = {rate(traffic.sent - metrics_.traffic.sent),
                          rate(traffic.received - metrics_.traffic.received)};
        metrics_.traffic = traffic;
        metrics_.counted = now();
    }
    metrics_.sent.record(static_cast<double>(metrics_.rates.sent));
    metrics_.received.record(static_cast<double>(metrics_.rates.received));
    metrics_.ping.record(std::round(to_milliseconds(session_->round_trip())));
    metrics_.delay.record(static_cast<double>(session_->input_delay()));
    metrics_.guessed.record(game_ ? static_cast<double>(predictor_->shown() - game_->played()) : 0.0);
}

void Match::log_changes() {
    if (const std::optional<std::string>& place = session_->place();
        place && !std::exchange(announced_, true)) {
        const bool is_port = place->find(':') == std::string::npos;
        engine_.log.info(fmt::format(
            "hosting for {} players; others join with --join {}{} --code {}", session_->roster().seats.size(),
            is_port ? "ADDRESS:" : "", *place,
            options_.code.find(' ') == std::string::npos ? options_.code : '"' + options_.code + '"'));
    }
    const net::Roster& roster = session_->roster();
    logged_seats_.resize(roster.seats.size());
    for (std::size_t index = 0; index < roster.seats.size(); ++index) {
        const net::SeatInfo& seat = roster.seats[index];
        if (std::exchange(logged_seats_[index], seat).taken != seat.taken && roster.seat != index &&
            index > 0) {
            engine_.log.info(fmt::format("player {}{} has {}", index + 1,
                                         seat.name.empty() ? "" : " (" + seat.name + ")",
                                         seat.taken ? "joined" : "left"));
        }
    }
}

MatchState Match::state() const {
    if (ending_) {
        return MatchState::ended;
    }
    if (!session_ || session_->roster().seats.empty() || (setup_.request.hosts && !session_->place())) {
        return MatchState::connecting;
    }
    const net::Roster& roster = session_->roster();
    if (!roster.started) {
        return MatchState::lobby;
    }
    if (now() - last_moved_ > 250ms) {
        return MatchState::waiting;
    }
    return predictor_->is_catching_up() || (roster.seat && !roster.plays_from) ? MatchState::catching_up
                                                                               : MatchState::playing;
}

MatchStatus Match::status() const {
    MatchStatus status{.state = state(),
                       .hosting = setup_.request.hosts,
                       .address = options_.address,
                       .code = options_.code,
                       .reason = ending_.value_or("")};
    if (session_) {
        const net::Roster& roster = session_->roster();
        status.address = session_->place().value_or(options_.address);
        status.player = roster.seat;
        status.spectators = roster.spectators;
        status.ping = session_->round_trip();
        for (const net::SeatInfo& seat : roster.seats) {
            status.players.push_back({seat.name, seat.taken});
        }
    }
    return status;
}

void Match::send(Command command) {
    if (!options_.spectate && !ending_) {
        sampler_.add(std::move(command));
    }
}

std::string Match::keep_replay() {
    const std::optional<std::uint8_t> seat = session_->roster().seat;
    const std::string name = fmt::format("desync-{:08x}-{}.replay", session_->roster().match >> 32U,
                                         seat ? fmt::format("player-{}", *seat + 1) : "spectator");
    try {
        return "This machine's replay is " + game_->files().write_replay(name, game_->recording());
    } catch (const Error& error) {
        return std::string("No replay could be kept: ") + error.what();
    }
}

void Match::end(net::Farewell outcome) {
    const bool is_desync = outcome.ending == net::Ending::desync;
    if (is_desync && game_) {
        outcome.reason += ". " + keep_replay();
    }
    ending_ = outcome.reason;
    if (outcome.ending == net::Ending::finished && game_->is_whole()) {
        // It stays for the last frame, and `on_shutdown` closes it.
        display.shown = false;
        side_.engine().quit(game_->host().engine().exit_request().value_or(ExitRequest()).status);
        return;
    }
    close();
    if (is_desync && is_page && setup_.game_options.failure_report) {
        // That is how a page hands a replay over.
        setup_.game_options.failure_report->tell(outcome.reason);
    }
    if (setup_.request.by_flags || setup_.last_step) {
        throw Error(is_desync ? ErrorCode::check_failed : ErrorCode::io, outcome.reason);
    }
    engine_.log.error(outcome.reason);
}

void Match::close() {
    if (session_) {
        session_->leave();
        session_->send();
    }
    view = {};
    predictor_.reset();
    const std::unique_ptr<SharedGame> game = std::move(game_);
    const std::unique_ptr<net::Session> session = std::move(session_);
    engine_.surfaces.front()->redraw_requested = true;
    if (game) {
        game->close();
    }
}

bool Match::is_input(std::string_view bytes) const {
    try {
        PlayerInput::decode(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::uint32_t> Match::list_fields(net::Step step) {
    frozen_ = true;
    return game_->go_back_to(step) ? game_->engine().whole_history().digest_fields()
                                   : std::vector<std::uint32_t>();
}

net::SessionGame::Field Match::describe_field(std::size_t index) {
    const std::optional<Difference> found = game_->engine().whole_history().describe_field(index);
    return found ? Field{found->field, found->second} : Field{"the end of the state", "missing"};
}

}  // namespace tethys::detail
