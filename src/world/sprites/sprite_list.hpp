#pragma once

#include <span>
#include <vector>

#include "draw/texture.hpp"
#include "world/sprites/sprite_rows.hpp"

namespace tethys::detail {

/// A layer's sprites, in drawing order. Removed ones stay, hidden, until they are half of them.
///
/// What each step and each frame read of a sprite lies in a column of its own, as with many sprites most of
/// the time would go into waiting for memory.
class SpriteList {
public:
    bool empty() const { return rows_.empty(); }
    std::size_t size() const { return rows_.size(); }
    std::size_t removed_count() const { return removed_count_; }

    std::span<SpriteRow> rows() { return rows_; }
    std::span<const SpriteRow> rows() const { return rows_; }
    std::span<Kinematics> kinematics() { return kinematics_; }
    std::span<const Kinematics> kinematics() const { return kinematics_; }
    std::span<const SpriteLook> looks() const { return looks_; }

    SpriteLook& edit_look(std::size_t index) {
        if (++kinematics_[index].look_version == 0) {
            kinematics_[index].look_version = 1;
            arrangement_ = new_version();
        }
        return looks_[index];
    }

    /// While this stays the same, so does the look at an index unless its `look_version` changes.
    std::uint64_t arrangement() const { return arrangement_; }

    /// True once one of them has had a z-order, which must be noted here.
    bool has_z_orders() const { return has_z_orders_; }
    void note_z_order(int z_order) { has_z_orders_ = has_z_orders_ || z_order != 0; }

    void add(const SpriteOptions& options, Id id, std::uint64_t serial);
    /// Leaves a removed one in its place.
    void remove(std::size_t index);

    /// These two change the sprites' indices. The first gives false if it was not worth it.
    bool sweep();
    void sort_by_serial();

    void transfer(Archive& archive);

private:
    std::vector<SpriteRow> rows_;
    std::vector<Kinematics> kinematics_;
    std::vector<SpriteLook> looks_;
    std::size_t removed_count_ = 0;
    bool has_z_orders_ = false;
    std::uint64_t arrangement_ = new_version();
};

}  // namespace tethys::detail
