#pragma once

#include <deque>
#include <memory>

#include <tethys/engine/engine.hpp>

namespace tethys::detail {

/// An engine's plugins, and which of them are owed a shutdown. A hook may add another.
class PluginList {
public:
    explicit PluginList(Engine& engine) : engine_(engine) {}

    void add(std::unique_ptr<Plugin> plugin);

    /// Initialises those that are not active, and until `shut_down` each as it is added.
    void initialize();

    template <class... Parameters, class... Arguments>
    void call(void (Plugin::*hook)(Engine&, Parameters...), Arguments&... arguments) {
        // NOLINTNEXTLINE(modernize-loop-convert): a hook may add to the list
        for (std::size_t index = 0, count = entries_.size(); index < count; ++index) {
            if (entries_[index].active) {
                (entries_[index].plugin.get()->*hook)(engine_, arguments...);
            }
        }
    }

    template <class Type>
    std::vector<Type*> all_of_type() const {
        std::vector<Type*> found;
        for (const Entry& entry : entries_) {
            if (auto* const plugin = dynamic_cast<Type*>(entry.plugin.get())) {
                found.push_back(plugin);
            }
        }
        return found;
    }

    void update_extensions();

    /// Reaches all of them, whatever one throws; that goes to `Engine::fail`.
    void shut_down();

    void clear();
    void transfer(Archive& archive);

private:
    struct Entry {
        std::unique_ptr<Plugin> plugin;
        Extension* extension = nullptr;
        /// Between its `on_initialize` and its `on_shutdown`.
        bool active = false;
    };

    void initialize(Entry& entry);

    Engine& engine_;
    std::deque<Entry> entries_;
    bool initialized_ = false;
};

}  // namespace tethys::detail
