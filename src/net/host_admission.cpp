// How a host lets guests in, and drops them.

#include <fmt/core.h>

#include "net/host_session.hpp"

namespace tethys::net {

using namespace std::chrono_literals;
using detail::ByteReader;

namespace {

/// Empty if it may come in.
std::string refusal_of(const Hello& guest, const Hello& host) {
    if (guest.engine != host.engine || guest.protocol != host.protocol) {
        return fmt::format(
            "the engine differs: the host has Tethys {} (protocol {}), and this is {} (protocol {})",
            host.engine, host.protocol, guest.engine, guest.protocol);
    }
    if (guest.game != host.game) {
        return fmt::format(R"(the game differs: the host plays "{}", and this is "{}")", host.game,
                           guest.game);
    }
    return {};
}

}  // namespace

void HostSession::take(const Event& event) {
    const auto found = guests_.find(event.peer);
    Guest* const guest =
        found == guests_.end() || found->second.stage == Guest::Stage::gone ? nullptr : &found->second;
    if (event.kind == Event::Kind::listening) {
        place_ = event.text;
    } else if (event.kind == Event::Kind::failed) {
        end({place_ ? Ending::lost : Ending::refused, event.text});
    } else if (event.kind == Event::Kind::arrived && found == guests_.end()) {
        Guest& newcomer = guests_[event.peer];
        newcomer.peer = event.peer;
        newcomer.address = event.text;
        newcomer.since = awake_;
    } else if (event.kind == Event::Kind::left && guest != nullptr) {
        drop(*guest, std::nullopt);
    } else if (event.kind == Event::Kind::message && guest != nullptr) {
        take(*guest, event.text);
    }
}

void HostSession::take(Guest& /*guest*/, const auto& /*message of a host*/) { ByteReader::require(false); }

void HostSession::take(Guest& guest, const std::string& bytes) {
    guest.heard = awake_;
    if (bytes.size() > max_guest_message_bytes) {
        drop(guest,
             Farewell{Ending::lost, "the host has dropped this machine for a message that is too long"});
    } else if (!guest.flood.allows(now_, bytes.size())) {
        drop(guest, Farewell{Ending::lost, "the host has dropped this machine for sending too much"});
    } else {
        try {
            std::visit([&, this](const auto& message) { this->take(guest, message); }, decode(bytes));
        } catch (const ByteReader::Failure&) {
            drop(guest, Farewell{Ending::lost, "the host has dropped this machine for a malformed message"});
        }
    }
}

void HostSession::reach(Guest& guest, Guest::Stage stage) const {
    guest.stage = stage;
    guest.since = awake_;
}

void HostSession::take(Guest& guest, const Hello& hello) {
    ByteReader::require(guest.stage == Guest::Stage::silent && hello.token != 0);
    guest.hello = hello;
    reach(guest, Guest::Stage::introduced);
}

void HostSession::take(Guest& guest, const More& /*more*/) const {
    ByteReader::require(guest.stage == Guest::Stage::loading && guest.terms_sent < terms_.terms.size());
    guest.wants_piece = true;
}

void HostSession::take(Guest& guest, const Ready& /*ready*/) {
    ByteReader::require(guest.stage == Guest::Stage::loading && guest.terms_sent == terms_.terms.size());
    reach(guest, Guest::Stage::ready);
}

void HostSession::take(Guest& guest, const Farewell& /*farewell*/) { drop(guest, std::nullopt); }

/// Moves it on if it can be, and drops it if it has taken too long.
void HostSession::attend(Guest& guest) {
    using enum Guest::Stage;
    if (guest.stage == introduced && guesses_.may_try(guest.address, now_)) {
        examine(guest);
    }
    if (guest.stage == ready) {
        admit(guest);
    }
    const Nanoseconds waited = awake_ - (guest.stage == admitted ? guest.heard : guest.since);
    if (guest.stage == ready && waited > 4s) {
        drop(guest,
             Farewell{Ending::refused, guest.hello.spectator ? "the room has no place for more spectators"
                                                             : "the match is full, but it can be watched"});
    } else if (guest.stage != gone && waited > (guest.stage == loading ? 60s : 10s)) {
        drop(guest, std::nullopt);
    }
}

void HostSession::examine(Guest& guest) {
    const Hello& hello = guest.hello;
    if (hello.code != terms_.hello.code) {
        guesses_.note_wrong(guest.address, now_);
        drop(guest, Farewell{Ending::refused, "the code is not that of this room"});
    } else if (const std::string refusal = refusal_of(hello, terms_.hello); !refusal.empty()) {
        drop(guest, Farewell{Ending::refused, refusal});
    } else if (hello.match != 0 && hello.match != roster_.match) {
        drop(guest, Farewell{Ending::lost, "the host has begun another match"});
    } else {
        guest.wants_piece = hello.match == 0;
        reach(guest, guest.wants_piece ? Guest::Stage::loading : Guest::Stage::ready);
    }
}

/// In turn, so that no guest waits for another to have all.
void HostSession::send_pieces() {
    constexpr std::size_t longest = std::size_t{60} << 10U;
    const auto waiting_since = [](const auto& entry) {
        const Guest& guest = entry.second;
        return guest.stage == Guest::Stage::loading && guest.wants_piece ? guest.since : Nanoseconds::max();
    };
    while (bulk_.has_any(now_)) {
        const auto next = std::ranges::min_element(guests_, {}, waiting_since);
        if (next == guests_.end() || waiting_since(*next) == Nanoseconds::max()) {
            return;
        }
        Guest& guest = next->second;
        Piece piece{terms_.terms.substr(guest.terms_sent, longest)};
        guest.terms_sent += piece.bytes.size();
        piece.last = guest.terms_sent == terms_.terms.size();
        guest.wants_piece = false;
        guest.since = awake_;
        bulk_.spend(now_, piece.bytes.size());
        say(guest, piece);
    }
}

std::optional<std::uint8_t> HostSession::seat_for(const Hello& hello) const {
    // From the best on. A player who has restarted has left a silent one behind.
    enum class Fit : std::uint8_t { its_own, had_its_name, never_taken, vacant, silent, in_use };
    const auto fit_of = [&](const Seat& seat) {
        const bool is_vacant = seat.guest == nullptr;
        if (seat.token == hello.token) {
            return Fit::its_own;
        }
        if (!is_vacant && awake_ - seat.guest->heard < patience) {
            return Fit::in_use;
        }
        if (seat.token != 0 && !hello.name.empty() && seat.name == hello.name) {
            return Fit::had_its_name;
        }
        if (is_vacant) {
            return seat.token == 0 ? Fit::never_taken : Fit::vacant;
        }
        return Fit::silent;
    };
    const auto best = std::ranges::min_element(seats_.begin() + 1, seats_.end(), {}, fit_of);
    if (best == seats_.end() || fit_of(*best) == Fit::in_use) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(best - seats_.begin());
}

void HostSession::admit(Guest& guest) {
    if (guest.hello.spectator) {
        if (roster_.spectators >= max_spectators) {
            return;
        }
        ++roster_.spectators;
    } else {
        const std::optional<std::uint8_t> place = seat_for(guest.hello);
        if (!place) {
            return;
        }
        Seat& seat = seats_[*place];
        if (seat.guest != nullptr) {
            drop(*seat.guest, std::nullopt);
        }
        guest.seat = place;
        seat.name = guest.hello.name;
        seat.token = guest.hello.token;
        seat.guest = &guest;
    }
    reach(guest, Guest::Stage::admitted);
    guest.heard = awake_;
    roster_changed_ = true;
    if (std::all_of(seats_.begin() + 1, seats_.end(),
                    [](const Seat& seat) { return seat.guest != nullptr; })) {
        start();
    }
}

void HostSession::drop(Guest& guest, const std::optional<Farewell>& farewell) {
    if (farewell) {
        say(guest, *farewell);
    }
    transport_->close(guest.peer);
    if (std::exchange(guest.stage, Guest::Stage::gone) != Guest::Stage::admitted) {
        return;
    }
    roster_changed_ = true;
    if (guest.seat) {
        seats_[*guest.seat].guest = nullptr;
        send_away(*guest.seat);
    } else {
        --roster_.spectators;
    }
}

void HostSession::send_rosters() {
    roster_.last_step = last_step();
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const Seat& seat = seats_[index];
        const bool taken =
            roster_.started ? seat.plays_from.has_value() : index == 0 || seat.guest != nullptr;
        roster_.seats[index] = {taken || roster_.started ? seat.name : "", taken};
    }
    for (const auto& [peer, guest] : guests_) {
        if (guest.stage == Guest::Stage::admitted) {
            Roster theirs = roster_;
            theirs.seat = guest.seat;
            theirs.plays_from = guest.seat ? seats_[*guest.seat].plays_from : std::nullopt;
            say(guest, theirs);
        }
    }
}

}  // namespace tethys::net
