#include "raster/compiled_stamps.hpp"

namespace tethys::detail {

void CompiledStamps::begin_frame(std::uint64_t newest_version) {
    newest_version_ = newest_version;
    // It starts afresh so seldom that compiling stays a small part of a frame, even with too many pictures.
    if (used_.texels_refused > 64 * most_texels) {
        memory_->slots.fill({});
        used_ = {};
    }
}

CompiledStamp* CompiledStamps::add(StampKey key, Size size, int lanes) {
    if (key.picture >> Stamp::texture_bit > newest_version_) {
        return nullptr;
    }
    if (!memory_) {
        memory_ = std::make_unique_for_overwrite<Memory>();
    }
    const std::size_t height = size.height;
    const std::size_t end = used_.vectors + (size.width + lanes - 1) / lanes * height;
    if (used_.stamps == most_stamps || end > most_vectors || end * lanes > most_texels ||
        used_.rows + 2 * (height + 1) > most_rows) {
        used_.texels_refused += size.width * height;
        return nullptr;
    }
    Slot& slot = slot_for(key);
    std::uint32_t* const rows = &memory_->rows[used_.rows];
    slot = {
        key,
        {&memory_->texels[used_.vectors * lanes], &memory_->places[used_.vectors], rows, rows + height + 1}};
    ++used_.stamps;
    return &slot.stamp;
}

}  // namespace tethys::detail
