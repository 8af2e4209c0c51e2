#include "raster/compiled_stamps.hpp"

namespace tethys::detail {

CompiledStamp* CompiledStamps::add(StampKey key, Size size, int lanes) {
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
