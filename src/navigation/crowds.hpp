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
    /// Where its goal was lately, and how long ago. Far members head there, as each new goal would need a
    /// search all the way out to them.
    std::optional<Vec2> trail{};
    float trail_age = 0.0F;
    std::uint64_t serial = 0;
    Origin origin{};
};

/// Gives the members of a world's crowds their velocities. Their colliders then move them as any others.
///
/// Members that overlap are pushed apart. That alone would let thousands squeeze those in front flat, so a
/// member also waits for one that it touches and that is nearer to the goal, or goes round it if there is
/// room. The nearest waits for nobody, so no doorway jams. One that has found no way past those that have
/// arrived stops, and has then arrived too.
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
        /// It is at the goal, or has come to rest behind one that has arrived.
        bool arrived = false;
        bool queues = false;
        /// It is further from the goal than those at rest need be.
        bool outside = false;
        /// Of those that it touches, the furthest to its left and to its right. Any other goes to the last.
        std::array<Flank, 3> flanks{};
    };

    struct Meeting {
        PackedGrid::Pair pair;
        float distance;
    };

    struct Drive {
        Kinematics* kinematics;
        ColliderDetails* details;
    };

    /// What a crowd's members are like, together.
    struct Summary {
        WalkerKind walker{{}, 0};
        std::vector<std::uint32_t> members{};
        /// The sum of the squares of the radii of those that have come to rest.
        float bulk = 0.0F;
    };

    void gather(World& world, Table<CrowdRow>& crowds, float time);
    void find_headings(Navigator& navigator, CrowdRow& crowd, const Summary& summary, float time);
    void separate();
    void meet_all(std::span<const PackedGrid::Pair> pairs);
    void meet(const Meeting& meeting);
    /// Has one wait for a neighbour that lies toward `blocker`, or find a way round.
    static void look(Member& self, Vec2 blocker, const Member& neighbor, float leeway);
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
    std::vector<PackedGrid::Pair> pairs_;
};

}  // namespace tethys::detail
