#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/compiler.hpp"
#include "draw/commands.hpp"

namespace tethys::detail {

/// A blit in half the room, which is what nearly all are recorded as. Those that follow each other with one
/// clip and one blend mode are a single command. gl/quad.vert reads them as they are.
struct Stamp {
    /// No edge is as far as this from the frame's corner.
    static constexpr int reach = 1 << 14;
    static constexpr int longest_in_a_crowd = 256;
    static constexpr unsigned horizontal_bit = 3;
    static constexpr unsigned vertical_bit = 4;
    static constexpr unsigned diagonal_bit = 5;
    static constexpr unsigned opacity_shift = 6;
    static constexpr unsigned texture_bit = 8;
    static constexpr std::uint32_t max_textures = 1U << (32 - texture_bit);

    /// Left, right, top and bottom, each plus `reach`. They may hold no pixel.
    std::array<std::uint16_t, 4> edges;
    /// Corner and size.
    std::array<std::uint16_t, 4> source;
    Pixel tint;
    /// The bits above, and its texture's place in the recording.
    std::uint32_t how;

    static constexpr std::uint32_t bits_of(Flip flip) {
        return (flip.horizontal ? 1U << horizontal_bit : 0) | (flip.vertical ? 1U << vertical_bit : 0) |
               (flip.diagonal ? 1U << diagonal_bit : 0);
    }

    bool has(unsigned bit) const { return (how >> bit & 1U) != 0; }
    std::uint32_t texture_index() const { return how >> texture_bit; }
    Opacity opacity() const { return static_cast<Opacity>(how >> opacity_shift & 3U); }
    bool hides_its_bounds() const { return opacity() == Opacity::opaque && tint >> 24U == 255U; }

    /// True if it is unscaled, and small enough for the CPU renderer to find what it hides, texel by texel.
    bool suits_a_crowd() const {
        const bool swapped = has(diagonal_bit);
        return std::max(source[2], source[3]) <= longest_in_a_crowd &&
               edges[1] - edges[0] == source[swapped ? 3 : 2] &&
               edges[3] - edges[2] == source[swapped ? 2 : 3];
    }

    PixelRect target() const {
        return PixelRect::from_edges(edges[0] - reach, edges[2] - reach, edges[1] - reach, edges[3] - reach);
    }

    Blit to_blit(const Texture* texture) const {
        return {texture,
                {source[0], source[1], source[2], source[3]},
                target(),
                tint,
                {has(horizontal_bit), has(vertical_bit), has(diagonal_bit)},
                opacity()};
    }
};

/// An array whose growing is a call of its own.
class StampList {
public:
    std::size_t size() const { return static_cast<std::size_t>(next_ - room_.data()); }
    const Stamp& operator[](std::size_t index) const { return room_[index]; }
    std::span<const Stamp> between(std::size_t first, std::size_t end) const {
        return {room_.data() + first, end - first};
    }

    bool full() const { return next_ == std::to_address(room_.end()); }

    /// Gives where the next `more` go. They count once the list is cut to a length that takes them in.
    Stamp* make_room(std::size_t more = 1) {
        if (const std::size_t count = size(); count + more > room_.size()) {
            room_.resize(std::max(2 * room_.size() + 64, count + more));
            cut_to(count);
        }
        return next_;
    }

    /// To be filled in. It must not be full.
    Stamp& add() { return *next_++; }

    void cut_to(std::size_t count) { next_ = room_.data() + count; }
    void clear() { cut_to(0); }

private:
    std::vector<Stamp> room_;
    Stamp* next_ = nullptr;
};

/// Snaps and culls rectangles as stamps, under one transform and one clip. It gives what `snap_edges` does,
/// in a quarter of the instructions.
class Stamper {
public:
    /// A stamp's four edges as one word.
    struct Edges {
        std::uint64_t word;
        /// False if one is out of reach, or not a number.
        bool valid;
    };

    static bool suits(const Transform& transform) {
        return transform.is_upright() && transform.x_axis.x > 0.0F && transform.y_axis.y > 0.0F;
    }

    Stamper() = default;

    Stamper(const Transform& transform, const PixelRect& clip)
        : scale_(widened({transform.x_axis.x, transform.y_axis.y})), offset_(widened(transform.origin)) {
        const auto lane = [](int edge) { return static_cast<std::uint16_t>(edge + Stamp::reach); };
        const std::array limits{lane(clip.right() - 1), lane(clip.x + 1), lane(clip.bottom() - 1),
                                lane(clip.y + 1)};
        limits_ = (std::bit_cast<std::uint64_t>(limits) ^ far_edges) | guards;
    }

    /// `size` must not be negative.
    Edges edges(Vec2 corner, Vec2 size) const {
        const Doubles top_left = widened(corner);
        const Words near = snapped(top_left);
        const Words far = snapped(top_left + widened(size));
        const Words both = near | far << 16U;
        const Words any = near | far;
        return {both[0] | both[1] << 32U, (any[0] | any[1]) < 2 * Stamp::reach};
    }

    /// All four comparisons in one subtraction: an edge that is beyond its limit borrows its lane's guard.
    bool shows(Edges edges) const { return ((limits_ - (edges.word ^ far_edges)) & guards) == guards; }

private:
    static_assert(std::endian::native == std::endian::little);

    static constexpr std::uint64_t guards = 0x8000'8000'8000'8000;
    /// Reverses the order of right and bottom edges.
    static constexpr std::uint64_t far_edges = 0x7FFF'0000'7FFF'0000;

    static Doubles widened(Vec2 pair) {
        return Doubles{static_cast<double>(pair.x), static_cast<double>(pair.y)};
    }

    Words snapped(Doubles point) const {
        constexpr auto least = std::bit_cast<std::uint64_t>(double{3 * farthest_pixel - Stamp::reach});
        constexpr unsigned fraction_bits = 24;
        return (std::bit_cast<Words>(point * scale_ + offset_ + snapping_bias) - least) >> fraction_bits;
    }

    Doubles scale_{};
    Doubles offset_{};
    std::uint64_t limits_ = 0;
};

}  // namespace tethys::detail
