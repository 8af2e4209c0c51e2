#include <algorithm>
#include <vector>

#include <tethys/core/signal.hpp>

namespace tethys {
namespace detail {

void Subscription::disconnect() noexcept {
    connected_ = false;
    if (running_ == 0) {
        release_handler();
    }
}

struct Subscriptions::List : std::vector<std::shared_ptr<Subscription>> {};

Subscriptions::Subscriptions() = default;
Subscriptions::~Subscriptions() { disconnect_all(); }

Connection Subscriptions::add(std::unique_ptr<Subscription> subscription) {
    // An emission shares the list that it walks, so a shared list is replaced and never changed.
    if (!list_ || list_.use_count() > 1 || list_->size() == list_->capacity()) {
        auto kept = list_ ? std::make_shared<List>(*list_) : std::make_shared<List>();
        std::erase_if(*kept, [](const auto& one) { return !one->connected(); });
        kept->reserve(2 * kept->size() + 1);
        list_ = std::move(kept);
    }
    return Connection(list_->emplace_back(std::move(subscription)));
}

bool Subscriptions::any_connected() const {
    return list_ && std::ranges::any_of(*list_, &Subscription::connected);
}

void Subscriptions::disconnect_all() noexcept {
    if (const auto list = std::exchange(list_, nullptr)) {
        for (const auto& subscription : *list) {
            subscription->disconnect();
        }
    }
}

Emission::Emission(const Subscriptions& subscriptions) : list_(subscriptions.list_) {}
Emission::~Emission() { finish_running(); }

Subscription* Emission::next() {
    finish_running();
    while (index_ < list_->size()) {
        if (Subscription& candidate = *(*list_)[index_++]; candidate.connected_) {
            ++candidate.running_;
            return running_ = &candidate;
        }
    }
    return nullptr;
}

void Emission::finish_running() {
    Subscription* const finished = std::exchange(running_, nullptr);
    if (finished && --finished->running_ == 0 && !finished->connected_) {
        finished->release_handler();
    }
}

}  // namespace detail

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
