#pragma once

#include "saving/matching.hpp"
#include "saving/session.hpp"
#include "scene/description.hpp"

namespace tethys::detail {

/// Writes one save. What its fields refer to joins it: a handle to a sprite brings the sprite's scene.
class SaveWriter final : public SaveSession {
public:
    explicit SaveWriter(SaveServices& lent) : SaveSession(lent) {}

    Archive archive{writer_};

    /// It has only the first scene that is named, and of that only these parts.
    void confine_to(const Scene& scene, SceneParts parts);
    /// Writes all the scenes that have been named. It comes last.
    void write_scenes();
    /// The bytes of a `SaveTree`.
    std::string finish() const { return writer_.finish(); }

    /// In the order of their numbers.
    const std::vector<Scene>& scenes() const { return scenes_; }

    void refer(Archive& to, Thing kind, RowOf<void>& handle, std::uint64_t serial) override;
    Id find(Thing /*kind*/, std::uint64_t /*serial*/) override { return {}; }
    std::uint32_t find_tile(std::uint32_t saved) override { return saved; }

private:
    /// From 1; or zero if it is not to be saved.
    std::int64_t number_of(const SceneState& scene);
    /// That of its scene; or for a view, less than zero.
    std::int64_t number_of(const DrawingSet& drawings);

    TreeWriter writer_{*this};
    std::vector<Scene> scenes_;
    std::map<const SceneState*, std::int64_t> numbers_;
    std::optional<SceneParts> confined_;
};

}  // namespace tethys::detail
