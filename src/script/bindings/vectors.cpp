#include "script/bindings/types.hpp"

namespace tethys::script {

void bind_vectors(Api& api) {
    api.module(
           "vec2",
           "Maths for vectors, each of which is two numbers. Angles are in degrees, clockwise on the screen.")
        .def("length(x, y)", "How long it is.", &Vec2::length)
        .def("length_squared(x, y)", "Its length times itself.", &Vec2::length_squared)
        .def("distance_to(x, y, other_x, other_y)", "Between two points.", &Vec2::distance_to)
        .def("dot(x, y, other_x, other_y)", "Positive if the two point the same way, and 0 at right angles.",
             &Vec2::dot)
        .def("cross(x, y, other_x, other_y)",
             "Positive if the other points clockwise of it, and 0 if they are parallel.", &Vec2::cross)
        .def("normalized(x, y)", "The same direction with a length of 1. Zero stays zero.", &Vec2::normalized)
        .def("limited(x, y, longest)", "The same direction, and no longer than that.", &Vec2::limited)
        .def("moved_toward(x, y, target_x, target_y, distance)",
             "That much closer to the target, and never beyond it.", &Vec2::moved_toward)
        .def("lerp(x, y, to_x, to_y, amount)", "The point that much of the way, from 0 to 1.",
             [](Vec2 from, Vec2 to, float amount) { return lerp(from, to, amount); })
        .def("from_angle(degrees)",
             "The vector of length 1 that points that way. 0 is to the right, and 90 is down.",
             &Vec2::from_angle)
        .def("angle(x, y)", "Which way it points, from -180 to 180.", &Vec2::angle)
        .def("angle_to(x, y, other_x, other_y)", "The shorter turn from its direction to the other's.",
             &Vec2::angle_to)
        .def("rotated(x, y, degrees)", "Turned clockwise.", &Vec2::rotated)
        .def("perpendicular(x, y)", "Turned clockwise by a quarter.", &Vec2::perpendicular)
        .def("projected(x, y, along_x, along_y)", "Its part along another vector.", &Vec2::projected)
        .def("spline(points, closed)",
             "Many points along a smooth curve through those few, as for `follow_path`.",
             [](const std::vector<Vec2>& points, std::optional<bool> closed) {
                 return Path::spline(points, closed.value_or(false)).points();
             })
        .def("path_points(path)", "Points along a path that is written as in SVG.",
             [](std::string_view text) { return Path::from_svg(text).points(); })
        .def("reflected(x, y, normal_x, normal_y)", "As it bounces off a surface with that normal.",
             &Vec2::reflected);
}

}  // namespace tethys::script
