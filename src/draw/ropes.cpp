#include <tethys/draw/canvas.hpp>

#include "core/checks.hpp"
#include "core/transfer.hpp"
#include "draw/meshes.hpp"
#include "draw/recording.hpp"

namespace tethys {

using namespace detail;

namespace {

/// From a corner to the rope's right edge, for a width of 2, so that both sides keep their width. Nothing if
/// the corner is too sharp for that.
std::optional<Vec2> side_between(Vec2 before, Vec2 after) {
    const float straightness = 1.0F + before.dot(after);
    return straightness < 0.5F ? std::nullopt
                               : std::optional(((before + after) / straightness).perpendicular());
}

class RopeBender {
public:
    RopeBender(const RopeStyle& style, float length, Mesh& mesh)
        : style_(style), length_(length), mesh_(mesh) {
        const Vec2 size = style.image.size().to_vec2();
        const float own = size == Vec2{} ? 0.0F : size.x / size.y * style.width;
        // So many copies could not be told apart.
        period_ = style.tiled && own * static_cast<float>(Canvas::max_points) > length ? own : 0.0F;
    }

    /// An end that has no side is square, and is not joined to the segment beside it.
    void add_segment(Vec2 from, Vec2 to, std::optional<Vec2> start, std::optional<Vec2> end) {
        const float length = from.distance_to(to);
        const Vec2 square = (to - from).normalized().perpendicular();
        const Vec2 from_side = start.value_or(square);
        const Vec2 to_side = end.value_or(square);
        if (!start) {
            add_rung(from, from_side, passed_, u_here(), false);
        }
        // One copy of the picture ends, and the next begins.
        for (; period_ > 0.0F && next_seam() < passed_ + length; ++copies_) {
            const float ahead = (next_seam() - passed_) / length;
            add_rung(lerp(from, to, ahead), lerp(from_side, to_side, ahead), next_seam(), 1.0F, true);
            add_rung(lerp(from, to, ahead), lerp(from_side, to_side, ahead), next_seam(), 0.0F, false);
        }
        passed_ += length;
        add_rung(to, to_side, passed_, u_here(), true);
    }

private:
    float u_here() const {
        return period_ > 0.0F ? passed_ / period_ - static_cast<float>(copies_) : passed_ / length_;
    }
    float next_seam() const { return static_cast<float>(copies_ + 1) * period_; }

    void add_rung(Vec2 point, Vec2 side, float distance, float u, bool joins_the_last) {
        const float ahead = std::min(distance / length_, 1.0F);
        const Vec2 half = side * (style_.width / 2.0F * std::lerp(1.0F, style_.end_scale, ahead));
        const Color color = style_.color.faded(std::lerp(1.0F, style_.end_opacity, ahead));
        const auto next = static_cast<std::uint32_t>(mesh_.vertices.size());
        mesh_.vertices.insert(mesh_.vertices.end(),
                              {{point - half, {u, 0.0F}, color}, {point + half, {u, 1.0F}, color}});
        if (joins_the_last) {
            mesh_.indices.insert(mesh_.indices.end(), {next - 2, next - 1, next, next, next - 1, next + 1});
        }
    }

    const RopeStyle& style_;
    float length_;
    Mesh& mesh_;
    /// The length of one copy of the picture. Zero if it is stretched.
    float period_;
    float passed_ = 0.0F;
    int copies_ = 0;
};

}  // namespace

void detail::check_rope(std::span<const Vec2> points, const RopeStyle& style) {
    require_in_range(points.size(), std::size_t{0}, Canvas::max_points, "the number of a rope's points");
    for (const Vec2 point : points) {
        require_in_range(point.x, -1e9F, 1e9F, "each point of a rope");
        require_in_range(point.y, -1e9F, 1e9F, "each point of a rope");
    }
    require_in_range(style.width, 0.0F, 1e9F, "a rope's width");
    require_in_range(style.end_scale, 0.0F, 1e3F, "a rope's end_scale");
    require_in_range(style.end_opacity, 0.0F, 1.0F, "a rope's end_opacity");
}

void detail::bend_rope(std::span<const Vec2> points, const RopeStyle& style, Mesh& mesh) {
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.image = style.image;
    mesh.sampling = style.sampling;
    // The next point that is somewhere else.
    const auto after = [&](auto point) {
        return std::find_if(point, points.end(),
                            [&](Vec2 other) { return other.distance_to(*point) > 1e-4F; });
    };
    float length = 0.0F;
    for (auto from = points.begin(); after(from) != points.end(); from = after(from)) {
        length += from->distance_to(*after(from));
    }
    RopeBender bender(style, length, mesh);
    std::optional<Vec2> side;
    for (auto from = points.begin(), to = after(from); to != points.end();
         from = std::exchange(to, after(to))) {
        const std::optional<Vec2> next_side =
            after(to) == points.end()
                ? std::nullopt
                : side_between((*to - *from).normalized(), (*after(to) - *to).normalized());
        bender.add_segment(*from, *to, side, next_side);
        side = next_side;
    }
}

void Canvas::draw_rope(std::span<const Vec2> points, const RopeStyle& style) {
    check_rope(points, style);
    Mesh& mesh = recording().rope;
    bend_rope(points, style, mesh);
    draw_mesh(mesh);
    mesh.image = {};
}

void transfer(Archive& archive, RopeStyle& style) {
    archive.field("image", style.image);
    archive.field("width", style.width);
    archive.field("color", style.color);
    archive.field("end_scale", style.end_scale);
    archive.field("end_opacity", style.end_opacity);
    archive.field("tiled", style.tiled);
    transfer_choice(archive, "sampling", style.sampling, Sampling::unsnapped);
}

}  // namespace tethys
