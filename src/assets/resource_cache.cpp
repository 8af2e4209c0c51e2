#include <tethys/assets/resource_cache.hpp>

#include "assets/files.hpp"

namespace tethys {

void ResourceCache::reload(std::string_view path) {
    const std::string file = mounts_.locate(path);
    const std::string identity = identity_of(file);
    const std::string bytes = mounts_.read(path);
    for (auto entry = entries_.lower_bound({identity, {}});
         entry != entries_.end() && entry->first.first == identity; ++entry) {
        entry->second.reload(entry->second.handle, bytes, file);
    }
}

std::string ResourceCache::identity_of(const std::string& file) {
    std::error_code problem;
    const std::filesystem::path real = std::filesystem::canonical(detail::to_path(file), problem);
    return problem ? file : detail::to_text(real);
}

std::vector<LoadedResource> ResourceCache::loaded() const {
    std::vector<LoadedResource> all;
    all.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) {
        all.push_back({key.first, key.second, entry.measure(entry.handle), !entry.unused(entry.handle)});
    }
    return all;
}

void ResourceCache::release_unused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.unused(entry.second.handle); });
}

}  // namespace tethys
