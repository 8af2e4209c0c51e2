#include <algorithm>
#include <vector>

#include <tethys/core/archive.hpp>
#include <tethys/core/signal.hpp>

#include "core/thread_modes.hpp"

namespace tethys {
namespace detail {

void Subscription::disconnect() noexcept {
    connected_ = false;
    if (holds_ == 0) {
        release_handler();
    }
}

void Subscription::let_go() noexcept {
    if (--holds_ == 0 && !connected_) {
        release_handler();
    }
}

namespace {

/// What a snapshot has of a subscription.
class Hold {
public:
    explicit Hold(std::shared_ptr<Subscription> held = nullptr) : subscription(std::move(held)) {
        if (subscription) {
            subscription->hold();
        }
    }
    Hold(const Hold& other) : Hold(other.subscription) {}
    Hold& operator=(Hold other) {
        subscription.swap(other.subscription);
        return *this;
    }
    ~Hold() {
        if (subscription) {
            subscription->let_go();
        }
    }

    std::shared_ptr<Subscription> subscription;
};

}  // namespace

struct SubscriptionList : std::vector<std::shared_ptr<Subscription>> {};

Subscriptions::Subscriptions() = default;
Subscriptions::~Subscriptions() { disconnect_all(); }

Connection Subscriptions::add(std::unique_ptr<Subscription> subscription) {
    // An emission shares the list that it walks, so a shared list is replaced and never changed.
    if (!list_ || list_.use_count() > 1 || list_->size() == list_->capacity()) {
        auto kept = list_ ? std::make_shared<SubscriptionList>(*list_) : std::make_shared<SubscriptionList>();
        std::erase_if(*kept, [](const auto& one) { return !one->connected(); });
        kept->reserve(2 * kept->size() + 1);
        list_ = std::move(kept);
    }
    Connection connection;
    inside_of(connection) = list_->emplace_back(std::move(subscription));
    return connection;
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

void Subscriptions::transfer(Archive& archive) {
    Walk& walk = walk_of(archive);
    if (walk.by_fields()) {
        // Tools connect to a game's signals too, and must not change its hash.
        return;
    }
    if (walk.purpose != Walk::Purpose::capture) {
        disconnect_all();
    }
    archive.keep(list_);
    for (std::size_t index = 0; list_ && index < list_->size(); ++index) {
        const std::shared_ptr<Subscription>& subscription = (*list_)[index];
        Hold hold(subscription->connected() ? subscription : nullptr);
        archive.keep(hold);
        if (hold.subscription) {
            // Last, as a connection that is being overwritten or destroyed may name it.
            walk.afterwards([](void* held) { static_cast<Subscription*>(held)->reconnect(); },
                            subscription.get());
        }
    }
}

Emission::Emission(const Subscriptions& subscriptions)
    : list_(subscriptions.list()), index_(Silence::is_on() ? list_->size() : 0) {}
Emission::~Emission() { finish_running(); }

Subscription* Emission::next() {
    finish_running();
    while (index_ < list_->size()) {
        if (Subscription& candidate = *(*list_)[index_++]; candidate.connected()) {
            candidate.hold();
            return running_ = &candidate;
        }
    }
    return nullptr;
}

void Emission::finish_running() {
    if (Subscription* const finished = std::exchange(running_, nullptr)) {
        finished->let_go();
    }
}

}  // namespace detail

Connection& Connection::operator=(Connection&& other) noexcept {
    if (this != &other) {
        disconnect();
        inside_ = std::move(other.inside_);
    }
    return *this;
}

void Connection::disconnect() noexcept {
    if (const auto subscription = std::exchange(inside_, {}).lock()) {
        subscription->disconnect();
    }
}

void Connection::transfer(Archive& archive) {
    if (detail::walk_of(archive).by_fields()) {
        return;
    }
    std::weak_ptr<detail::Subscription> kept = inside_;
    bool was_connected = connected();
    archive.keep(kept);
    archive.keep(was_connected);
    // Its signal may be gone from the game, and so not be restored.
    if (const auto ended = was_connected ? nullptr : kept.lock()) {
        ended->disconnect();
    }
    if (archive.restoring() ? kept.lock() != inside_.lock()
                            : detail::walk_of(archive).purpose == detail::Walk::Purpose::release) {
        disconnect();
    }
    inside_ = std::move(kept);
}

bool Connection::connected() const noexcept {
    const auto subscription = inside_.lock();
    return subscription && subscription->connected();
}

}  // namespace tethys
