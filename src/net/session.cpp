#include "net/session.hpp"

#include <cmath>

#include "net/address.hpp"

namespace tethys::net {

using namespace std::chrono_literals;

void Session::receive(Nanoseconds now) {
    const Nanoseconds elapsed =
        std::exchange(has_received_, true) ? std::clamp<Nanoseconds>(now - now_, 0ns, 250ms) : 0ns;
    now_ = now;
    awake_ += elapsed;
    if (!outcome_) {
        update(elapsed);
        adapt_delay();
    }
}

/// It hides the way to the host, as far as it may. Seldom and by single steps, so that no hand notices.
void Session::adapt_delay() {
    const double way = in_steps(round_trip() / 2);
    if (awake_ - delay_adapted_ < 1s) {
        return;
    }
    delay_adapted_ = awake_;
    const auto delay = static_cast<double>(input_delay_);
    if (way > delay + 0.25 && input_delay_ < longest_delay / step_length_) {
        ++input_delay_;
    } else if (way < delay - 1.25) {
        --input_delay_;
    }
}

Step Session::due() const {
    // A clock that adds up whole steps is a hair off.
    return static_cast<Step>(std::ceil(position_ - 1e-4));
}

Step Session::confirmed() const {
    return logs_.empty() ? 0 : std::ranges::min_element(logs_, {}, &InputLog::end)->end();
}

void Session::move_clock_to(double position) {
    const auto limit = static_cast<double>(std::min(confirmed() + window_steps(), last_step_));
    position_ = std::min(std::max(position, position_), limit);
}

bool Session::wants_input() const {
    return !outcome_ && roster_.started && roster_.plays_from && own_.end() < due() + input_delay_;
}

void Session::add_input(std::string_view input) { own_.extend(own_.end() + 1, input); }

const InputLog& Session::input_of(std::size_t player, Step step) const {
    const bool is_own =
        roster_.plays_from && roster_.seat == player && step >= logs_[player].end() && step >= own_.first();
    return is_own ? own_ : logs_[player];
}

void Session::note_played(std::optional<std::uint32_t> hash) {
    ++played_;
    if (hash) {
        hashes_.push_back(*hash);
    } else {
        hashes_.clear();
    }
}

std::span<const std::uint32_t> Session::hashes_between(Step first, Step end) const {
    const Step oldest = played_ - std::ssize(hashes_);
    if (first < oldest || end > played_ || first > end) {
        return {};
    }
    return std::span(hashes_).subspan(static_cast<std::size_t>(first - oldest),
                                      static_cast<std::size_t>(end - first));
}

std::vector<Event>& Session::poll(Transport& transport) {
    events_.clear();
    transport.poll(now_, events_);
    for (const Event& event : events_) {
        traffic_.received += event.kind == Event::Kind::message ? event.text.size() + packet_overhead : 0;
    }
    return events_;
}

std::size_t Session::transmit(Transport& transport, Peer peer, const MatchMessage& message,
                              Delivery delivery) {
    const std::string bytes = encode(message);
    transport.send(peer, bytes, delivery);
    traffic_.sent += bytes.size() + packet_overhead;
    return bytes.size();
}

void Session::require_input(const Stream& stream) const {
    const auto is_readable = [this](const Run& run) { return game_.is_input(run.input); };
    detail::ByteReader::require(stream.player < logs_.size() &&
                                std::ranges::all_of(stream.runs, is_readable));
}

const FieldSearch& Session::search_at(Step step) {
    if (!search_) {
        std::vector<std::uint32_t> fields = game_.list_fields(step);
        has_fields_ = !fields.empty();
        search_.emplace(step, std::move(fields));
    }
    detail::ByteReader::require(search_->step() == step);
    return *search_;
}

SessionGame::Field Session::field_of(const Finding& finding) {
    search_at(finding.step);
    if (!finding.index || !has_fields_) {
        return {};
    }
    const SessionGame::Field field = game_.describe_field(*finding.index);
    return {plain_text(field.name, 400), plain_text(field.value, 400)};
}

MatchMessage Session::answer(const Probe& probe) {
    std::variant<Probe, Finding> move = search_at(probe.step).answer(probe);
    if (!has_fields_ || (probe.first == 0 && probe.digests.empty())) {
        return Finding{probe.step};
    }
    if (auto* const finding = std::get_if<Finding>(&move)) {
        finding->value = field_of(*finding).value;
        return *finding;
    }
    return std::get<Probe>(move);
}

}  // namespace tethys::net
