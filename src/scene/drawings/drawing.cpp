#include "core/checks.hpp"
#include "scene/drawings/drawing_set.hpp"

namespace tethys {

namespace {

/// False if the value is not new.
template <class Value>
bool change_option(const detail::DrawingHandle& drawing, Value DrawingOptions::* field, Value value) {
    const bool changed = std::exchange(row_of(drawing).options.*field, value) != value;
    drawing.owner->revision += changed ? 1 : 0;
    return changed;
}

float checked_opacity(float opacity) {
    return detail::require_in_range(opacity, 0.0F, 1.0F, "a drawing's opacity");
}

}  // namespace

bool Drawing::exists() const { return inside_.owner && inside_.owner->rows.find(inside_.id) != nullptr; }

void Drawing::remove() const {
    if (exists() && !row_of(inside_).disposing) {
        inside_.owner->dispose(inside_.id);
    }
}

void Drawing::remove_after(Seconds time) const {
    detail::require_in_range(time.count(), 0.0, 1e9, "the seconds until a drawing is removed");
    row_of(inside_).life = {time};
}

DrawingEvents& Drawing::events() const {
    row_of(inside_);
    return inside_.owner->sides[inside_.id].events;
}

Vec2 Drawing::position() const { return row_of(inside_).options.position; }

void Drawing::set_position(Vec2 position) const {
    change_option(inside_, &DrawingOptions::position,
                  detail::require_finite(position, "a drawing's position"));
}

Vec2 Drawing::scale() const { return row_of(inside_).options.scale; }

void Drawing::set_scale(Vec2 scale) const {
    change_option(inside_, &DrawingOptions::scale, detail::require_finite(scale, "a drawing's scale"));
}

Angle Drawing::rotation() const { return row_of(inside_).options.rotation; }

void Drawing::set_rotation(Angle rotation) const {
    detail::require_finite(rotation.degrees(), "a drawing's rotation");
    change_option(inside_, &DrawingOptions::rotation, rotation);
}

int Drawing::z_order() const { return row_of(inside_).options.z_order; }
void Drawing::set_z_order(int z_order) const {
    if (change_option(inside_, &DrawingOptions::z_order, z_order)) {
        inside_.owner->rows[row_of(inside_).parent].sorted = false;
    }
}

bool Drawing::visible() const { return row_of(inside_).options.visible; }
void Drawing::set_visible(bool visible) const { change_option(inside_, &DrawingOptions::visible, visible); }

float Drawing::opacity() const { return row_of(inside_).options.opacity; }

void Drawing::set_opacity(float opacity) const {
    change_option(inside_, &DrawingOptions::opacity, checked_opacity(opacity));
    row_of(inside_).fade.reset();
}

void Drawing::fade_to(float opacity, Seconds duration) const {
    detail::require_in_range(duration.count(), 0.0, 1e9, "the seconds that a fade takes");
    row_of(inside_).fade = {this->opacity(), checked_opacity(opacity), {duration}};
}

Composite Drawings::add_composite(const DrawingOptions& options) const {
    return detail::add_drawing<Composite>(inside_, {}, options);
}

std::size_t Drawings::size() const { return row_of(inside_).child_count(); }

void Drawings::clear() const {
    row_of(inside_);
    inside_.owner->dispose_children(inside_.id);
}

Drawings Composite::drawings() const {
    row_of(inside_);
    return detail::make_handle<Drawings>(inside_.owner, inside_.id);
}

}  // namespace tethys
