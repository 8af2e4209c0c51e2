#include "net/faults.hpp"

#include <map>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/core/random.hpp>

#include "core/read_number.hpp"
#include "core/text.hpp"
#include "net/address.hpp"

namespace tethys::net {
namespace {

using namespace std::chrono_literals;

class FaultyTransport final : public Transport {
public:
    FaultyTransport(std::unique_ptr<Transport> inner, const Faults& faults, std::uint64_t seed)
        : inner_(std::move(inner)), faults_(faults), random_(seed) {}
    FaultyTransport(const FaultyTransport&) = delete;
    FaultyTransport& operator=(const FaultyTransport&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can.
    ~FaultyTransport() override { release_until(Nanoseconds::max()); }

    void poll(Nanoseconds now, std::vector<Event>& events) override {
        now_ = now;
        std::erase_if(last_reliable_, [now](const auto& entry) { return entry.second < now; });
        inner_->poll(now, events);
    }

    void send(Peer peer, std::string_view bytes, Delivery delivery) override {
        Nanoseconds due = now_ + draw_delay();
        if (delivery == Delivery::reliable) {
            while (is_lost()) {
                due += 2 * faults_.delay + 20ms;
            }
            due = in_order(peer, due);
        } else if (is_lost()) {
            return;
        }
        held_.emplace(due, Held{peer, std::string(bytes), delivery});
    }

    void close(Peer peer) override {
        held_.emplace(in_order(peer, now_), Held{.peer = peer, .closes = true});
    }

    void flush() override {
        release_until(now_);
        inner_->flush();
    }

private:
    struct Held {
        Peer peer = server;
        std::string bytes{};
        Delivery delivery = Delivery::reliable;
        bool closes = false;
    };

    bool is_lost() { return static_cast<double>(random_.fraction()) < faults_.loss; }

    Nanoseconds draw_delay() {
        const auto part = static_cast<double>(random_.between(-1.0F, 1.0F));
        return faults_.delay + std::chrono::round<Nanoseconds>(faults_.jitter * part);
    }

    Nanoseconds in_order(Peer peer, Nanoseconds due) {
        Nanoseconds& last = last_reliable_.try_emplace(peer, due).first->second;
        last = std::max({last, due, now_});
        return last;
    }

    void release_until(Nanoseconds time) {
        while (!held_.empty() && held_.begin()->first <= time) {
            const Held held = std::move(held_.extract(held_.begin()).mapped());
            held.closes ? inner_->close(held.peer) : inner_->send(held.peer, held.bytes, held.delivery);
        }
    }

    std::unique_ptr<Transport> inner_;
    Faults faults_;
    Random random_;
    Nanoseconds now_{};
    std::multimap<Nanoseconds, Held> held_;
    std::map<Peer, Nanoseconds> last_reliable_;
};

}  // namespace

Faults Faults::parse(std::string_view text) {
    Faults faults;
    for (std::string_view rest = detail::trim(text); !rest.empty();) {
        const std::string_view part = detail::take_until(rest, ",");
        std::string_view value = part;
        const std::string name = detail::to_lower(detail::trim(detail::take_until(value, "=")));
        value = detail::trim(value);
        double number = -1.0;
        const auto [end, problem] = detail::read_number(value, number);
        const bool known = name == "delay" || name == "jitter" || name == "loss";
        const bool in_range = number >= 0.0 && number <= (name == "loss" ? 90.0 : 2000.0);
        if (!known || problem != std::errc() || end != value.data() + value.size() || !in_range) {
            throw Error(ErrorCode::invalid_argument,
                        fmt::format(R"("{}" is no fault: give such as delay=150,jitter=30,loss=10, in )"
                                    "milliseconds up to 2000 and in percent up to 90",
                                    plain_text(part, 40)));
        }
        if (name == "loss") {
            faults.loss = number / 100.0;
        } else {
            (name == "delay" ? faults.delay : faults.jitter) = std::chrono::round<Nanoseconds>(number * 1ms);
        }
    }
    return faults;
}

std::unique_ptr<Transport> with_faults(std::unique_ptr<Transport> inner, const Faults& faults,
                                       std::uint64_t seed) {
    if (faults == Faults()) {
        return inner;
    }
    return std::make_unique<FaultyTransport>(std::move(inner), faults, seed);
}

}  // namespace tethys::net
