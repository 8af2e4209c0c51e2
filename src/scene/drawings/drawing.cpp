#include "core/checks.hpp"
#include "scene/drawings/node.hpp"

namespace tethys {
namespace {

using detail::DrawingAccess;
using detail::DrawingNode;

template <class Value>
void change_option(const Drawing& drawing, Value DrawingOptions::* field, Value value) {
    if (DrawingNode& node = DrawingAccess::node(drawing);
        std::exchange(node.options.*field, value) != value) {
        node.touch();
    }
}

}  // namespace

bool Drawing::exists() const { return DrawingAccess::find(*this) != nullptr; }

void Drawing::remove() const {
    if (const auto node = DrawingAccess::find(*this); node && !node->disposing()) {
        node->dispose();
    }
}

void Drawing::remove_after(Seconds time) const {
    detail::require_in_range(time.count(), 0.0, 1e9, "the seconds until a drawing is removed");
    DrawingAccess::node(*this).life_left = time;
}

DrawingEvents& Drawing::events() const { return DrawingAccess::node(*this).events; }

Vec2 Drawing::position() const { return DrawingAccess::node(*this).options.position; }

void Drawing::set_position(Vec2 position) const {
    change_option(*this, &DrawingOptions::position, detail::require_finite(position, "a drawing's position"));
}

Vec2 Drawing::scale() const { return DrawingAccess::node(*this).options.scale; }

void Drawing::set_scale(Vec2 scale) const {
    change_option(*this, &DrawingOptions::scale, detail::require_finite(scale, "a drawing's scale"));
}

Angle Drawing::rotation() const { return DrawingAccess::node(*this).options.rotation; }

void Drawing::set_rotation(Angle rotation) const {
    detail::require_finite(rotation.degrees(), "a drawing's rotation");
    change_option(*this, &DrawingOptions::rotation, rotation);
}

int Drawing::z_order() const { return DrawingAccess::node(*this).options.z_order; }
void Drawing::set_z_order(int z_order) const { DrawingAccess::node(*this).set_z_order(z_order); }

bool Drawing::visible() const { return DrawingAccess::node(*this).options.visible; }
void Drawing::set_visible(bool visible) const { change_option(*this, &DrawingOptions::visible, visible); }

float Drawing::opacity() const { return DrawingAccess::node(*this).options.opacity; }
void Drawing::set_opacity(float opacity) const { DrawingAccess::node(*this).fade_to(opacity, std::nullopt); }
void Drawing::fade_to(float opacity, Seconds duration) const {
    DrawingAccess::node(*this).fade_to(opacity, duration);
}

Composite Drawings::add_composite(const DrawingOptions& options) const {
    return DrawingAccess::add<Composite>(*this, std::make_shared<DrawingNode>(), options);
}

std::size_t Drawings::size() const { return DrawingAccess::node(*this).child_count(); }
void Drawings::clear() const { DrawingAccess::node(*this).dispose_children(); }

Drawings Composite::drawings() const {
    return DrawingAccess::make<Drawings>(DrawingAccess::node(*this).shared_from_this());
}

}  // namespace tethys
