#pragma once

#include <tethys/core/state_hash.hpp>

#include "net/session.hpp"

namespace tethys::test {

/// One machine of a match whose game only keeps the input that it is given, and predicts nothing.
struct ToyPeer final : net::SessionGame {
    static net::Hello hello(std::uint64_t token) {
        return {.engine = "1.0", .game = "toy", .code = "right", .token = token};
    }

    std::string begin(std::string_view given) override {
        terms = given;
        return {};
    }

    std::size_t players() const override { return seats; }
    bool is_input(std::string_view bytes) const override { return bytes != "bad"; }
    bool has_failed() const override { return fails && std::ssize(played) >= wrong_from; }
    void warn(const std::string& text) override { warnings += text; }

    std::vector<std::uint32_t> list_fields(net::Step step) override {
        std::vector<std::uint32_t> fields(field_count, 1);
        fields[wrong_field] = step >= wrong_from ? 2 : 1;
        return fields;
    }

    Field describe_field(std::size_t index) override {
        return {"field " + std::to_string(index), wrong_from < net::max_steps ? "wrong" : "right"};
    }

    void take_turn(Nanoseconds now) {
        session->receive(now);
        while (session->wants_input()) {
            session->add_input(next_input());
        }
        const net::Step end =
            std::min({session->confirmed(), session->due(), net::Step{std::ssize(played)} + 600});
        while (!session->outcome() && std::ssize(played) < std::min(end, session->last_step())) {
            play_step();
            if ((quits || fails) && std::ssize(played) == wrong_from) {
                session->finish_at(wrong_from);
            }
        }
        session->send();
    }

    void play_step() {
        const net::Step step = std::ssize(played);
        std::vector<std::string>& input = played.emplace_back();
        StateHash hash;
        for (std::size_t player = 0; player < session->roster().seats.size(); ++player) {
            hash.add(input.emplace_back(session->input_of(player, step).at(step)));
        }
        hash.add(step + 1 >= wrong_from);
        session->note_played(session->wants_hash(step + 1)
                                 ? std::optional(static_cast<std::uint32_t>(hash.value()))
                                 : std::nullopt);
    }

    std::unique_ptr<net::Session> session;
    std::function<std::string()> next_input = [] { return "x"; };
    std::string terms;
    std::size_t seats = 2;
    std::string warnings;
    /// Each player's input, for each step.
    std::vector<std::vector<std::string>> played;
    /// From that step on, one field differs from that of the other machines.
    net::Step wrong_from = net::max_steps;
    std::size_t wrong_field = 0;
    std::size_t field_count = 600;
    /// Its game ends in that step, by a quit or by an error.
    bool quits = false;
    bool fails = false;
};

}  // namespace tethys::test
