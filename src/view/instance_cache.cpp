#include "view/instance_cache.hpp"

#include <utility>

namespace tethys::detail {
namespace {

std::uint64_t hash_of(const CachedInstance& instance, int z_order) {
    const auto word = [](auto pair) { return std::bit_cast<std::uint64_t>(pair); };
    const std::array colouring{std::bit_cast<std::uint32_t>(instance.tint),
                               instance.how + (static_cast<std::uint32_t>(z_order) << Stamp::texture_bit)};
    std::uint64_t hash = 0;
    for (const std::uint64_t part : {instance.version, word(instance.source), word(instance.corner),
                                     word(instance.size), word(colouring)}) {
        hash = (std::rotl(hash, 23) ^ part) * 0x9E37'79B9'7F4A'7C15;
    }
    return hash >> 55U;
}

}  // namespace

std::uint32_t InstanceCache::begin_drawing(std::size_t sprite_count) {
    uses_.resize(sprite_count);
    // There can be no more, so changes of looks allocate nothing.
    shared_.reserve(uses_.capacity() + hidden + 2);
    unused_.reserve(shared_.capacity());
    shared_.resize(std::max<std::size_t>(shared_.size(), hidden + 1));
    drawing_ += 2;
    shared_[hidden].drawing = drawing_;
    return drawing_;
}

void InstanceCache::clear() {
    uses_.clear();
    shared_.clear();
    unused_.clear();
}

std::uint32_t InstanceCache::assign(std::size_t sprite, const CachedInstance& instance, int z_order,
                                    std::uint16_t look_version) {
    if (!instance.texture) {
        switch_to(sprite, {});
        return none;
    }
    const auto is_alike = [&](std::uint32_t place) {
        return place < shared_.size() && shared_[place].instance == instance &&
               shared_[place].z_order == z_order;
    };
    std::uint32_t& hint = hints_[hash_of(instance, z_order) % hints_.size()];
    const std::uint32_t own = uses_[sprite].shared;
    if (is_alike(own)) {
        hint = own;
    } else if (!is_alike(hint)) {
        if (own > hidden && shared_[own].users == 1) {
            hint = own;
        } else if (unused_.empty()) {
            hint = static_cast<std::uint32_t>(shared_.size());
            shared_.emplace_back();
        } else {
            hint = unused_.back();
            unused_.pop_back();
        }
        shared_[hint].drawing = 0;
        shared_[hint].instance = instance;
        shared_[hint].z_order = z_order;
    }
    switch_to(sprite, {hint, look_version});
    return hint;
}

void InstanceCache::switch_to(std::size_t sprite, Use use) {
    const std::uint32_t old = std::exchange(uses_[sprite], use).shared;
    ++shared_[use.shared].users;
    if (--shared_[old].users == 0 && old > hidden) {
        // It lets go of its picture.
        shared_[old] = {};
        unused_.push_back(old);
    }
}

}  // namespace tethys::detail
