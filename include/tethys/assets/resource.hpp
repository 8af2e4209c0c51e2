#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

#include <tethys/core/error.hpp>

namespace tethys {

namespace detail {
/// While this stays the same, no resource of that type has been replaced.
template <class Value>
inline std::atomic<std::uint64_t> replacement_count = 0;
}  // namespace detail

/// A shared handle to an immutable value that can be swapped for a new one, for all copies at once.
template <class Value>
class Resource {
public:
    /// An empty handle.
    Resource() = default;

    explicit Resource(Value value)
        : slot_(std::make_shared<std::shared_ptr<const Value>>(
              std::make_shared<const Value>(std::move(value)))) {}

    explicit operator bool() const noexcept { return slot_ != nullptr; }
    const Value& operator*() const { return *slot(); }
    const Value* operator->() const { return slot().get(); }

    /// The value of this moment. It outlives any `replace`, and may go to another thread.
    std::shared_ptr<const Value> snapshot() const { return slot(); }

    void replace(Value value) const { restore(std::make_shared<const Value>(std::move(value))); }

    /// Replaces the value with one that `snapshot` has given.
    void restore(std::shared_ptr<const Value> value) const {
        slot() = std::move(value);
        ++detail::replacement_count<Value>;
    }

    /// A handle to the value of this moment that shares nothing else with this one.
    Resource fork() const { return of(slot()); }

    /// A new handle to a value that `snapshot` has given.
    static Resource of(std::shared_ptr<const Value> value) {
        Resource handle;
        handle.slot_ = std::make_shared<std::shared_ptr<const Value>>(std::move(value));
        return handle;
    }

    /// True if no other handle shares this one's value.
    bool unique() const noexcept { return slot_.use_count() == 1; }

    /// The same for all copies of this handle, whatever value they show.
    std::weak_ptr<const void> identity() const noexcept { return slot_; }

    bool operator==(const Resource&) const = default;

private:
    std::shared_ptr<const Value>& slot() const {
        if (!slot_) {
            throw_empty();
        }
        return *slot_;
    }

    [[noreturn]] static void throw_empty() {
        throw Error(ErrorCode::stale_handle, "the image or other resource is empty: load it before use");
    }

    std::shared_ptr<std::shared_ptr<const Value>> slot_;
};

}  // namespace tethys
