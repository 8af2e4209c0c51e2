#pragma once

#include <span>

#include <tethys/draw/mesh.hpp>

namespace tethys::detail {

/// These throw an error that names the vertex, the index or the option that is wrong.
void check_mesh(const Mesh& mesh);
void check_rope(std::span<const Vec2> points, const RopeStyle& style);

/// Makes `mesh` that rope, in the memory that it has.
void bend_rope(std::span<const Vec2> points, const RopeStyle& style, Mesh& mesh);

}  // namespace tethys::detail
