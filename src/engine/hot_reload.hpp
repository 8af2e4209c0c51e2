#pragma once

#include <string>
#include <vector>

#include <tethys/core/archive.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys::detail {

struct EngineState;

/// Brings files that have been saved into a running game, while its assets are being watched.
class HotReload {
public:
    explicit HotReload(EngineState& engine) : engine_(engine) {}

    /// In each cycle. It looks at the disk ten times in a second of real time, even in lockstep.
    void poll();
    /// It is these three. The second is true if a file has been saved, which the third then reloads.
    void redo_undone();
    bool look_at_disk();
    void take_in_saved();

    /// A restore undoes the reloads since its snapshot, and the next poll does them again.
    void transfer(Archive& archive) { archive.keep(applied_); }

private:
    struct Failure {
        std::string path;
        std::string cause;
    };

    /// True if it has taken effect.
    bool attempt(const std::string& path);
    void try_shader(const std::string& path, const std::string& file) const;
    /// Each scene that was read from `file`, with a new load of its map.
    std::vector<std::pair<Scene, Scene>> load_maps_of(const std::string& file) const;

    EngineState& engine_;
    Nanoseconds next_look_{};
    Nanoseconds next_retry_{};
    /// These are tried again now and then, as what they lacked may be a file that was never read.
    std::vector<Failure> failures_;
    std::vector<std::string> saved_;
    /// The paths of all that have been reloaded, and how many of those the game has taken in.
    std::vector<std::string> reloads_;
    std::size_t applied_ = 0;
};

}  // namespace tethys::detail
