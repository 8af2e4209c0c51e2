#include "physics/spatial_index.hpp"

namespace tethys::detail {

void SpatialIndex::clear() {
    const float usual_size =
        box_count_ == 0 ? 12.0F : std::bit_cast<float>(static_cast<std::uint32_t>(size_sum_ / box_count_));
    for (float cell = std::clamp(2.5F * usual_size, 4.0F, 1e6F); float& scale : per_cell_) {
        scale = 1.0F / cell;
        cell *= 4.0F;
    }
    const std::size_t held = entries_.size();
    entries_.clear();
    link_all(std::bit_ceil(2 * held + 64));
    used_levels_ = 0;
    size_sum_ = 0;
    box_count_ = 0;
}

void SpatialIndex::insert(const Box& box, std::uint32_t item) {
    if (buckets_.empty()) {
        clear();
    }
    const float size = std::max(box.right - box.left, box.bottom - box.top);
    size_sum_ += std::bit_cast<std::uint32_t>(size);
    ++box_count_;
    int level = 0;
    while (level < level_count - 1 && size * per_cell_[level] > 1.0F) {
        ++level;
    }
    used_levels_ |= 1U << level;

    const Cells cells = cells_of(box, level);
    for (int row = cells.top; row <= cells.bottom; ++row) {
        for (int column = cells.left; column <= cells.right; ++column) {
            const std::uint32_t key = key_of(column, row, level);
            std::uint32_t& bucket = buckets_[bucket_of(key)];
            entries_.push_back({box, item, key, bucket, row == cells.top && column == cells.left});
            bucket = static_cast<std::uint32_t>(entries_.size() - 1);
        }
    }
    if (entries_.size() > buckets_.size()) {
        link_all(4 * buckets_.size());
    }
}

void SpatialIndex::link_all(std::size_t bucket_count) {
    buckets_.assign(bucket_count, none);
    for (std::uint32_t index = 0; Entry & entry : entries_) {
        entry.next = buckets_[bucket_of(entry.key)];
        buckets_[bucket_of(entry.key)] = index++;
    }
}

}  // namespace tethys::detail
