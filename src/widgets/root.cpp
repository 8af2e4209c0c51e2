#include "widgets/ui_state.hpp"

namespace tethys::detail {
namespace {

/// Its children lie where their options put them, from the back to the front.
class RootNode final : public WidgetNode {
    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.keep(sorted_);
    }

    static bool is_behind(const WidgetNode& one, const WidgetNode& other) {
        return std::pair(one.options.z_order, one.is_modal()) <
               std::pair(other.options.z_order, other.is_modal());
    }

    void on_child_changed(std::size_t place) override {
        const auto in_order = [this](std::size_t second) {
            const WidgetNode* const before = child_at(second - 1);
            const WidgetNode* const after = child_at(second);
            return second == 0 || second >= child_slots() ||
                   (before != nullptr && after != nullptr && !is_behind(*after, *before));
        };
        sorted_ = sorted_ && in_order(place) && in_order(place + 1);
    }

    void arrange() override {
        if (!std::exchange(sorted_, true)) {
            sort_children(is_behind);
        }
    }

    void place_child(WidgetNode& child) override {
        const WidgetOptions& wish = child.options;
        const float width = wish.size.x > 0.0F ? wish.size.x : std::min(child.wanted_width(), bounds.width);
        const float height = child.wanted_height(width);
        const bool limited = child.scroller() != nullptr && wish.size.y == 0.0F;
        const Vec2 size{width, limited ? std::min(height, bounds.height) : height};
        const std::optional<Rect> own = child.own_place(size);
        child.place(own ? *own : pinned(child, size));
    }

    Rect pinned(const WidgetNode& child, Vec2 size) const {
        const WidgetOptions& wish = child.options;
        const auto pin = [&](Vec2 usual) {
            return Vec2{wish.pin.x < 0.0F ? usual.x : wish.pin.x, wish.pin.y < 0.0F ? usual.y : wish.pin.y};
        };
        if (wish.follow != Sprite()) {
            const Vec2 corner = point_of(wish.follow) - size * pin({0.5F, 1.0F}) + wish.position;
            return {corner.x, corner.y, size.x, size.y};
        }
        const Vec2 corner =
            (bounds.size() - size) * pin(child.is_modal() ? Vec2{0.5F, 0.5F} : Vec2{}) + wish.position;
        return look().mirrored({corner.x, corner.y, size.x, size.y}, bounds);
    }

    /// Far off the surface if it is hidden, or in another scene.
    Vec2 point_of(const Sprite& sprite) const {
        SurfaceState& surface = *ui->surface;
        std::optional<Vec2> point;
        if (sprite.exists() && sprite.visible() && surface.views.size() > 0) {
            point = surface.locate_in_scene(sprite);
            point = !point && surface.locate_behind ? surface.locate_behind(sprite) : point;
        }
        return point ? surface.views[0].to_screen(*point) : Vec2{-3e6F, -3e6F};
    }

    bool sorted_ = true;
};

}  // namespace

std::shared_ptr<WidgetNode> make_root_node() { return std::make_shared<RootNode>(); }

}  // namespace tethys::detail
