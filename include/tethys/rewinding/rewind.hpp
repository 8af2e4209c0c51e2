#pragma once

#include <tethys/core/id.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

class Engine;

/// Keeps the last seconds of a game, and takes it back into them. All that is in a snapshot goes back, so the
/// game must pass `--sync-test`. See docs/rewind.md.
class Rewind : public detail::Opaque<Engine*> {
public:
    /// All of one engine share their past.
    explicit Rewind(Engine& engine) : Opaque(&engine) {}

    /// From the next cycle on, up to an hour of game time. Zero keeps none, and neither does an online game.
    void keep(Seconds length) const;
    /// How far it can go back from the start of this cycle.
    Seconds available() const;
    /// When this cycle ends, the game becomes as it was that long before the cycle began, or as far back as
    /// it can. What came after is forgotten. Calls in one cycle add up.
    void go_back(Seconds length) const;

    /// These stay as they are when the game goes back. They are in its saves.
    Properties& outside_time() const;
    /// After it has gone back, with how far.
    Signal<Seconds>& rewound() const;

    /// For the game's author: Ctrl+T opens a timeline of the last minute. `tethys run` calls this.
    void offer_timeline() const;
};

}  // namespace tethys
