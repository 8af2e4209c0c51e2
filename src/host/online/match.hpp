#pragma once

#include "host/online/game_view.hpp"
#include "host/online/input_sampler.hpp"
#include "host/online/predictor.hpp"
#include "host/online/status_display.hpp"

namespace tethys::detail {

/// One machine's part in a match. It is a plugin of that machine's own side, and takes a turn in each of its
/// cycles.
class Match final : public Plugin, private net::SessionGame {
public:
    Match(GameHost& side, MatchSetup setup);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    ~Match() override;

    void on_initialize(Engine& engine) override;
    void on_pre_cycle(Engine& engine) override;
    void on_shutdown(Engine& engine) override;

    MatchStatus status() const;
    void send(Command command);
    /// These two are null until they have been made, and after the end.
    SharedGame* game() const { return game_.get(); }
    net::Session* session() const { return session_.get(); }

    GameView view;
    StatusDisplay display;

private:
    /// The source "Network" of the side's profiler.
    struct Metrics {
        explicit Metrics(RuntimeProfiler& profiler)
            : source(profiler.register_source("Network", "Rollback")) {}

        TelemetrySource source;
        TelemetryMetric ping = source.define("ping.ms", TelemetryMetricKind::gauge);
        TelemetryMetric delay = source.define("input_delay.steps", TelemetryMetricKind::gauge);
        TelemetryMetric guessed = source.define("guessed.steps", TelemetryMetricKind::gauge);
        TelemetryMetric rollback = source.define("rollback.steps");
        TelemetryMetric game = source.define("game.cpu.ms");
        TelemetryMetric sent = source.define("sent.bytes_per_second", TelemetryMetricKind::gauge);
        TelemetryMetric received = source.define("received.bytes_per_second", TelemetryMetricKind::gauge);
        Nanoseconds counted{};
        net::Session::Traffic traffic;
        net::Session::Traffic rates;
    };

    // match_opening.cpp

    void open();
    /// False if that throws, which ends the match.
    bool is_granted(const std::function<void()>& request);
    net::Hello hello() const;
    Terms own_terms() const;
    std::unique_ptr<net::Transport> open_transport() const;
    void make_game(Terms terms);
    void start_predicting();
    std::string begin(std::string_view terms) override;

    // match.cpp

    Nanoseconds now() const;
    void take_turn();
    void run_game();
    void present();
    void pass_on_announcements();
    void measure();
    void log_changes();
    MatchState state() const;
    void end(net::Farewell outcome);
    std::string keep_replay();
    /// Throws the game's failure, which has more to say than any other cause of the end.
    void close();

    std::size_t players() const override { return game_->players(); }
    bool is_input(std::string_view bytes) const override;
    bool has_failed() const override { return game_ && !game_->is_whole(); }
    void warn(const std::string& text) override { engine_.log.warning(text); }
    std::vector<std::uint32_t> list_fields(net::Step step) override;
    Field describe_field(std::size_t index) override;

    GameHost& side_;
    EngineState& engine_;
    MatchSetup setup_;
    const MatchOptions& options_ = setup_.request.options;
    InputSampler sampler_;
    Metrics metrics_;
    std::unique_ptr<SharedGame> game_;
    std::unique_ptr<net::Session> session_;
    std::unique_ptr<Predictor> predictor_;
    bool opened_ = false;
    /// While a desync is looked into, the game stands still in an earlier state.
    bool frozen_ = false;
    std::optional<std::string> ending_;
    Nanoseconds last_turn_{};
    Nanoseconds next_headless_turn_{};
    /// When the game was last not stalled.
    Nanoseconds last_moved_{};
    bool announced_ = false;
    std::vector<net::SeatInfo> logged_seats_;
};

}  // namespace tethys::detail
