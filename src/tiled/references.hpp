#pragma once

#include <string>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/draw/image.hpp>

#include "tiled/document.hpp"

namespace tethys::detail::tiled {

/// Follows the references of one map to other files.
class References {
public:
    explicit References(ResourceCache& cache) : cache_(cache) {}

    const Mounts& mounts() const { return cache_.mounts(); }

    /// The path in the mounts of the file that an attribute of `element` names. If there is no such
    /// file, the error says that `user` needs it.
    std::string existing_path(const Element& user, const Element& element, const char* attribute) const;

    /// The picture that an <image> names.
    Image image(const Element& user, const Element& image);

private:
    ResourceCache& cache_;
};

}  // namespace tethys::detail::tiled
