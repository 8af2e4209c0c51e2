// Paths and crowds.

#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(Walker, FIELD_EXTENT(size), FIELD(hits))
TETHYS_FIELDS(PathOptions, FIELD(cost), FIELD(diagonals), FIELD(max_cells), FIELD(walker))
TETHYS_RESULT(Reach, FIELD(cell), FIELD(cost))
TETHYS_RESULT(PathResult, FIELD(cells), FIELD(gave_up))
TETHYS_FIELDS(CrowdOptions, FIELD(speed), FIELD(distance), FIELD(spacing), FIELD(braking))

namespace {

Subscription find_path_later(const Layer& layer, Cell from, Cell to, const Handler<const PathResult&>& done,
                             const PathOptions& options, std::optional<int> cells_per_step,
                             Runtime& runtime) {
    const auto tell = [done, object = runtime.owner().object](const PathResult& result) {
        if (object.exists()) {
            done(result);
        }
    };
    Connection search = cells_per_step ? layer.find_path_later(from, to, tell, options, *cells_per_step)
                                       : layer.find_path_later(from, to, tell, options);
    runtime.scenes.note_handler(scene_of(layer), done.function);
    return runtime.keep(done.function, std::move(search));
}

}  // namespace

void bind_paths(Group& layer) {
    layer
        .def("find_path(column, row, to_column, to_row, options)",
             "The cells of the cheapest way, with both ends. Empty if there is none. It avoids solid cells, "
             "unless `cost` decides.",
             &Layer::find_path)
        .def("find_path_later(column, row, to_column, to_row, done, options, cells_per_step)",
             "The same, spread over fixed steps, by default 4096 cells in each.", find_path_later)
        .def("find_route(x, y, to_x, to_y, options)",
             "A smoothed path of points, for `follow_path`. Empty if there is none.", &Layer::find_route)
        .def("connected(column, row, to_column, to_row, walker)",
             "Whether there is any way, without searching for it.", &Layer::connected)
        .def("direction_to(x, y, goal_x, goal_y, walker)",
             "Which way to go, with a length of 1, or 0, 0. All who ask for one goal share a flow field.",
             &Layer::direction_to)
        .def("reachable(column, row, budget, options)",
             "The cells that cost no more to reach, cheapest first.", &Layer::reachable)
        .def("distance(column, row, to_column, to_row)", "In steps across edges, whatever is in the way.",
             &Layer::distance)
        .def("add_crowd(options)", "Its members find their way by this layer's cells.", &Layer::add_crowd);
}

void bind_crowds(Api& api) {
    api.methods<Crowd>("Sprites that the engine steers: they go to one goal, round walls, and keep apart.")
        .def("exists()", "False once it or its layer is gone.", &Crowd::exists)
        .def("remove()", "Its members stay, and stand still.", &Crowd::remove)
        .def("add(sprite, pace)", "The sprite needs a collider. `pace` multiplies the crowd's speed for it.",
             &Crowd::add)
        .def("release(sprite)", "It is a member no more, and stands still.", &Crowd::release)
        .def("members()", "From the oldest sprite on.", &Crowd::members)
        .def("chase(target)", "Until that sprite is removed.", &Crowd::chase)
        .def("head_for(x, y)", "A point in the world.", &Crowd::head_for)
        .def("stop()", "Without a goal, members only keep apart.", &Crowd::stop)
        .property("options(options)", "Its speed and its distances.", GET_SET(Crowd, options));
}

}  // namespace tethys::script
