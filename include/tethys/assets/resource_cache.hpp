#pragma once

#include <any>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tethys/assets/mounts.hpp>
#include <tethys/assets/resource.hpp>

namespace tethys {

struct LoadedResource {
    /// Its path on disk.
    std::string file{};
    std::string kind{};
    /// What the value's `memory_bytes()` gives, or if it has none, the size of the file when it was loaded.
    std::size_t bytes = 0;
    /// False if `release_unused` would free it.
    bool in_use = false;
};

/// Loads each file once, and reloads it in place on request.
class ResourceCache {
public:
    /// Makes a value from a file's bytes. `file` is its path on disk, for messages.
    template <class Value>
    using Decoder = std::function<Value(std::string_view bytes, const std::string& file)>;

    Mounts& mounts() { return mounts_; }
    const Mounts& mounts() const { return mounts_; }

    /// The file at `path`, decoded on first use. `kind` names the decoder and its settings: one file
    /// may be loaded as several kinds.
    template <class Value>
    Resource<Value> load(std::string_view path, std::string_view kind, const Decoder<Value>& decode) {
        const std::string file = mounts_.locate(path);
        const Key key{identity_of(file), std::string(kind)};
        if (const auto found = entries_.find(key); found != entries_.end()) {
            return std::any_cast<Resource<Value>>(found->second.handle);
        }
        const std::string contents = mounts_.read(path);
        Resource<Value> resource(decode(contents, file));
        entries_[key] = {
            .handle = resource,
            .reload =
                [decode](const std::any& handle, std::string_view bytes, const std::string& name) {
                    std::any_cast<const Resource<Value>&>(handle).replace(decode(bytes, name));
                },
            .unused =
                [](const std::any& handle) { return std::any_cast<const Resource<Value>&>(handle).unique(); },
            .measure =
                [size = contents.size()]([[maybe_unused]] const std::any& handle) {
                    if constexpr (requires(const Value& value) { value.memory_bytes(); }) {
                        return std::any_cast<const Resource<Value>&>(handle)->memory_bytes();
                    }
                    return size;
                },
        };
        return resource;
    }

    /// Reads a loaded file again; every handle to it then shows the new value. If the file is now
    /// damaged, this throws and the old value stays.
    void reload(std::string_view path);

    /// Frees whatever no handle refers to.
    void release_unused();

    /// In the order of their files.
    std::vector<LoadedResource> loaded() const;

private:
    /// The file on disk, and the kind.
    using Key = std::pair<std::string, std::string>;

    struct Entry {
        std::any handle;
        std::function<void(const std::any&, std::string_view, const std::string&)> reload;
        bool (*unused)(const std::any&) = nullptr;
        std::function<std::size_t(const std::any&)> measure;
    };

    /// The same for every path to one file.
    static std::string identity_of(const std::string& file);

    Mounts mounts_;
    std::map<Key, Entry> entries_;
};

}  // namespace tethys
