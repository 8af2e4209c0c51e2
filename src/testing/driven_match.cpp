#include <set>

#include <fmt/core.h>

#include <tethys/testing/driven_match.hpp>

#include "core/assigned.hpp"
#include "core/checks.hpp"
#include "host/online/match.hpp"
#include "net/faults.hpp"
#include "net/memory_network.hpp"

namespace tethys::testing {

class Machine final : public Driver {
public:
    Machine(std::unique_ptr<GameHost> side, const Options& options, detail::MatchSetup setup,
            std::function<void()> after_frame)
        : Driver(
              std::move(side), options, [&](GameHost& made) { attach(made, std::move(setup)); },
              std::move(after_frame)) {}

    detail::EngineState& engine() const { return detail::EngineState::of(host().engine()); }
    net::Session* session() const { return engine().online->match->session(); }

private:
    static void attach(GameHost& side, detail::MatchSetup setup) {
        detail::EngineState::of(side.engine()).online = std::make_shared<detail::OnlineLink>();
        detail::add_match(side, std::move(setup));
    }
};

struct DrivenMatch::State {
    ManualClock clock;
    net::MemoryNetwork network;
    std::vector<std::unique_ptr<Machine>> machines;
    std::set<int> cut_off;
    bool advancing = false;

    Machine& at(int index) const {
        // No index is named, as Lua counts from 1.
        if (index < 0 || index >= std::ssize(machines)) {
            throw Error(ErrorCode::invalid_argument,
                        fmt::format("the match has no such machine: it has {}", machines.size()));
        }
        return *machines[static_cast<std::size_t>(index)];
    }

    /// One that is cut off gives up after a while, and the others play on.
    void give_frame(int index) const {
        const bool is_cut_off = cut_off.contains(index);
        try {
            at(index).advance_frames(is_cut_off && at(index).session() == nullptr ? 0 : 1);
        } catch (const Error& error) {
            if (!is_cut_off || error.code() != ErrorCode::io) {
                throw;
            }
        }
    }

    /// One machine has had its frame, so the others get theirs.
    void follow(const Machine& first) {
        if (advancing) {
            return;
        }
        const detail::Assigned under_way(advancing, true);
        for (int index = 0; index < std::ssize(machines); ++index) {
            if (&at(index) != &first) {
                give_frame(index);
            }
        }
        clock.advance(first.engine().lockstep_cycle.value_or(first.engine().timeline.step()));
    }

    void add(const App::GameFactory& make_game, const DrivenMatchOptions& all) {
        const auto index = static_cast<int>(machines.size());
        Options options = all.machine;
        options.sync_test.reset();
        if (options.random_input) {
            *options.random_input += static_cast<std::uint64_t>(index);
        }
        detail::MatchSetup setup{
            .request = {{.address = "test:1",
                         .code = "test",
                         .name = fmt::format("Player {}", index + 1),
                         .players = all.players,
                         .spectate = index >= all.players},
                        index == 0,
                        true},
            .make_game = make_game,
            .game_options = {.arguments = options.arguments,
                             .folders = options.folders,
                             .seed = options.seed,
                             .user_folder = options.user_folder,
                             .flags = options.flags},
            .clock = &clock,
            .open_transport = [this, index, faults = net::Faults::parse(all.faults), seed = options.seed] {
                return net::with_faults(
                    index == 0 ? network.listen() : network.connect(std::to_string(index)), faults,
                    seed + static_cast<std::uint64_t>(index));
            }};
        machines.push_back(
            std::make_unique<Machine>(all.make_side ? all.make_side() : std::make_unique<GameHost>(), options,
                                      std::move(setup), [this, index] { follow(at(index)); }));
    }
};

DrivenMatch::DrivenMatch(const App::GameFactory& make_game, const DrivenMatchOptions& options)
    : state_(std::make_unique<State>()) {
    detail::require_in_range(options.players, 2, Input::max_players, "the players of a match");
    detail::require_in_range(options.spectators, 0, 16, "its spectators");
    // One after another, so that each gets the seat of its index.
    for (int index = 0; index < options.players + options.spectators; ++index) {
        state_->add(make_game, options);
        machine(index).run_until(
            [&] { return machine(index).host().net().status().state > MatchState::connecting; });
    }
    machine(0).run_until([this] {
        return std::ranges::all_of(state_->machines, [](const std::unique_ptr<Machine>& one) {
            return one->host().net().status().state == MatchState::playing;
        });
    });
}

DrivenMatch::~DrivenMatch() = default;

Driver& DrivenMatch::machine(int index) const { return state_->at(index); }

const GameHost& DrivenMatch::game(int index) const {
    const GameHost* const shared = machine(index).host().net().game();
    if (shared == nullptr) {
        throw Error(ErrorCode::check_failed, "that machine has no game any more");
    }
    return *shared;
}

void DrivenMatch::set_connected(int index, bool connected) {
    if (&state_->at(index) == &state_->at(0)) {
        throw Error(ErrorCode::invalid_argument, "only a guest's machine can be cut off");
    }
    state_->network.set_cut_off(std::to_string(index), !connected);
    connected ? void(state_->cut_off.erase(index)) : void(state_->cut_off.insert(index));
}

void DrivenMatch::finish() {
    net::Step last = 0;
    for (const std::unique_ptr<Machine>& one : state_->machines) {
        last = std::max(last, one->session() != nullptr ? one->session()->due() + 1 : 0);
    }
    for (const std::unique_ptr<Machine>& one : state_->machines) {
        if (one->session() != nullptr) {
            one->session()->finish_at(last);
        }
    }
    for (int index = 0; index < std::ssize(state_->machines); ++index) {
        if (Driver& one = machine(index); !state_->cut_off.contains(index)) {
            one.run_until([&] { return !one.running(); });
        }
    }
}

}  // namespace tethys::testing
