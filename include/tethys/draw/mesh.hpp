// Triangles, and the ropes that are made of them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

/// A corner of a mesh's triangles. Its colour and its `uv` change evenly towards those of the other corners.
struct Vertex {
    Vec2 position{};
    /// The point of the image that it shows, from (0, 0) at the top left to (1, 1). Beyond that, the image's
    /// edge goes on.
    Vec2 uv{};
    /// Multiplies the image. Without an image, it is the colour itself.
    Color color = colors::white;
};

/// Triangles that are drawn in order, with one draw call. An edge that two of them share has no gap and no
/// overlap.
struct Mesh {
    static constexpr std::size_t max_vertices = std::size_t{1} << 20U;
    static constexpr std::size_t max_indices = 6 * max_vertices;

    std::vector<Vertex> vertices{};
    /// Three for each triangle, counted from 0. If there are none, each three vertices are a triangle.
    std::vector<std::uint32_t> indices{};
    /// It may be empty.
    Image image{};
    Sampling sampling = Sampling::nearest;
};

/// How a picture is bent along points. Its left edge lies at the first point.
struct RopeStyle {
    /// If it is empty, the rope is a band of its colour.
    Image image{};
    /// At the first point.
    float width = 8.0F;
    Color color = colors::white;
    /// What the width and the opacity are multiplied by at the last point.
    float end_scale = 1.0F;
    float end_opacity = 1.0F;
    /// The picture keeps its shape and repeats. Otherwise it is stretched from end to end.
    bool tiled = false;
    Sampling sampling = Sampling::nearest;
};

void transfer(Archive& archive, Vertex& vertex);
void transfer(Archive& archive, Mesh& mesh);
void transfer(Archive& archive, RopeStyle& style);

}  // namespace tethys
