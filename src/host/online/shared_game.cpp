#include "host/online/shared_game.hpp"

#include "core/first_failure.hpp"
#include "input/input_state.hpp"
#include "net/address.hpp"
#include "net/messages.hpp"

namespace tethys::detail {

SharedGame::SharedGame(GameHost& side, const MatchSetup& setup, Terms terms)
    : side_(side),
      make_game_(setup.make_game),
      options_(setup.game_options),
      terms_(std::move(terms)),
      platform_(*EngineState::of(side.engine()).surfaces.front()->adapter, terms_.locales),
      files_(side.engine().log(), terms_, setup.request.hosts, !setup.request.options.spectate),
      names_(static_cast<std::size_t>(terms_.players)) {
    options_.journal = options_.journal ? options_.journal : std::make_shared<Journal>();
    options_.size.reset();
    options_.watch = false;
    options_.run_record.reset();
    options_.players = terms_.players;
    options_.flags = terms_.flags;
    options_.prepare = [this](GameHost& game) { prepare(game); };
    options_.prepare_files = [this](GameHost& game) {
        files_.attach(EngineState::of(game.engine()).user_files);
    };

    std::unique_ptr<Recorder>& recorder = options_.journal->recorder;
    lent_recorder_ = recorder == nullptr;
    if (lent_recorder_) {
        recorder = std::make_unique<Recorder>([](std::string_view) {});
    }
    recorder->copy = &recording_;
    if (!options_.arguments.empty() && options_.arguments != terms_.arguments) {
        side.engine().log().warning(
            "this game has other arguments than the host's, which may cause a desync");
    }
    try {
        begin_run(options_.arguments.empty() ? terms_.arguments : options_.arguments);
    } catch (...) {
        failure_ = std::current_exception();
        close();
    }
}

SharedGame::~SharedGame() {
    try {
        close();
    } catch (...) {
        side_.engine().log().error(describe(std::current_exception()));
    }
}

void SharedGame::begin_run(const std::vector<std::string>& arguments) {
    options_.arguments = arguments;
    options_.seed = terms_.seed + static_cast<std::uint64_t>(played_);
    run_began_ = played_;
    loudspeaker_.reset();
    game_ = make_game_();
    game_->initialize(platform_, options_);
    engine().surfaces.front()->overlay_scale = 1.0F;
    engine().serve_between_cycles();
    keep_state();
}

void SharedGame::prepare(GameHost& game) {
    EngineState& state = EngineState::of(game.engine());
    state.sharing.online = true;
    state.sharing.date = terms_.date;
    state.announce_to_side = [this](std::string id, Properties data) {
        announcements.push_back({played_, std::move(id), std::move(data)});
    };
    InputState::of(state.input).seats.rumble_remote = [this](auto... how) {
        if (rumble) {
            rumble(how...);
        }
    };
    loudspeaker_ = std::make_unique<Loudspeaker>(*inside_of(state.audio));
    if (!side_.platform().is_headless()) {
        game.audio().use_device();
    }
}

void SharedGame::end_run() {
    kept_.clear();
    if (loudspeaker_) {
        loudspeaker_->stay_silent();
    }
    game_->dispose();
    files_.detach(engine().user_files);
}

void SharedGame::give(const StepInput& input, bool confirmed) {
    engine().surfaces.front()->overlay_scale = confirmed ? 1.0F : drawing_scale;
    engine().player_inputs = input;
    for (std::size_t player = 0; player < input.size(); ++player) {
        PlayerInput decoded = PlayerInput::decode(input[player]);
        // A game that has rebooted has forgotten the names.
        if (decoded.name || (played_ == run_began_ && decoded.present)) {
            decoded.name = net::plain_text(decoded.name.value_or(names_[player]), net::max_name_characters);
            names_[player] = confirmed ? decoded.name.value_or("") : names_[player];
            engine().player_inputs[player] = decoded.encode();
        }
    }
    if (before_step) {
        before_step();
    }
}

void SharedGame::play(const StepInput& input) {
    give(input, true);
    ++played_;
    try {
        game_->engine().tick();
        platform_.pump({});
        if (const auto arguments = game_->engine().exit_request().value_or(ExitRequest()).reboot_arguments) {
            terms_.date = engine().date();
            end_run();
            begin_run(*arguments);
        }
    } catch (...) {
        // The others must get the input that leads to it, so it is thrown later.
        failure_ = std::current_exception();
    }
    ended_ = failure_ || !game_->engine().is_running();
}

std::uint32_t SharedGame::hash() {
    if (failure_) {
        return 0;
    }
    // A replay takes no hash here, so what the game's handlers ask for must not be recorded.
    const Rerun unheard;
    return static_cast<std::uint32_t>(game_->engine().state_hash());
}

void SharedGame::keep_state() {
    constexpr std::size_t most_states = 180;
    constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    if (failure_ || (!kept_.empty() && kept_.back().step == played_)) {
        return;
    }
    kept_.push_back({played_, engine().whole_history().take(Extent::exact)});
    const std::size_t room = most_bytes / std::max<std::size_t>(bytes_of(kept_.back().state), 1);
    while (kept_.size() > std::clamp<std::size_t>(room, 1, most_states)) {
        kept_.pop_front();
    }
}

void SharedGame::forget_states_through(std::int64_t step) {
    while (kept_.size() > 1 && kept_.front().step <= step) {
        kept_.pop_front();
    }
}

bool SharedGame::guess(const StepInput& input) {
    is_elsewhere_ = true;
    give(input, false);
    return engine().guess_cycle();
}

void SharedGame::restore(const Snapshot& state) {
    loudspeaker_->take_back_guesses();
    engine().whole_history().restore(state);
    engine().jobs.cancel_after(engine().jobs_before_snapshot);
    inside_of(engine().audio)->rejoin_channels();
}

void SharedGame::take_back_guesses() {
    if (std::exchange(is_elsewhere_, false)) {
        restore(kept_.back().state);
    }
}

bool SharedGame::go_back_to(std::int64_t step) {
    const auto found = std::ranges::find(kept_, step, &Kept::step);
    if (found == kept_.end() || failure_) {
        return false;
    }
    restore(found->state);
    is_elsewhere_ = true;
    return true;
}

void SharedGame::close() {
    FirstFailure outcome{std::exchange(failure_, nullptr)};
    if (game_) {
        outcome.attempt([&] {
            take_back_guesses();
            end_run();
        });
        loudspeaker_.reset();
        game_.reset();
    }
    if (std::unique_ptr<Recorder>& recorder = options_.journal->recorder; recorder) {
        recorder->copy = nullptr;
        if (std::exchange(lent_recorder_, false)) {
            recorder.reset();
        }
    }
    outcome.rethrow();
}

}  // namespace tethys::detail
