#include "engine/plugin_list.hpp"

namespace tethys::detail {

void PluginList::add(std::unique_ptr<Plugin> plugin) {
    auto* const extension = dynamic_cast<Extension*>(plugin.get());
    Entry& entry = entries_.emplace_back(Entry{std::move(plugin), extension});
    if (initialized_) {
        initialize(entry);
    }
}

void PluginList::initialize() {
    // NOLINTNEXTLINE(modernize-loop-convert): a hook may add to the list
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        initialize(entries_[index]);
    }
    initialized_ = true;
}

void PluginList::initialize(Entry& entry) {
    if (!entry.active) {
        entry.plugin->on_initialize(engine_);
        entry.active = true;
    }
}

void PluginList::update_extensions() {
    // NOLINTNEXTLINE(modernize-loop-convert): a hook may add to the list
    for (std::size_t index = 0, count = entries_.size(); index < count; ++index) {
        if (const Entry& entry = entries_[index]; entry.active && entry.extension != nullptr) {
            entry.extension->on_update(engine_);
        }
    }
}

void PluginList::shut_down() {
    initialized_ = false;
    for (std::size_t index = entries_.size(); index-- > 0;) {
        try {
            if (std::exchange(entries_[index].active, false)) {
                entries_[index].plugin->on_shutdown(engine_);
            }
        } catch (...) {
            engine_.fail(std::current_exception());
        }
    }
}

void PluginList::transfer(Archive& archive) {
    // One that was added later is left as it is. Tools are plugins too, so their number is not hashed.
    std::size_t count = entries_.size();
    archive.keep(count);
    for (std::size_t index = 0; index < count; ++index) {
        archive.field({}, *entries_[index].plugin);
    }
}

void PluginList::clear() {
    while (!entries_.empty()) {
        const std::unique_ptr<Plugin> last = std::move(entries_.back().plugin);
        entries_.pop_back();
    }
}

}  // namespace tethys::detail
