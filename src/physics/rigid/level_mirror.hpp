#pragma once

#include <map>

#include "physics/rigid/box2d.hpp"
#include "physics/rigid/solver.hpp"

namespace tethys::detail {

/// Gives Box2D the tiles and obstacles that are near a body, a square of the world at a time. So neither a
/// step, an edit nor a snapshot costs more for a larger level.
class LevelMirror {
public:
    LevelMirror(Box2d& box2d, Solver::LevelSource source) : box2d_(box2d), source_(std::move(source)) {}

    /// Takes all pieces out of Box2D. Later ones are like `material`.
    void start_anew(const b2FixtureDef& material);
    /// The same, when Box2D's world is gone.
    void forget() { state_.edit() = {}; }

    /// With no area, anything may have changed. It costs little if nothing has.
    void note_change(const Bounds* area);

    /// A step is these, in order. A sweep drops what `cover` does not ask for.
    void catch_up(bool sweeps);
    /// Does nothing if `covered`, which it updates, says that it has done the same before.
    void cover(const Bounds& area, ChunkRange& covered);
    void drop_unused();

    void transfer(Archive& archive) { state_.keep(archive); }

private:
    /// Its size, row and column.
    using ChunkKey = std::tuple<int, int, int>;
    /// Whose it is, where it is, and what it is like.
    using PieceKey = std::tuple<Party::Key, double, double, std::uint64_t>;

    struct Piece {
        b2Body* body = nullptr;
        /// How many chunks it lies in.
        int users = 0;
    };

    struct Chunk {
        std::vector<PieceKey> pieces;
        bool used = true;
    };

    struct State {
        std::map<ChunkKey, Chunk> chunks;
        std::map<PieceKey, Piece> pieces;
        b2FixtureDef material;
        /// A bit for each size of chunk that has been used.
        std::uint32_t sizes = 0;
    };

    /// `changed` says that it was there before, so what is new in it may lie on a body that sleeps.
    void fill(const ChunkKey& key, Chunk& chunk, bool changed);
    b2Body* make_piece(const Obstacle& solid);
    void release(const std::vector<PieceKey>& pieces);

    Box2d& box2d_;
    Solver::LevelSource source_;
    SeldomChanged<State> state_;
    bool sweeping_ = false;
    /// Empty between steps.
    std::vector<ChunkKey> changed_;
    /// Only its memory lasts.
    std::vector<Obstacle> found_;
};

}  // namespace tethys::detail
