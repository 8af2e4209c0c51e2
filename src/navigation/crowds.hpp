#pragma once

#include <tethys/navigation/crowd_options.hpp>

#include "navigation/navigator.hpp"
#include "physics/packed_grid.hpp"

namespace tethys::detail {

struct CrowdRow {
    Id layer{};
    CrowdOptions options{};
    /// A sprite, or else a point in the world, or neither.
    Id target{};
    std::optional<Vec2> point{};
};

void transfer(Archive& archive, CrowdRow& crowd);

/// Gives the members of a world's crowds their velocities. Their colliders then move them as any others.
///
/// Members that overlap are pushed apart. That alone would let thousands squeeze those in front flat, so a
/// member also waits for one that it touches and that is nearer to the goal, or goes round it if there is
/// room. The nearest waits for nobody, so no doorway jams.
class Steering {
public:
    void steer(Navigator& navigator, Table<CrowdRow>& crowds, float time);

private:
    struct Flank {
        /// How far round to that side, as 1 less the cosine. It is negative if that is on the other side.
        float reach = -2.0F;
        Vec2 toward{};
    };

    /// What pairs of members read and write.
    struct Member {
        Vec2 center;
        /// With half of the spacing.
        float radius = 0.0F;
        /// How far it goes in a step, and looks ahead.
        float stride = 0.0F;
        std::uint32_t crowd = 0;
        FlowField::Heading heading{};
        Vec2 push{};
        /// How much it waits, from 0 to 1.
        float wait = 0.0F;
        /// Of those that it touches, the furthest to its left and to its right.
        std::array<Flank, 2> flanks{};
    };

    struct Drive {
        Kinematics* kinematics;
        float pace;
    };

    /// What a crowd's members are like, together.
    struct Summary {
        WalkerKind walker{{}, 0};
        std::vector<std::uint32_t> members{};
    };

    void gather(World& world, Table<CrowdRow>& crowds, float time);
    void find_headings(Navigator& navigator, const CrowdRow& crowd, const Summary& summary);
    void separate();
    void meet(std::uint32_t first, std::uint32_t second);
    void drive(const CrowdOptions& options, std::uint32_t number, float time) const;

    // Only their memory lasts.
    std::vector<Member> members_;
    std::vector<Drive> drives_;
    /// By the slots of their crowds.
    std::vector<Summary> summaries_;
    PackedGrid grid_;
    std::vector<PackedGrid::Box> boxes_;
    std::vector<std::uint32_t> numbers_;
    std::vector<std::uint32_t> larger_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs_;
};

}  // namespace tethys::detail
