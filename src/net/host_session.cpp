#include "net/host_session.hpp"

#include <fmt/core.h>

#include "net/address.hpp"

namespace tethys::net {

using namespace std::chrono_literals;
using detail::ByteReader;

HostSession::HostSession(SessionGame& game, std::unique_ptr<Transport> transport, HostTerms terms)
    : Session(game), transport_(std::move(transport)), terms_(std::move(terms)), seats_(terms_.players) {
    logs_.resize(seats_.size());
    seats_.front().name = terms_.hello.name;
    roster_ = {.match = random_token(), .seats = std::vector<SeatInfo>(seats_.size()), .seat = 0};
    send_rosters();
}

void HostSession::start() {
    if (std::exchange(roster_.started, true)) {
        return;
    }
    for (Seat& seat : seats_) {
        if (&seat == seats_.data() || seat.guest != nullptr) {
            seat.plays_from = 0;
        }
    }
    roster_.plays_from = 0;
    roster_changed_ = true;
}

void HostSession::update(Nanoseconds elapsed) {
    for (const Event& event : poll(*transport_)) {
        if (!outcome_) {
            take(event);
        }
    }
    guesses_.forget_the_quiet(now_);
    for (auto& [peer, guest] : guests_) {
        attend(guest);
    }
    send_pieces();
    std::erase_if(guests_, [](const auto& entry) { return entry.second.stage == Guest::Stage::gone; });
    if (inquiry_ && (!guests_.contains(inquiry_->peer) || awake_ - inquiry_->began > 15s)) {
        conclude(std::nullopt);
    }
    if (roster_.started && !inquiry_) {
        wait_for_players(elapsed);
        move_clock_to(position() + in_steps(elapsed));
    }
}

void HostSession::wait_for_players(Nanoseconds elapsed) {
    const Step slowest = confirmed();
    const bool stalled = (is_stalled() || due() >= last_step()) && slowest < last_step();
    for (std::size_t index = 1; index < seats_.size() && stalled; ++index) {
        Seat& seat = seats_[index];
        if (seat.plays_from && logs_[index].end() == slowest) {
            seat.patience_left -= elapsed;
            if (seat.patience_left <= 0ns) {
                penalise(index);
            }
        }
    }
}

void HostSession::penalise(std::size_t index) {
    Seat& seat = seats_[index];
    const bool is_again = step_length_ * (logs_[index].end() - seat.plays_from.value_or(0)) < 60s;
    seat.penalty = std::clamp<Nanoseconds>(is_again ? 2 * seat.penalty : 0s, 500ms, 60s);
    seat.may_resume_at = awake_ + seat.penalty;
    send_away(index);
}

void HostSession::send_away(std::size_t seat) {
    seats_[seat].plays_from.reset();
    logs_[seat].forget_past_gaps();
    logs_[seat].extend(own_.end(), {});
    roster_changed_ = true;
}

void HostSession::take(Guest& guest, const Resume& /*resume*/) {
    ByteReader::require(guest.seat.has_value() && roster_.started);
    const std::size_t index = guest.seat.value_or(0);
    Seat& seat = seats_[index];
    // Its word is not enough: the others would stall for one that is far behind, or end for one that differs.
    const bool is_level =
        guest.agreed + 2 * window_steps() + guest.line.round_trip() / step_length_ >= played_;
    if (seat.plays_from || awake_ < seat.may_resume_at || !is_level) {
        return;
    }
    // Late enough for the word to reach the guest.
    const Step lead = static_cast<Step>(in_steps(guest.line.round_trip() / 2 + 100ms)) + 1;
    logs_[index].extend(std::max(logs_[index].end(), own_.end()) + lead, {});
    seat.plays_from = logs_[index].end();
    seat.patience_left = patience;
    roster_changed_ = true;
}

void HostSession::take(Guest& guest, const Stream& stream) {
    // No guest that keeps to the window is that far ahead.
    constexpr Step farthest_ahead = 1024;
    ByteReader::require(guest.seat == stream.player && stream.end() <= own_.end() + farthest_ahead);
    require_input(stream);
    Seat& seat = seats_[stream.player];
    if (!seat.plays_from) {
        return;
    }
    InputLog& log = logs_[stream.player];
    const Step before = log.end();
    if (!guest.input_bytes.spend(now_, log.add(stream))) {
        drop(guest, Farewell{Ending::lost, "the host has dropped this machine for sending too much input"});
        return;
    }
    // So a player is waited for as long as they keep up a quarter of the pace.
    seat.patience_left = std::min(seat.patience_left + 3 * step_length_ * (log.end() - before), patience);
}

void HostSession::take(Guest& guest, const Progress& progress) {
    ByteReader::require(guest.stage == Guest::Stage::admitted && progress.received.size() == logs_.size() &&
                        progress.check.value_or(Check()).end <= confirmed());
    guest.line.note_received(progress, now_);
    guest.received.resize(logs_.size());
    for (std::size_t player = 0; player < logs_.size(); ++player) {
        ByteReader::require(progress.received[player] <= logs_[player].end());
        guest.received[player] = std::max(guest.received[player], progress.received[player]);
    }
    if (!guest.check) {
        guest.check = progress.check;
    }
    for (const Stream& stream : progress.streams) {
        if (guest.stage == Guest::Stage::admitted) {
            take(guest, stream);
        }
    }
}

void HostSession::compare_hashes(Guest& guest) {
    if (guest.check && guest.check->end > last_step()) {
        // The roster tells the guest to send one that ends there.
        guest.check.reset();
    }
    if (!guest.check || guest.check->end > played_ || inquiry_) {
        return;
    }
    const Check check = *guest.check;
    guest.check.reset();
    const std::span<const std::uint32_t> own = hashes_between(check.end - check.count, check.end);
    if (digest_of(own) == check.digest) {
        guest.agreed = std::max(guest.agreed, check.end);
        return;
    }
    if (game_.has_failed()) {
        drop(guest, Farewell{Ending::lost, "the game has failed on the host's machine"});
        return;
    }
    say(guest, Hashes{check.end - check.count, {own.begin(), own.end()}});
    // Only a player can end the match. One who is not yet in it, or only watches, leaves alone.
    if (guest.seat && seats_[*guest.seat].plays_from) {
        inquiry_ = {guest.peer, guest.seat.value_or(0), awake_, check.end};
    } else {
        game_.warn(
            fmt::format("a guest who was not playing has been dropped for a desync by step {}", check.end));
        drop(guest, Farewell{Ending::desync});
    }
}

void HostSession::take(Guest& guest, const Probe& probe) {
    ByteReader::require(inquiry_ && inquiry_->peer == guest.peer && inquiry_->probes < 4);
    Inquiry& inquiry = inquiry_.value();  // NOLINT(bugprone-unchecked-optional-access): that has thrown.
    ++inquiry.probes;
    inquiry.step = probe.step;
    say(guest, answer(probe));
}

void HostSession::take(Guest& guest, const Finding& finding) {
    ByteReader::require(inquiry_ && inquiry_->peer == guest.peer && inquiry_->probes > 0);
    conclude(finding);
}

void HostSession::conclude(const std::optional<Finding>& theirs) {
    const Inquiry inquiry = inquiry_.value_or(Inquiry());
    const SessionGame::Field own = theirs ? field_of(*theirs) : SessionGame::Field();
    const std::string when = fmt::format("desync {} step {}", inquiry.probes > 0 ? "at" : "by", inquiry.step);
    if (own.name.empty() || !theirs) {
        const char* const why = theirs
                                    ? "no field was found that does: hash_state may add one, or that state "
                                      "is no longer kept"
                                    : "that player has not helped to find the field";
        end({Ending::desync, fmt::format("{}: the state hash differs between players 1 and {}, and {}", when,
                                         inquiry.seat + 1, why)});
    } else {
        end({Ending::desync, fmt::format("{}: {} is {} for player 1, and {} for player {}", when, own.name,
                                         own.value, theirs->value, inquiry.seat + 1)});
    }
}

void HostSession::end(const Farewell& farewell) {
    if (outcome_) {
        return;
    }
    outcome_ = farewell;
    for (auto& [peer, guest] : guests_) {
        if (guest.stage != Guest::Stage::gone) {
            // One who has not shown the code learns nothing of the game.
            drop(guest, guest.stage >= Guest::Stage::loading ? std::optional(farewell) : std::nullopt);
        }
    }
}

void HostSession::send() {
    if (!outcome_) {
        logs_.front().add(own_.read(0, logs_.front().end(), max_message_bytes));
        for (std::size_t index = 1; index < seats_.size(); ++index) {
            logs_[index].extend(seats_[index].plays_from ? 0 : own_.end(), {});
        }
        if (std::exchange(roster_changed_, false) || roster_.last_step != last_step()) {
            send_rosters();
        }
        for (auto& [peer, guest] : guests_) {
            if (guest.stage == Guest::Stage::admitted) {
                compare_hashes(guest);
                send_progress(guest);
            }
        }
        finish_once_all_agree();
    }
    if (outcome_) {
        transport_.reset();
    } else {
        transport_->flush();
    }
}

void HostSession::send_progress(Guest& guest) {
    bool urgent = false;
    for (std::size_t player = 0; player < guest.received.size(); ++player) {
        urgent = urgent || (guest.seat != player && guest.feeds.at(player).has_news(logs_[player]));
    }
    if (!guest.line.is_due(now_, roster_.started, urgent)) {
        return;
    }
    Progress progress{.step = static_cast<Step>(position()), .check = Check{guest.agreed}};
    guest.line.stamp(progress, now_);
    // All wait for a player, so no download may keep a repair from them.
    const bool plays = guest.seat && seats_[*guest.seat].plays_from;
    for (std::size_t player = 0; player < guest.received.size(); ++player) {
        Feed::Batch batch = guest.feeds.at(player).next(logs_[player], static_cast<std::uint8_t>(player),
                                                        guest.received[player], now_, guest.line.round_trip(),
                                                        plays || bulk_.has_any(now_));
        if (batch.stream.runs.empty()) {
            continue;
        }
        if (batch.reliable) {
            bulk_.spend(now_, transmit(*transport_, guest.peer, batch.stream));
        } else {
            progress.streams.push_back(std::move(batch.stream));
        }
    }
    guest.line.note_sent(transmit(*transport_, guest.peer, progress, Delivery::fast), now_);
}

void HostSession::finish_once_all_agree() {
    if (played_ < last_step() || inquiry_) {
        return;
    }
    const Nanoseconds since = finished_at_.value_or(awake_);
    finished_at_ = since;
    if (agreed() >= played_ || awake_ - since > 10s) {
        end({Ending::finished});
    }
}

Step HostSession::agreed() const {
    Step least = played_;
    for (const auto& [peer, guest] : guests_) {
        least = guest.stage == Guest::Stage::admitted ? std::min(least, guest.agreed) : least;
    }
    return least;
}

Nanoseconds HostSession::round_trip() const {
    Nanoseconds longest{};
    for (const Seat& seat : seats_) {
        longest = seat.guest != nullptr ? std::max(longest, seat.guest->line.round_trip()) : longest;
    }
    return longest;
}

std::unique_ptr<Session> host_session(SessionGame& game, std::unique_ptr<Transport> transport,
                                      HostTerms terms) {
    return std::make_unique<HostSession>(game, std::move(transport), std::move(terms));
}

}  // namespace tethys::net
