// The drawings that are made of triangles.

#include "draw/meshes.hpp"

#include "core/checks.hpp"
#include "scene/drawings/drawing_set.hpp"

namespace tethys {

using namespace detail;

namespace {

void check_rope_options(const RopeOptions& rope) {
    check_rope(rope.points, rope.style);
    require_in_range(rope.trail.count(), 0.0, 60.0, "the seconds of a trail");
}

void refuse_points_for_a_trail(const RopeOptions& rope, const std::vector<Vec2>& points) {
    if (rope.trail > Seconds() && !points.empty()) {
        throw Error(ErrorCode::invalid_argument, "a trail makes its own points, so it cannot be given any");
    }
}

}  // namespace

MeshDrawing Drawings::add_mesh(Mesh mesh, const DrawingOptions& options) const {
    check_mesh(mesh);
    return add_drawing<MeshDrawing>(inside_, std::move(mesh), options);
}

const Mesh& MeshDrawing::mesh() const { return content_of<Mesh>(inside_); }

void MeshDrawing::set_mesh(Mesh mesh) const {
    check_mesh(mesh);
    edit_content<Mesh>(inside_) = std::move(mesh);
}

Rope Drawings::add_rope(RopeOptions rope, const DrawingOptions& options) const {
    check_rope_options(rope);
    refuse_points_for_a_trail(rope, rope.points);
    return add_drawing<Rope>(inside_, RopeContent{std::move(rope)}, options);
}

const std::vector<Vec2>& Rope::points() const { return content_of<RopeContent>(inside_).options.points; }
const RopeStyle& Rope::style() const { return content_of<RopeContent>(inside_).options.style; }

void Rope::set_points(std::vector<Vec2> points) const {
    check_rope(points, {});
    auto& rope = edit_content<RopeContent>(inside_);
    refuse_points_for_a_trail(rope.options, points);
    rope.options.points = std::move(points);
    rope.ages.clear();
}

void Rope::set_style(const RopeStyle& style) const {
    check_rope({}, style);
    edit_content<RopeContent>(inside_).options.style = style;
}

bool RopeContent::advance(Seconds elapsed, Vec2 head) {
    std::vector<Vec2>& points = options.points;
    // One that has overflowed is nowhere.
    const bool is_somewhere = std::abs(head.x) <= 1e9F && std::abs(head.y) <= 1e9F;
    if (elapsed <= Seconds() || !is_somewhere) {
        return false;
    }
    const bool was_shown = std::ranges::any_of(points, [&](Vec2 point) { return point != points.front(); });
    std::ranges::for_each(ages, [elapsed](Seconds& age) { age += elapsed; });
    // At any frame rate it has no more than some hundreds of points: the newest moves until it is old enough.
    if (points.size() < 2 || ages[1] - ages[0] >= options.trail / 256.0) {
        points.insert(points.begin(), head);
        ages.insert(ages.begin(), Seconds());
    }
    points.front() = head;
    ages.front() = {};
    const auto too_old = std::ranges::upper_bound(ages, options.trail) - ages.begin();
    if (const auto last = static_cast<std::size_t>(too_old); last < ages.size()) {
        const auto kept =
            static_cast<float>((options.trail - ages[last - 1]) / (ages[last] - ages[last - 1]));
        points[last] = lerp(points[last - 1], points[last], kept);
        ages[last] = options.trail;
        points.resize(last + 1);
        ages.resize(last + 1);
    }
    return was_shown || points.back() != head;
}

void RopeContent::transfer(Archive& archive) {
    archive.field("points", options.points);
    archive.field("style", options.style);
    transfer_time(archive, "trail", options.trail);
    archive.field("ages", ages);
    if (is_loading(archive)) {
        check_rope_options(options);
        require_loaded(
            archive, "ages",
            ages.size() == (is_trail() ? options.points.size() : 0) && std::ranges::is_sorted(ages));
    }
}

}  // namespace tethys
