#pragma once

#include <memory>

#include "core/transfer.hpp"

namespace tethys::detail {

/// A system that most games do without. It is reached through virtual functions, so that a game which never
/// makes it links none of it. `Part` has `transfer`, and `reset`, after which no id of its rows comes again.
template <class Part>
class OptionalPart {
public:
    /// Null unless the game has started it.
    Part* get() const { return started_ ? part_.get() : nullptr; }
    Part* operator->() const { return part_.get(); }
    explicit operator bool() const { return started_; }

    template <class Made, class Owner>
    Made& start(Owner& owner) {
        if (!part_) {
            part_ = std::make_shared<Made>(owner);
        }
        started_ = true;
        return static_cast<Made&>(*part_);
    }

    /// Its shell stays, so that handles from a future that a restore has abandoned stay stale.
    void stop() {
        if (std::exchange(started_, false)) {
            part_->reset();
        }
    }

    void transfer(Archive& archive) {
        bool started = started_;
        archive.field("started", started);
        if (!started) {
            stop();
            return;
        }
        started_ = true;
        part_->transfer(archive);
    }

private:
    std::shared_ptr<Part> part_;
    bool started_ = false;
};

}  // namespace tethys::detail
