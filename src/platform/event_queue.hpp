#pragma once

#include <mutex>
#include <vector>

namespace tethys::detail {

/// A device adapter that the UI thread fills and the engine thread polls.
template <class Adapter, class Event>
class EventQueue : public Adapter {
public:
    void push(const Event& event) {
        const std::scoped_lock lock(mutex_);
        events_.push_back(event);
    }

    void poll(std::vector<Event>& events) override {
        const std::scoped_lock lock(mutex_);
        events.insert(events.end(), events_.begin(), events_.end());
        events_.clear();
    }

private:
    std::mutex mutex_;
    std::vector<Event> events_;
};

}  // namespace tethys::detail
