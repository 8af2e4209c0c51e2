#include <tethys/core/signal.hpp>

namespace tethys {

void detail::Subscription::disconnect() noexcept {
    connected_ = false;
    if (running_ == 0) {
        release_handler();
    }
}

detail::Subscription::Running::~Running() {
    if (--subscription_.running_ == 0 && !subscription_.connected_) {
        subscription_.release_handler();
    }
}

Connection& Connection::operator=(Connection&& other) noexcept {
    if (this != &other) {
        disconnect();
        subscription_ = std::move(other.subscription_);
    }
    return *this;
}

void Connection::disconnect() noexcept {
    if (const auto subscription = std::exchange(subscription_, {}).lock()) {
        subscription->disconnect();
    }
}

bool Connection::connected() const noexcept {
    const auto subscription = subscription_.lock();
    return subscription && subscription->connected();
}

}  // namespace tethys
