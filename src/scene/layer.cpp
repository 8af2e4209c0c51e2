#include <tethys/core/error.hpp>
#include <tethys/scene/layer.hpp>

#include "core/checks.hpp"
#include "core/first_failure.hpp"
#include "draw/filters.hpp"
#include "scene/scene_state.hpp"
#include "scene/sprites/lifetime.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys {

using detail::layer_of;
using detail::LayerRow;
using detail::require_finite;
using detail::require_in_range;
using detail::SceneHandle;

LayerRow& detail::layer_of(const SceneHandle& layer) {
    LayerRow* const data = layer.owner ? layer.owner->layer_rows.find(layer.id) : nullptr;
    if (!data) {
        throw Error(ErrorCode::stale_handle, layer.owner
                                                 ? "this layer is gone: it or its scene was removed"
                                                 : "this layer handle is empty: get one from its scene");
    }
    return *data;
}

void detail::check_wrapping(const Grid& grid, Wrapping wrapping) {
    require_in_range(wrapping.columns, 0, Grid::max_cell, "the columns after which a layer wraps");
    require_in_range(wrapping.rows, 0, Grid::max_cell, "the rows after which a layer wraps");
    const bool staggered =
        grid.projection() == Projection::staggered || grid.projection() == Projection::hexagonal;
    if (staggered && (grid.stagger().columns ? wrapping.columns : wrapping.rows) % 2 != 0) {
        throw Error(ErrorCode::invalid_argument,
                    "staggered lines join up only if the layer wraps after an even number of them");
    }
}

namespace {

detail::LayerSide& side_of(const SceneHandle& layer) {
    const detail::Id id = layer_of(layer).id;
    return layer.owner->layer_sides[id];
}

/// The event comes last, as its handlers may remove the layer.
template <class Value>
void change(const SceneHandle& layer, Value LayerOptions::* field, Value value,
            Signal<> LayerEvents::* event = nullptr) {
    LayerRow& data = layer_of(layer);
    if (layer.owner->change(data.*field, std::move(value)) && event != nullptr) {
        // Its origin, grid and wrapping are among those that have an event.
        if (layer.owner->collision_state) {
            layer.owner->collision_state->invalidate();
        }
        layer.owner->indexes_of(data).locator.forget();
        (side_of(layer).events.*event).emit();
    }
}

}  // namespace

bool Layer::exists() const { return inside_.owner && inside_.owner->layer_rows.find(inside_.id) != nullptr; }

void Layer::remove() const {
    if (!exists() || std::exchange(layer_of(inside_).disposing, true)) {
        return;
    }
    // A copy, as a handler may overwrite this handle.
    const Layer doomed = *this;
    const detail::Id root = side_of(inside_).drawings;
    detail::FirstFailure outcome;
    outcome.attempt([&] { doomed.events().disposing.emit(); });
    outcome.attempt([&] { detail::dispose_sprites_of(*doomed.inside_.owner, doomed.inside_.id); });
    outcome.attempt([&] { doomed.inside_.owner->drawings->dispose(root); });
    if (doomed.exists()) {
        doomed.inside_.owner->remove_layer(layer_of(doomed.inside_));
    }
    outcome.rethrow();
    doomed.inside_.owner->events.scene_layer_removed.emit(doomed);
}

const std::string& Layer::name() const { return layer_of(inside_).name; }
const std::string& Layer::type() const { return layer_of(inside_).type; }
const Properties& Layer::properties() const { return layer_of(inside_).properties; }
LayerEvents& Layer::events() const { return side_of(inside_).events; }

const Grid& Layer::grid() const { return layer_of(inside_).grid; }

void Layer::set_grid(const Grid& grid) const {
    detail::check_wrapping(grid, wrapping());
    change(inside_, &LayerOptions::grid, grid, &LayerEvents::scene_layer_tile_size_changed);
}

bool Layer::collides() const { return layer_of(inside_).collides; }
void Layer::set_collides(bool collides) const { layer_of(inside_).collides = collides; }

Drawings Layer::drawings() const {
    const detail::Id root = side_of(inside_).drawings;
    return detail::make_handle<Drawings>(inside_.owner->drawings, root);
}
Effects& Layer::effects() const { return side_of(inside_).effects; }

int Layer::z_order() const { return layer_of(inside_).z_order; }

void Layer::set_z_order(int z_order) const {
    LayerRow& data = layer_of(inside_);
    if (inside_.owner->change(data.z_order, z_order)) {
        inside_.owner->sort_layers();
        events().z_order_changed.emit();
    }
}

Vec2 Layer::origin() const { return layer_of(inside_).origin; }

void Layer::set_origin(Vec2 origin) const {
    change(inside_, &LayerOptions::origin, require_finite(origin, "a layer's origin"),
           &LayerEvents::origin_px_changed);
}

Vec2 Layer::parallax() const { return layer_of(inside_).parallax; }

void Layer::set_parallax(Vec2 parallax) const {
    change(inside_, &LayerOptions::parallax, require_finite(parallax, "a layer's parallax"),
           &LayerEvents::parallax_changed);
}

float Layer::opacity() const { return layer_of(inside_).opacity; }

void Layer::set_opacity(float opacity) const {
    change(inside_, &LayerOptions::opacity, require_in_range(opacity, 0.0F, 1.0F, "a layer's opacity"));
}

Color Layer::tint() const { return layer_of(inside_).tint; }
void Layer::set_tint(Color tint) const { change(inside_, &LayerOptions::tint, tint); }

BlendMode Layer::blend_mode() const { return layer_of(inside_).blend_mode; }
void Layer::set_blend_mode(BlendMode mode) const { change(inside_, &LayerOptions::blend_mode, mode); }

Shader Layer::shader() const { return layer_of(inside_).shader; }
void Layer::set_shader(Shader shader) const { change(inside_, &LayerOptions::shader, std::move(shader)); }

Filters Layer::filters() const { return layer_of(inside_).filters; }
void Layer::set_filters(const Filters& filters) const {
    change(inside_, &LayerOptions::filters, detail::checked(filters));
}

std::optional<Color> Layer::ambient_light() const { return layer_of(inside_).ambient_light; }
void Layer::set_ambient_light(std::optional<Color> color) const {
    change(inside_, &LayerOptions::ambient_light, color);
}

bool Layer::visible() const { return layer_of(inside_).visible; }
void Layer::set_visible(bool visible) const {
    change(inside_, &LayerOptions::visible, visible, &LayerEvents::visible_changed);
}

const Backdrop& Layer::backdrop() const { return layer_of(inside_).backdrop; }

void Layer::set_backdrop(Backdrop backdrop) const {
    change(inside_, &LayerOptions::backdrop, std::move(backdrop));
}

Wrapping Layer::wrapping() const { return layer_of(inside_).wrapping; }

void Layer::set_wrapping(Wrapping wrapping) const {
    detail::check_wrapping(grid(), wrapping);
    change(inside_, &LayerOptions::wrapping, wrapping, &LayerEvents::wrapping_changed);
}

Sorting Layer::sorting() const { return layer_of(inside_).sorting; }
void Layer::set_sorting(Sorting sorting) const { change(inside_, &LayerOptions::sorting, sorting); }

bool Layer::show_grid_lines() const { return layer_of(inside_).show_grid_lines; }

void Layer::set_show_grid_lines(bool show) const {
    change(inside_, &LayerOptions::show_grid_lines, show, &LayerEvents::show_grid_lines_changed);
}

bool Layer::show_collision_boxes() const { return layer_of(inside_).show_collision_boxes; }

void Layer::set_show_collision_boxes(bool show) const {
    change(inside_, &LayerOptions::show_collision_boxes, show, &LayerEvents::show_collision_boxes_changed);
}

}  // namespace tethys
