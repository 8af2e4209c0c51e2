#include "host/online/match.hpp"

namespace tethys {

using detail::EngineState;

namespace {

/// Null while the game is offline. Throws in a shared game, which must not ask for `what`.
detail::Match* match_of(const GameHost& host, std::string_view what) {
    const EngineState& state = EngineState::of(host.engine());
    detail::InputState::of(state.input).require_local(what);
    return state.online ? state.online->match : nullptr;
}

void reboot_into(Engine& engine, const std::optional<detail::MatchRequest>& request) {
    const EngineState& state = EngineState::of(engine);
    detail::InputState::of(state.input).require_local("hosting, joining or leaving");
    if (request) {
        detail::check_request(*request);
    }
    if (state.is_random_click()) {
        return;
    }
    // A replay has the match itself as its next run.
    if (request && state.online && !state.journal->plays_back() && !engine.exit_request()) {
        state.online->request(*request);
    }
    engine.reboot(engine.arguments());
}

}  // namespace

void Net::host(const MatchOptions& options) const {
    reboot_into(inside_->engine(), detail::MatchRequest{options, true});
}
void Net::join(const MatchOptions& options) const {
    reboot_into(inside_->engine(), detail::MatchRequest{options, false});
}

void Net::leave() const {
    if (match_of(*inside_, "leaving") != nullptr) {
        reboot_into(inside_->engine(), std::nullopt);
    }
}

void Net::start() const {
    const detail::Match* const match = match_of(*inside_, "the lobby");
    if (match != nullptr && match->session() != nullptr &&
        !EngineState::of(inside_->engine()).is_random_click()) {
        match->session()->start();
    }
}

bool Net::online() const {
    return EngineState::of(inside_->engine()).sharing.online || match_of(*inside_, {}) != nullptr;
}

MatchStatus Net::status() const {
    const detail::Match* const match = match_of(*inside_, "the status of the connection");
    return match != nullptr ? match->status() : MatchStatus();
}

void Net::set_status_shown(bool shown) const {
    if (detail::Match* const match = match_of(*inside_, "the lobby")) {
        match->display.shown = shown;
    }
}

void Net::send(std::string id, Properties data) const {
    Command command{0, std::move(id), std::move(data)};
    detail::require_fits(command);
    if (detail::Match* const match = match_of(*inside_, "sending a command")) {
        match->send(std::move(command));
    } else {
        detail::InputState::of(inside_->input()).seats.commands.push_back(std::move(command));
    }
}

void Net::announce(std::string id, Properties data) const {
    EngineState& state = EngineState::of(inside_->engine());
    if (!state.sharing.online) {
        state.announced.emit(id, data);
    } else if (state.announce_to_side && !detail::Rerun::is_on()) {
        state.announce_to_side(std::move(id), std::move(data));
    }
}

Signal<const std::string&, const Properties&>& Net::announced() const {
    detail::InputState::of(inside_->input()).require_local("hearing announcements");
    return EngineState::of(inside_->engine()).announced;
}

const GameHost* Net::game() const {
    const detail::Match* const match = match_of(*inside_, "the view of the game");
    if (match == nullptr) {
        return inside_;
    }
    const detail::SharedGame* const game = match->game();
    return game != nullptr && game->is_whole() ? &game->host() : nullptr;
}

void Net::follow(const Sprite& target, FollowOptions options) const {
    if (detail::Match* const match = match_of(*inside_, "the player that the camera follows")) {
        match->view.follow(target, options);
    }
}

void Net::show_view(std::optional<std::size_t> index) const {
    if (detail::Match* const match = match_of(*inside_, "the view that is shown")) {
        match->view.show_view(index);
    }
}

}  // namespace tethys
