#pragma once

#include "navigation/passability.hpp"

namespace tethys::detail {

/// Knows which open cells are connected. It floods from both ends, over the connected parts of squares, and
/// remembers what it has found. So a small enclosure is known at once, whatever is around it.
class Regions {
public:
    /// Of squares, in the smaller of two regions that it can tell apart.
    static constexpr std::size_t most_parts = 1U << 16U;

    enum class Verdict : std::uint8_t { connected, separate, unknown };

    explicit Regions(Passability& ground) : ground_(ground) {}

    /// Both are stored cells, and `from` may be blocked. It says `separate` exactly if they are, and one of
    /// their regions has at most `limit` parts; so that does not depend on what it remembers.
    Verdict judge(Cell from, Cell to, std::size_t limit = most_parts);

    /// When any link has changed.
    void forget();

private:
    static constexpr std::uint32_t none = ~0U;

    /// Cells of one square that are connected inside it.
    struct Part {
        Cell corner;
        /// The cells beyond the square that they lead to.
        std::vector<Cell> exits;
        /// The last flood that has reached it.
        std::uint64_t flood = 0;
        /// The parts that are known to be connected form a tree, whose root has itself here.
        std::uint32_t parent = 0;
        /// For a root: the size of the whole region, once all of that has been seen.
        std::size_t whole_size = 0;
    };

    struct Flood {
        std::uint64_t number = 0;
        std::uint32_t first = 0;
        Cell target;
        std::size_t size = 1;
        /// A heap, with the part that is nearest to the target on top.
        std::vector<std::pair<std::int64_t, std::uint32_t>> open;
    };

    Verdict judge_open(Cell from, Cell to, std::size_t limit);
    std::uint32_t part_at(Cell cell);
    void fill_part(Cell start, std::array<std::uint32_t, square::cells>& labels);
    std::uint32_t root_of(std::uint32_t part);
    /// Goes on from one part. True if it has met the other flood.
    bool spread(Flood& flood, const Flood& other);

    Passability& ground_;
    std::vector<Part> parts_;
    /// For each square, the part of each cell. Only ever looked up.
    std::unordered_map<std::uint64_t, std::array<std::uint32_t, square::cells>> labels_;
    std::uint64_t floods_ = 0;
};

}  // namespace tethys::detail
