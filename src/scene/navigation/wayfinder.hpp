#pragma once

#include "navigation/crowds.hpp"
#include "navigation/path_job.hpp"
#include "scene/scene_state.hpp"

namespace tethys::detail {

Navigator& navigator_of(SceneState& scene);

/// Throws unless they are in range.
CrowdOptions checked_crowd(const CrowdOptions& options);

class Wayfinder final : public Wayfinding {
public:
    explicit Wayfinder(SceneState& scene) : scene_(scene) {}

    static Wayfinder& of(SceneState& scene) { return scene.wayfinding.start<Wayfinder>(scene); }

    Table<CrowdRow> crowds;
    /// The last that a crowd has been given.
    std::uint64_t serials = 0;

    /// From the oldest sprite on.
    std::vector<Id> members_of(Id crowd) const;
    void remove_crowd(Id crowd);
    /// From its crowd, if it has one. It stands still.
    static void release(const SpriteRef& sprite);

    Connection start_search(PathRequest request, int cells_per_step,
                            std::function<void(const PathResult&)> done);

    void reset() override;
    void transfer(Archive& archive) override;
    void step(Seconds time) override;

    bool is_untouched() override;
    void describe(Archive& archive) override;
    std::uint64_t serial_of(Thing kind, Id id) const override;
    std::vector<Listed> list(Thing kind) override;
    void begin_load(Archive& archive) override;
    Id load(Archive& archive, Thing kind, const Listed& thing) override;
    void finish_load(Archive& archive, const std::vector<std::pair<Thing, Id>>& unknown) override;
    void drop_work() override;
    void remove_thing(Thing kind, Id id) override;

private:
    struct SearchRow {
        PathJob job;
        int cells_per_step = 0;
    };

    struct SearchSide {
        Signal<const PathResult&> done;

        void transfer(Archive& archive) { archive.field({}, done); }
    };

    void advance_search(Id id);
    void describe_crowd(Archive& archive, Id id);

    SceneState& scene_;
    StableTable<SearchRow> searches_;
    SideTable<SearchSide> search_sides_;
    Steering steering_;
    /// Only its memory lasts.
    std::vector<Id> due_;
};

}  // namespace tethys::detail
