#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace tethys {

namespace detail {

/// One connected handler. Its captures are let go on disconnection, or when it returns if it is running.
class Subscription {
public:
    virtual ~Subscription() = default;

    bool connected() const noexcept { return connected_; }
    void disconnect() noexcept;

protected:
    class Running {
    public:
        explicit Running(Subscription& subscription) : subscription_(subscription) {
            ++subscription_.running_;
        }
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;
        ~Running();

    private:
        Subscription& subscription_;
    };

private:
    virtual void release_handler() noexcept = 0;

    bool connected_ = true;
    int running_ = 0;
};

}  // namespace detail

/// Keeps a handler connected to a signal, and disconnects it when destroyed.
class [[nodiscard]] Connection {
public:
    Connection() = default;
    Connection(Connection&&) noexcept = default;
    Connection& operator=(Connection&& other) noexcept;
    ~Connection() { disconnect(); }

    /// After this the handler is not called again, even by an emission that is under way.
    void disconnect() noexcept;

    /// False once disconnected, or once the signal is gone.
    bool connected() const noexcept;

private:
    template <class... Arguments>
    friend class Signal;

    explicit Connection(std::weak_ptr<detail::Subscription> subscription)
        : subscription_(std::move(subscription)) {}

    std::weak_ptr<detail::Subscription> subscription_;
};

/// An event that calls its handlers in the order in which they were connected.
///
/// A handler may connect, disconnect, emit again, or destroy the signal. One that is connected during
/// an emission is first called by the next.
template <class... Arguments>
class Signal {
public:
    Signal() = default;
    Signal(const Signal&) = delete;
    Signal& operator=(const Signal&) = delete;
    ~Signal() { disconnect_all(); }

    /// `handler` takes the signal's arguments, or none.
    template <class Handler>
        requires std::invocable<Handler&, Arguments...> || std::invocable<Handler&>
    Connection connect(Handler handler) {
        if constexpr (std::invocable<Handler&, Arguments...>) {
            return add(std::move(handler));
        } else {
            return add([handler = std::move(handler)](Arguments...) mutable { handler(); });
        }
    }

    /// An exception from a handler skips the remaining ones and passes to the caller.
    void emit(Arguments... arguments) const {
        const std::shared_ptr<Slots> slots = slots_;
        if (!slots) {
            return;
        }
        for (const auto& slot : *slots) {
            slot->call(arguments...);
        }
    }

    bool has_handlers() const {
        return slots_ && std::ranges::any_of(*slots_, [](const auto& slot) { return slot->connected(); });
    }

    void disconnect_all() noexcept {
        if (const auto slots = std::exchange(slots_, nullptr)) {
            for (const auto& slot : *slots) {
                slot->disconnect();
            }
        }
    }

private:
    class Slot final : public detail::Subscription {
    public:
        explicit Slot(std::function<void(Arguments...)> handler) : handler_(std::move(handler)) {}

        void call(Arguments... arguments) {
            if (connected()) {
                const Running running(*this);
                handler_(arguments...);
            }
        }

    private:
        void release_handler() noexcept override { std::exchange(handler_, nullptr); }

        std::function<void(Arguments...)> handler_;
    };
    using Slots = std::vector<std::shared_ptr<Slot>>;

    Connection add(std::function<void(Arguments...)> handler) {
        // An emission shares the list that it walks, so a shared list is replaced and never changed.
        if (!slots_ || slots_.use_count() > 1 || slots_->size() == slots_->capacity()) {
            slots_ = connected_slots();
        }
        return Connection(slots_->emplace_back(std::make_shared<Slot>(std::move(handler))));
    }

    std::shared_ptr<Slots> connected_slots() const {
        auto kept = std::make_shared<Slots>();
        if (slots_) {
            *kept = *slots_;
            std::erase_if(*kept, [](const auto& slot) { return !slot->connected(); });
        }
        kept->reserve(2 * kept->size() + 1);
        return kept;
    }

    std::shared_ptr<Slots> slots_;
};

}  // namespace tethys
