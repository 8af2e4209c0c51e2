#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

namespace detail {
struct EngineState;
}

enum class SavePart : std::uint8_t {
    data,     ///< `Saves::data`.
    random,   ///< The state of `Engine::random`.
    sprites,  ///< Those of the main surface's scene, with all that they have and the objects that own them.
    tiles,    ///< Its cells that are not as its map has them.
    cameras,  ///< The position and the zoom of each of its views.
    audio,    ///< The gain of each group.
};

struct SaveOptions {
    /// Empty means all.
    std::vector<SavePart> parts{};
    bool compressed = false;
};

struct SaveGameOptions {
    /// The game's state is taken at once, and another thread makes the file. `Saves::written` tells how that
    /// went.
    bool in_background = false;
    /// The longer side of the save's picture, in pixels, up to 1024. Zero for none.
    int picture_size = 160;
};

struct MergeOptions {
    /// Empty means all.
    std::vector<SavePart> parts{};
    /// Otherwise what the game already has stays as it is, which includes its random state, cameras and
    /// gains.
    bool overwrite = false;
};

/// What a save says without being loaded.
struct SaveInfo {
    /// Of the scene that it needs. Empty if that was made in code, or if it needs none.
    std::string map{};
    Properties data{};
    /// The game's own: see `Saves::set_version`.
    int version = 0;
    /// When it was written, in seconds since 1970 began in UTC. Zero if it does not say.
    std::int64_t date = 0;
    /// `Engine::time` then.
    Seconds played{};
    /// What the views showed, without widgets. Only `save_game` takes one.
    Image picture{};
};

/// A save of an earlier version of the game, before it is loaded.
struct OldSave {
    int version = 0;
    Properties data{};
    /// Fill this with the old and the new name of each map, layer and prefab that has been renamed since.
    std::map<std::string, std::string> renamed{};
};

/// A game's saves, by name, in the user's folder. A call that fails has changed neither the game nor an
/// earlier save. What one of the game's handlers throws comes out once all has been applied.
class Saves {
public:
    explicit Saves(detail::EngineState& engine) : engine_(engine) {}
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;
    ~Saves() = default;

    /// For the game's own state.
    Properties& data() { return data_; }

    /// Writes the whole game, with `data`. See docs/saves.md for what that has. Does nothing during a load.
    void save_game(std::string_view name, const SaveGameOptions& options = {});
    /// Makes the game as it was then, whatever it is doing now. Inside a hook, no more of that cycle's game
    /// code begins. Gives what `peek` would.
    SaveInfo load_game(std::string_view name);

    /// Saves are written with `version`, and those with a higher one are refused. `migrate` is given each
    /// that has a lower one. It is zero at first.
    void set_version(int version, std::function<void(OldSave&)> migrate = {});

    /// Writes only some parts. When it returns, the save is on the disk.
    void save(std::string_view name, const SaveOptions& options = {});

    /// Those of `parts` that the save has become as they were. Empty means all. The scene must be of the same
    /// map. Gives what `peek` would, whichever parts are loaded.
    SaveInfo load(std::string_view name, const std::vector<SavePart>& parts = {});

    /// Adds what the save has to the game, and removes nothing.
    void merge(std::string_view name, const MergeOptions& options = {});

    SaveInfo peek(std::string_view name) const;
    bool exists(std::string_view name) const;
    /// In the order of their bytes.
    std::vector<std::string> list() const;
    /// With its backup. Does nothing if there is none.
    void remove(std::string_view name);

    /// Whether the last good save that this one has replaced is there.
    bool has_backup(std::string_view name) const;
    /// Puts that in its place.
    void restore_backup(std::string_view name);

    /// The bytes of a save, as for a cloud.
    std::string read(std::string_view name) const;
    /// Throws unless they are a whole save.
    void write(std::string_view name, std::string_view bytes);

    /// A save in the background has ended. With its name, and why it has failed, which is empty if it has
    /// not.
    Signal<const std::string&, const std::string&> written;

private:
    detail::EngineState& engine_;
    Properties data_;
};

/// A save that is merged as the engine initialises, if it is there.
struct StateFile {
    std::string name{};
    MergeOptions options{};
};

}  // namespace tethys
