#include <cmath>

#include <fmt/core.h>

#include "net/session.hpp"

namespace tethys::net {
namespace {

using namespace std::chrono_literals;
using detail::ByteReader;

class GuestSession final : public Session {
public:
    GuestSession(SessionGame& game, std::function<std::unique_ptr<Transport>()> connect, Hello hello,
                 std::string address)
        : Session(game),
          connect_(std::move(connect)),
          hello_(std::move(hello)),
          address_(std::move(address)),
          transport_(connect_()) {}

    void send() override {
        // If the game fails for all, the others come to that by themselves. If not, they play on.
        if (game_.has_failed()) {
            leave();
        } else if (played_ >= last_step() && agreed_ >= last_step()) {
            end(at_the_hosts_end(), {Ending::left});
        }
        if (!outcome_ && admitted_) {
            ask_to_resume();
            send_progress();
        }
        if (outcome_) {
            transport_.reset();
        } else if (transport_) {
            transport_->flush();
        }
    }

    void leave() override { end({Ending::left}, {Ending::left}); }

    bool wants_hash(Step step) const override { return step + Step{max_digests} >= confirmed(); }
    Step agreed() const override { return agreed_; }
    Nanoseconds round_trip() const override { return line_.round_trip(); }

private:
    void update(Nanoseconds elapsed) override {
        if (transport_) {
            bool broken = false;
            for (const Event& event : poll(*transport_)) {
                broken = broken || event.kind == Event::Kind::left;
                take(event);
            }
            if (broken) {
                lose_connection();
            }
        }
        watch_connection();
        if (roster_.started && !diverged_at_) {
            follow_host(elapsed);
        }
    }

    void take(const Event& event) {
        if (outcome_) {
            return;
        }
        if (event.kind == Event::Kind::arrived) {
            say(hello_);
        } else if (event.kind == Event::Kind::failed) {
            outcome_ = {hello_.match == 0 ? Ending::refused : Ending::lost, event.text};
        } else if (event.kind == Event::Kind::message) {
            heard_ = tried_ = awake_;
            try {
                std::visit([this](const auto& message) { this->take(message); }, decode(event.text));
            } catch (const ByteReader::Failure&) {
                end({Ending::lost, fmt::format("{} has sent what no host of this release sends", address_)},
                    {Ending::left});
            }
        }
    }

    static void take(const auto& /*message of a guest*/) { ByteReader::require(false); }

    void take(const Farewell& farewell) {
        outcome_ = farewell;
        if (farewell.ending == Ending::desync && farewell.reason.empty()) {
            outcome_->reason = fmt::format("desync {} step {}: this machine differs from the host",
                                           agreed_before_ ? "at" : "by", diverged_at_.value_or(played_));
        } else if (farewell.ending == Ending::finished) {
            outcome_ = at_the_hosts_end();
        } else if (farewell.ending == Ending::left) {
            outcome_ = {Ending::lost, "the host has left"};
        }
    }

    Farewell at_the_hosts_end() const {
        return played_ == last_step() ? Farewell{Ending::finished}
                                      : Farewell{Ending::lost, "the host has ended the match"};
    }

    void take(const Piece& piece) {
        ByteReader::require(!has_begun_ && terms_.size() + piece.bytes.size() <= max_terms_bytes);
        terms_ += piece.bytes;
        if (!piece.last) {
            say(More());
            return;
        }
        has_begun_ = true;
        if (std::string refusal = game_.begin(std::exchange(terms_, {})); !refusal.empty()) {
            end({Ending::refused, std::move(refusal)}, {Ending::left});
        } else {
            say(Ready());
        }
    }

    void take(const Roster& roster) {
        ByteReader::require(has_begun_ && roster.seats.size() == game_.players());
        finish_at(roster.last_step);
        logs_.resize(roster.seats.size());
        if (roster.plays_from && (roster.plays_from != roster_.plays_from || roster.seat != roster_.seat)) {
            own_ = InputLog(*roster.plays_from);
            feed_ = {};
        }
        roster_ = roster;
        hello_.match = roster.match;
        admitted_ = true;
    }

    void take(const Stream& stream) {
        require_input(stream);
        logs_[stream.player].add(stream);
    }

    void take(const Progress& progress) {
        // It may have overtaken the first roster.
        if (!admitted_) {
            return;
        }
        line_.note_received(progress, now_);
        std::ranges::for_each(progress.streams, [this](const Stream& stream) { take(stream); });
        agreed_ = std::max(agreed_, std::min(progress.check.value_or(Check()).end, played_));
        if (progress.step >= host_step_) {
            host_step_ = progress.step;
            host_step_at_ = awake_;
        }
    }

    void take(const Hashes& theirs) {
        const auto own = hashes_between(theirs.first, theirs.first + std::ssize(theirs.values));
        const auto alike = std::ranges::mismatch(own, theirs.values).in1 - own.begin();
        ByteReader::require(alike < std::ssize(own));
        const Step step = theirs.first + alike + 1;
        diverged_at_ = step;
        agreed_before_ = alike > 0 || theirs.first <= agreed_;
        say(search_at(step).begin());
    }

    void take(const Probe& probe) {
        ByteReader::require(diverged_at_.has_value());
        say(answer(probe));
    }

    void take(const Finding& finding) {
        ByteReader::require(diverged_at_.has_value());
        say(Finding{finding.step, finding.index, field_of(finding).value});
    }

    void say(const MatchMessage& message) { transmit(*transport_, server, message); }

    void end(Farewell outcome, const Farewell& told) {
        if (!outcome_ && transport_) {
            say(told);
        }
        outcome_ = outcome_.value_or(std::move(outcome));
    }

    void lose_connection() {
        transport_.reset();
        admitted_ = false;
        roster_.plays_from.reset();
        line_ = {};
        tried_ = awake_;
        if (!outcome_ && hello_.match == 0) {
            outcome_ = {Ending::lost, fmt::format("there is no answer from {}", address_)};
        }
    }

    void watch_connection() {
        const Nanoseconds patience = hello_.match == 0 ? 10s : 5s;
        if (outcome_) {
            return;
        }
        if (awake_ - heard_ > 20s) {
            outcome_ = {Ending::lost, fmt::format("the connection to {} is lost", address_)};
        } else if (transport_ && awake_ - tried_ > patience) {
            lose_connection();
        } else if (!transport_ && awake_ - tried_ > 500ms) {
            tried_ = awake_;
            reconnect();
        }
    }

    void reconnect() {
        try {
            transport_ = connect_();
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): with no network, not even a name is found.
        }
    }

    double host_position() const {
        return static_cast<double>(host_step_) + 0.5 + in_steps(awake_ - host_step_at_ + round_trip() / 2);
    }

    /// It runs up to a tenth faster or slower, and jumps or waits only if it is far off.
    void follow_host(Nanoseconds elapsed) {
        const double next = position() + in_steps(elapsed);
        const double behind = (host_position() - next) * Seconds(step_length_).count();
        if (behind > 0.15) {
            move_clock_to(host_position());
        } else if (behind > -0.15) {
            move_clock_to(next + in_steps(elapsed) * std::clamp(2.0 * behind, -0.1, 0.1));
        }
    }

    void ask_to_resume() {
        const double lag = host_position() - static_cast<double>(played_) - in_steps(round_trip());
        if (roster_.started && roster_.seat && !roster_.plays_from && awake_ - asked_to_resume_ >= 250ms &&
            lag < static_cast<double>(window_steps())) {
            asked_to_resume_ = awake_;
            say(Resume());
        }
    }

    void send_progress() {
        const bool plays = roster_.plays_from.has_value();
        if (!line_.is_due(now_, roster_.started, plays && feed_.has_news(own_))) {
            return;
        }
        Progress progress{.step = due()};
        line_.stamp(progress, now_);
        std::ranges::transform(logs_, std::back_inserter(progress.received), &InputLog::end);
        if (const std::uint8_t seat = roster_.seat.value_or(0); plays) {
            Feed::Batch batch =
                feed_.next(own_, seat, std::max(logs_[seat].end(), own_.first()), now_, round_trip());
            if (!batch.stream.runs.empty() && batch.reliable) {
                say(batch.stream);
            } else if (!batch.stream.runs.empty()) {
                progress.streams.push_back(std::move(batch.stream));
            }
        }
        const Step end = std::min(played_, last_step());
        const Step first = std::max({agreed_, played_ - Step{std::ssize(hashes_)}, end - Step{max_digests}});
        if (first < end) {
            progress.check = {end, static_cast<std::uint32_t>(end - first),
                              digest_of(hashes_between(first, end))};
        }
        line_.note_sent(transmit(*transport_, server, progress, Delivery::fast), now_);
    }

    std::function<std::unique_ptr<Transport>()> connect_;
    Hello hello_;
    std::string address_;
    /// Null between two tries.
    std::unique_ptr<Transport> transport_;
    /// When the host was last heard; and that, or when a connection was last made or lost.
    Nanoseconds heard_{};
    Nanoseconds tried_{};
    std::string terms_;
    bool has_begun_ = false;
    /// On this connection.
    bool admitted_ = false;
    Line line_;
    Feed feed_;
    Step host_step_ = 0;
    Nanoseconds host_step_at_{};
    Nanoseconds asked_to_resume_{};
    Step agreed_ = 0;
    std::optional<Step> diverged_at_;
    /// The step before that is known to agree. One who has joined late has not hashed the old ones.
    bool agreed_before_ = false;
};

}  // namespace

std::unique_ptr<Session> join_session(SessionGame& game, std::function<std::unique_ptr<Transport>()> connect,
                                      Hello hello, std::string address) {
    return std::make_unique<GuestSession>(game, std::move(connect), std::move(hello), std::move(address));
}

}  // namespace tethys::net
