#include <limits>

#include <fmt/core.h>

#include "tiled/limits.hpp"
#include "tiled/map_context.hpp"
#include "tiled/properties.hpp"

namespace tethys::detail::tiled {

void read_objects(const Element& element, const Layer&, Vec2 offset, MapContext& map) {
    for (const Element& object : element.children("object")) {
        if (++map.objects > limits::objects) {
            element.fail(fmt::format("takes the map past {} objects, which is the limit", limits::objects),
                         ErrorCode::limit_exceeded);
        }
        map.scene.add_marker({.id = object.integer("id", 0, std::numeric_limits<int>::max(), 0),
                              .name = std::string(object.text("name")),
                              .type = read_type(object),
                              .position = offset + object.point("x", "y"),
                              .size = object.point("width", "height"),
                              .rotation = Angle::from_degrees(object.coordinate("rotation")),
                              .properties = read_properties(object)});
    }
}

}  // namespace tethys::detail::tiled
