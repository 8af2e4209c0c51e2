#include "navigation/navigator.hpp"

namespace tethys::detail {

FlowField* Ways::field_to(Vec2 goal) {
    constexpr std::size_t most_fields = 32;
    if (!last_goal_ || last_goal_->first != goal) {
        last_goal_ = {goal, ground.cell_for(goal)};
    }
    const std::optional<Cell> near = last_goal_->second;
    if (!near) {
        return nullptr;
    }
    const Cell cell = ground.lattice.stored(*near);
    auto known = std::ranges::find_if(
        fields_, [&](const Field& one) { return one.valid && one.field->goal() == cell; });
    if (known == fields_.end()) {
        // A goal that moves leaves a field behind with each cell, whose memory serves for the next.
        known = std::ranges::min_element(fields_, {},
                                         [](const Field& one) { return one.valid ? one.last_use + 1 : 0; });
        const bool in_use = known != fields_.end() && known->valid && known->last_use + 1 >= world_.steps;
        if (known == fields_.end() || (in_use && fields_.size() < most_fields)) {
            known = fields_.insert(fields_.end(), {std::make_unique<FlowField>(ground, regions)});
        }
        known->field->aim_at(cell);
        known->valid = true;
    }
    known->last_use = world_.steps;
    return known->field.get();
}

void Ways::catch_up() {
    if (ground.is_in_doubt()) {
        last_goal_.reset();
    }
    if (ground.catch_up()) {
        regions.forget();
        std::ranges::for_each(fields_, [](Field& one) { one.valid = false; });
    }
}

void Navigator::catch_up() {
    const auto note = [this](const Bounds* area) {
        std::ranges::for_each(all_, [&](const auto& ways) { ways->ground.note_change(area); });
    };
    if (bounds_ != world.bounds || map_areas_ != *world.map_areas) {
        bounds_ = world.bounds;
        map_areas_ = *world.map_areas;
        note(nullptr);
    }
    watch_.update(world.collisions(), note);
    std::ranges::for_each(all_, &Ways::catch_up);
}

std::shared_ptr<Ways> Navigator::ways_of(const LayerRow& layer, WalkerKind walker, bool between_cells) {
    constexpr std::size_t most_kinds = 16;
    catch_up();
    const Vec2 cell = layer.grid.cell_size().to_vec2();
    const auto shift_for = [&](float size, float side) {
        const bool even = size > side && static_cast<int>(std::ceil(size / side)) % 2 == 0;
        return between_cells && even && layer.grid.projection() == Projection::orthogonal ? side / 2.0F
                                                                                          : 0.0F;
    };
    const Vec2 shift{shift_for(walker.size.x, cell.x), shift_for(walker.size.y, cell.y)};
    const Passability::Kind kind{layer.grid.shifted(layer.origin + shift), layer.wrapping, walker.size,
                                 walker.mask};
    auto known = std::ranges::find_if(all_, [&](const auto& ways) { return ways->ground.kind == kind; });
    if (known == all_.end()) {
        all_.resize(std::min(all_.size(), most_kinds - 1));
        known = all_.insert(all_.end(), std::make_shared<Ways>(world, kind));
    }
    std::rotate(all_.begin(), known, known + 1);
    return all_.front();
}

}  // namespace tethys::detail
