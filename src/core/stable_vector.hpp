#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <memory>
#include <vector>

namespace tethys::detail {

/// Items that stay where they are as it grows. Unlike a `std::deque`, it takes no memory while it is empty,
/// and finds an item with a shift and a mask.
template <class Item>
class StableVector {
public:
    std::size_t size() const { return size_; }

    Item& operator[](std::size_t index) { return (*chunks_[index / chunk_size])[index % chunk_size]; }
    const Item& operator[](std::size_t index) const {
        return (*chunks_[index / chunk_size])[index % chunk_size];
    }

    /// Items beyond the new end are reset, and their memory stays.
    void resize(std::size_t size) {
        while (size_ > size) {
            (*this)[--size_] = Item();
        }
        while (chunks_.size() * chunk_size < size) {
            chunks_.push_back(std::make_unique<std::array<Item, chunk_size>>());
        }
        size_ = size;
    }

private:
    static constexpr std::size_t chunk_size = std::bit_floor(std::max<std::size_t>(2048 / sizeof(Item), 1));

    std::vector<std::unique_ptr<std::array<Item, chunk_size>>> chunks_;
    std::size_t size_ = 0;
};

}  // namespace tethys::detail
