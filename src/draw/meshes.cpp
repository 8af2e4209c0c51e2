#include "draw/meshes.hpp"

#include <numeric>

#include <fmt/core.h>

#include <tethys/draw/canvas.hpp>

#include "core/transfer.hpp"
#include "draw/mipmaps.hpp"
#include "draw/packed_frames.hpp"
#include "draw/placing.hpp"
#include "draw/recording.hpp"

namespace tethys {

using namespace detail;

namespace {

/// Its own, or a mipmap if its triangles have over four texels to a pixel on the whole.
Image picture_for(const Mesh& mesh, const Transform& transform) {
    if (mesh.sampling != Sampling::bilinear || mesh.image.size() == Size{}) {
        return as_plain_as_can_be(mesh.image);
    }
    float area = 0.0F;
    float share = 0.0F;
    const std::size_t count = mesh.indices.empty() ? mesh.vertices.size() : mesh.indices.size();
    for (std::size_t first = 0; first < count; first += 3) {
        const auto corner = [&](std::size_t index) -> const Vertex& {
            return mesh.vertices[mesh.indices.empty() ? first + index : mesh.indices[first + index]];
        };
        area += std::abs(
            (corner(1).position - corner(0).position).cross(corner(2).position - corner(0).position));
        share += std::abs((corner(1).uv - corner(0).uv).cross(corner(2).uv - corner(0).uv));
    }
    const float pixels = area * std::abs(transform.x_axis.cross(transform.y_axis));
    const float texels = share * mesh.image.size().to_vec2().x * mesh.image.size().to_vec2().y;
    const int halvings = texels > pixels ? halvings_for(std::sqrt(pixels / texels)) : 0;
    return mipmap_of(as_plain_as_can_be(mesh.image), {halvings, halvings});
}

}  // namespace

void detail::check_mesh(const Mesh& mesh) {
    require_in_range(mesh.vertices.size(), std::size_t{0}, Mesh::max_vertices,
                     "the number of a mesh's vertices");
    require_in_range(mesh.indices.size(), std::size_t{0}, Mesh::max_indices,
                     "the number of a mesh's indices");
    const std::size_t corners = mesh.indices.empty() ? mesh.vertices.size() : mesh.indices.size();
    if (corners % 3 != 0) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("a mesh has {} {}, and each triangle needs three", corners,
                                mesh.indices.empty() ? "vertices and no indices" : "indices"));
    }
    for (const Vertex& vertex : mesh.vertices) {
        const float size = std::abs(vertex.position.x) + std::abs(vertex.position.y) + std::abs(vertex.uv.x) +
                           std::abs(vertex.uv.y);
        if (std::isnan(size) || size > 1e15F) {
            throw Error(
                ErrorCode::invalid_argument,
                fmt::format(
                    "vertex {} of a mesh's {} is not finite, or is vast: it has the position ({}, {}) "
                    "and the uv ({}, {})",
                    &vertex - mesh.vertices.data() + 1, mesh.vertices.size(), vertex.position.x,
                    vertex.position.y, vertex.uv.x, vertex.uv.y));
        }
    }
    for (const std::uint32_t& index : mesh.indices) {
        if (index >= mesh.vertices.size()) {
            throw Error(
                ErrorCode::invalid_argument,
                fmt::format(
                    "index {} of a mesh's {} is out of range: it is {} beyond the last of {} vertices",
                    &index - mesh.indices.data() + 1, mesh.indices.size(),
                    index + std::uint64_t{1} - mesh.vertices.size(), mesh.vertices.size()));
        }
    }
}

void Canvas::draw_mesh(const Mesh& mesh, Color tint) {
    check_mesh(mesh);
    const Image picture = picture_for(mesh, state_.transform);
    depend_on(mesh.image);
    Recording& out = recording();
    if (picture) {
        out.keep(ImageAccess::texture(picture));
    }
    const TextureRegion region = ImageAccess::region(picture);
    if (mesh.vertices.empty() || tint.alpha == 0 || (mesh.image && region.area.empty())) {
        return;
    }
    const auto first_corner = static_cast<std::uint32_t>(out.corners.size());
    const auto within = [](Vec2 point, float reach) {
        return Vec2{std::clamp(point.x, -reach, reach), std::clamp(point.y, -reach, reach)};
    };
    Vec2 low{Corner::reach, Corner::reach};
    Vec2 high = -low;
    bool has_one_color = true;
    for (const Vertex& vertex : mesh.vertices) {
        const Vec2 place = within(require_finite(state_.transform * vertex.position,
                                                 "each position, size and transform on a canvas"),
                                  Corner::reach);
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
        has_one_color = has_one_color && vertex.color == mesh.vertices.front().color;
        out.corners.push_back({snap(static_cast<double>(place.x) * Corner::steps),
                               snap(static_cast<double>(place.y) * Corner::steps),
                               within(vertex.uv * region.area.size(), Corner::texel_reach),
                               (tint == colors::white ? vertex.color : vertex.color * tint).to_pixel()});
    }
    const PixelRect bounds =
        pixels_around({low.x, low.y, high.x - low.x, high.y - low.y}).intersection(state_.clip);
    if (bounds.empty()) {
        out.corners.resize(first_corner);
        return;
    }
    const auto first_index = static_cast<std::uint32_t>(out.indices.size());
    out.indices.insert(out.indices.end(), mesh.indices.begin(), mesh.indices.end());
    if (mesh.indices.empty()) {
        out.indices.resize(first_index + mesh.vertices.size());
        std::iota(out.indices.begin() + first_index, out.indices.end(), 0U);
    }
    out.add(bounds, state_.blend,
            Triangles{first_corner, static_cast<std::uint32_t>(mesh.vertices.size()), first_index,
                      static_cast<std::uint32_t>(out.indices.size()) - first_index, region.texture,
                      region.area, mesh.sampling, has_one_color});
}

void transfer(Archive& archive, Vertex& vertex) {
    archive.field("position", vertex.position);
    archive.field("uv", vertex.uv);
    archive.field("color", vertex.color);
}

void transfer(Archive& archive, Mesh& mesh) {
    archive.field("vertices", mesh.vertices);
    archive.field("indices", mesh.indices);
    archive.field("image", mesh.image);
    transfer_choice(archive, "sampling", mesh.sampling, Sampling::unsnapped);
    if (is_loading(archive)) {
        check_mesh(mesh);
    }
}

}  // namespace tethys
