#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/properties.hpp>

namespace tethys {

namespace detail {
struct EngineState;
}

enum class SavePart : std::uint8_t {
    data,     ///< `Saves::data`.
    random,   ///< The state of `Engine::random`.
    sprites,  ///< Those of the main surface's scene, with their colliders, movements and animations.
    tiles,    ///< Its cells that are not as its map has them.
    cameras,  ///< The position and the zoom of each of its views.
    audio,    ///< The gain of each group.
};

struct SaveOptions {
    /// Empty means all.
    std::vector<SavePart> parts{};
    bool compressed = false;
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

    /// When it returns, the save is on the disk.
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
    /// Does nothing if there is none.
    void remove(std::string_view name);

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
