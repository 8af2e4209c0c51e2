#include "net/messages.hpp"

#include <algorithm>

#include "net/address.hpp"

namespace tethys::net {

using detail::ByteReader;

namespace {

/// A step near `base` takes one byte this way.
void near_step(auto& codec, Step& step, Step base) {
    auto behind = static_cast<std::int32_t>(base - step);
    codec(behind);
    step = base - behind;
}

/// Takes the items of a short list through `each`.
template <class Item>
void each_of(auto& codec, std::vector<Item>& items, const auto& each) {
    auto count = static_cast<std::uint8_t>(items.size());
    codec(count);
    ByteReader::require(count <= max_players);
    items.resize(count);
    std::ranges::for_each(items, each);
}

// A stick that moves gives short runs, each of which differs from the last in a byte or two. Such a run is
// written as a mask of the bytes that differ, with its length in the low bits, and then those bytes. Any
// other has zero there, and its length above.
constexpr unsigned length_bits = 2;
constexpr std::uint64_t longest_patch = (1U << length_bits) - 1;
constexpr std::size_t most_patched_bytes = 24;

void serialize_runs(detail::ByteWriter& writer, const std::vector<Run>& runs) {
    writer(runs.size());
    for (std::string_view last; const Run& run : runs) {
        if (run.length == 0 || run.length > longest_patch || run.input.size() != last.size() ||
            last.size() > most_patched_bytes) {
            writer(std::uint64_t{run.length} << length_bits, run.input);
        } else {
            std::uint64_t mask = 0;
            std::string changed;
            for (std::size_t index = 0; index < last.size(); ++index) {
                const bool differs = run.input[index] != last[index];
                mask |= std::uint64_t{differs ? 1U : 0U} << index;
                changed.append(differs ? 1 : 0, run.input[index]);
            }
            writer(mask << length_bits | run.length);
            writer.append(changed);
        }
        last = run.input;
    }
}

void serialize_runs(ByteReader& reader, std::vector<Run>& runs) {
    for (auto left = reader.read<std::size_t>(); left > 0; --left) {
        const auto head = reader.read<std::uint64_t>();
        const std::uint64_t rest = head >> length_bits;
        if ((head & longest_patch) == 0) {
            ByteReader::require(rest <= max_steps);
            runs.push_back({static_cast<std::uint32_t>(rest), reader.read<std::string>()});
            continue;
        }
        Run run{static_cast<std::uint32_t>(head & longest_patch), runs.empty() ? "" : runs.back().input};
        ByteReader::require(run.input.size() <= most_patched_bytes && rest >> run.input.size() == 0);
        for (std::size_t index = 0; index < run.input.size(); ++index) {
            run.input[index] = (rest >> index & 1U) != 0 ? reader.take(1).front() : run.input[index];
        }
        runs.push_back(std::move(run));
    }
}

bool is_step(Step step) { return step >= 0 && step <= max_steps; }

}  // namespace

void serialize(auto& codec, Hello& hello) {
    codec(hello.protocol, hello.engine, hello.game, hello.code, hello.name, hello.spectator, hello.token,
          hello.match);
}

void serialize(auto& codec, Farewell& farewell) { codec(farewell.ending, farewell.reason); }
void serialize(auto& codec, Piece& piece) { codec(piece.bytes, piece.last); }
void serialize(auto& codec, SeatInfo& seat) { codec(seat.name, seat.taken); }

void serialize(auto& codec, Roster& roster) {
    codec(roster.match, roster.started, roster.seats, roster.spectators, roster.seat, roster.plays_from,
          roster.last_step);
}

void serialize(auto& codec, Stream& stream) {
    codec(stream.player, stream.first);
    serialize_runs(codec, stream.runs);
}

void serialize(auto& codec, Progress& progress) {
    codec(progress.step, progress.stamp, progress.echo);
    ByteReader::require(is_step(progress.step));
    each_of(codec, progress.streams, [&](Stream& stream) {
        codec(stream.player);
        serialize_runs(codec, stream.runs);
        near_step(codec, stream.first, progress.step);
    });
    each_of(codec, progress.received, [&](Step& step) { near_step(codec, step, progress.step); });
    bool has_check = progress.check.has_value();
    codec(has_check);
    if (has_check) {
        Check check = progress.check.value_or(Check());
        near_step(codec, check.end, progress.step);
        codec(check.count, check.digest);
        progress.check = check;
    }
}

void serialize(auto& codec, Hashes& hashes) { codec(hashes.first, hashes.values); }
void serialize(auto& codec, Probe& probe) { codec(probe.step, probe.first, probe.block, probe.digests); }
void serialize(auto& codec, Finding& finding) { codec(finding.step, finding.index, finding.value); }

namespace {

// Each cleans the texts of a message that has been read, and says whether its numbers are in range.

bool settle(const auto& /*message*/) { return true; }

bool settle(Hello& hello) {
    hello.engine = plain_text(hello.engine, 40);
    hello.game = plain_text(hello.game, 200);
    hello.name = plain_text(hello.name, max_name_characters);
    return true;
}

bool settle(Farewell& farewell) {
    farewell.reason = plain_text(farewell.reason, 2000);
    return farewell.ending <= Ending::lost;
}

bool settle(Roster& roster) {
    for (SeatInfo& seat : roster.seats) {
        seat.name = plain_text(seat.name, max_name_characters);
    }
    return roster.match != 0 && roster.seats.size() <= max_players &&
           roster.seat.value_or(0) < roster.seats.size() && is_step(roster.plays_from.value_or(0)) &&
           (roster.seat || !roster.plays_from) && is_step(roster.last_step);
}

bool settle(Stream& stream) {
    const auto is_run = [](const Run& run) { return run.length > 0 && run.input.size() <= max_input_bytes; };
    return stream.player < max_players && is_step(stream.first) && std::ranges::all_of(stream.runs, is_run) &&
           is_step(stream.end());
}

bool settle(Progress& progress) {
    const Check check = progress.check.value_or(Check());
    return std::ranges::all_of(progress.streams, [](Stream& stream) { return settle(stream); }) &&
           std::ranges::all_of(progress.received, is_step) && is_step(check.end) &&
           check.count <= max_digests && check.count <= check.end;
}

bool settle(Hashes& hashes) { return is_step(hashes.first) && hashes.values.size() <= max_digests; }

bool settle(Probe& probe) {
    const bool is_power = std::has_single_bit(probe.block) && std::countr_zero(probe.block) % 8 == 0;
    return is_step(probe.step) && is_power && probe.digests.size() <= max_digests;
}

bool settle(Finding& finding) {
    finding.value = plain_text(finding.value, 400);
    return is_step(finding.step);
}

}  // namespace

Step Stream::end() const {
    Step step = first;
    for (const Run& run : runs) {
        step += run.length;
    }
    return step;
}

std::string encode(const MatchMessage& message) {
    std::string bytes;
    detail::ByteWriter{bytes}(message);
    return bytes;
}

MatchMessage decode(std::string_view bytes) {
    ByteReader reader(bytes);
    auto message = reader.read<MatchMessage>();
    ByteReader::require(reader.rest().empty() && std::visit([](auto& one) { return settle(one); }, message));
    return message;
}

}  // namespace tethys::net
