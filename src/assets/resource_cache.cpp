#include <tethys/assets/resource_cache.hpp>

namespace tethys {

void ResourceCache::reload(std::string_view path) {
    const std::string file = mounts_.locate(path);
    const std::string bytes = mounts_.read(path);
    for (auto entry = entries_.lower_bound({file, {}}); entry != entries_.end() && entry->first.first == file;
         ++entry) {
        entry->second.reload(entry->second.handle, bytes, file);
    }
}

void ResourceCache::release_unused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.unused(entry.second.handle); });
}

}  // namespace tethys
