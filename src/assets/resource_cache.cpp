#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>

#include "assets/files.hpp"
#include "core/text.hpp"

namespace tethys {

bool ResourceCache::reload(std::string_view path) {
    const std::string file = mounts_.locate(path);
    const std::string identity = identity_of(file);
    const std::string bytes = mounts_.read(path);
    bool loaded = false;
    for (auto entry = entries_.lower_bound({identity, {}});
         entry != entries_.end() && entry->first.first == identity; ++entry) {
        entry->second->reload(bytes, file);
        loaded = true;
    }
    // A copy, as they may load more.
    for (const auto& [key, entry] : std::multimap(entries_)) {
        loaded = entry->follow_reload(*this, file) || loaded;
    }
    return loaded;
}

std::string ResourceCache::identity_of(const std::string& file) {
    std::error_code problem;
    const std::filesystem::path real = std::filesystem::canonical(detail::to_path(file), problem);
    return problem ? file : detail::to_text(real);
}

std::vector<LoadedResource> ResourceCache::loaded() const {
    std::vector<LoadedResource> all;
    for (const auto& [key, entry] : entries_) {
        if (all.empty() || all.back().file != key.first || all.back().kind != key.second) {
            all.push_back({key.first, key.second, entry->memory_bytes()});
        }
        all.back().in_use = all.back().in_use || !entry->unused();
    }
    return all;
}

void ResourceCache::release_unused() {
    // One may have been all that used another, as a sheet does its picture.
    while (std::erase_if(entries_, [](const auto& entry) { return entry.second->unused(); }) > 0) {
    }
}

ResourceCache ResourceCache::fork() const {
    ResourceCache other;
    other.mounts_ = mounts_;
    other.types_ = types_;
    for (const auto& [key, entry] : entries_) {
        if (!other.entries_.contains(key)) {
            other.entries_.emplace(key, entry->fork());
        }
    }
    return other;
}

void ResourceCache::join(ResourceCache fork) {
    fork.release_unused();
    std::erase_if(entries_, [&](const auto& entry) {
        return entry.second->unused() && fork.entries_.contains(entry.first);
    });
    entries_.merge(fork.entries_);
}

void ResourceCache::add_type(std::string_view suffix, std::any decoder) {
    if (suffix.empty() || !types_.emplace(detail::to_lower(suffix), std::move(decoder)).second) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("the suffix \"{}\" is empty, or already has a type of resource", suffix));
    }
}

const std::pair<const std::string, std::any>& ResourceCache::type_of(std::string_view path,
                                                                     const std::type_info& wanted) const {
    const std::string name = detail::to_lower(path);
    for (const auto& type : types_) {
        if (name.ends_with(type.first) && type.second.type() == wanted) {
            return type;
        }
    }
    throw Error(ErrorCode::unsupported, {std::string(path)},
                "has no suffix that is registered for that type: call register_type first");
}

}  // namespace tethys
