#include <fmt/core.h>

#include "net/address.hpp"
#include "net/relay.hpp"

namespace tethys::net {
namespace {

class RelayClient final : public Transport {
public:
    RelayClient(std::unique_ptr<Transport> connection, Entry entry, std::string address)
        : connection_(std::move(connection)), entry_(std::move(entry)), address_(std::move(address)) {}

    void poll(Nanoseconds now, std::vector<Event>& events) override {
        from_relay_.clear();
        connection_->poll(now, from_relay_);
        for (Event& event : from_relay_) {
            if (event.kind == Event::Kind::arrived) {
                send_to(*connection_, server, entry_);
            } else if (event.kind == Event::Kind::message) {
                events.push_back(translate(event.text));
            } else if (event.kind == Event::Kind::left && entry_.hosts) {
                events.push_back(failure(admitted_ ? "the connection is lost" : "there is no answer"));
            } else {
                events.push_back(std::move(event));
            }
        }
    }

    void send(Peer peer, std::string_view bytes, Delivery /*delivery*/) override {
        if (admitted_) {
            send_to(*connection_, server, Parcel{peer, std::string(bytes)});
        }
    }

    void close(Peer peer) override {
        if (entry_.hosts) {
            send_to(*connection_, server, Departure{peer});
        } else {
            connection_->close(server);
        }
    }

    void flush() override { connection_->flush(); }

private:
    Event failure(std::string_view reason) const {
        return {Event::Kind::failed, server, fmt::format("{}: {}", address_, plain_text(reason, 200))};
    }

    Event translate(std::string_view bytes) {
        try {
            return std::visit([this](auto&& message) { return this->event_of(message); },
                              decode_for_relay(bytes));
        } catch (const detail::ByteReader::Failure&) {
            return event_of(Entry());
        }
    }

    Event event_of(const Entry& /*of a client*/) const { return failure("it is no relay of this release"); }
    Event event_of(const Dismissal& dismissal) const { return failure(dismissal.reason); }
    static Event event_of(const Arrival& arrival) { return {Event::Kind::arrived, arrival.guest}; }
    static Event event_of(const Departure& departure) { return {Event::Kind::left, departure.guest}; }
    static Event event_of(Parcel& parcel) {
        return {Event::Kind::message, parcel.guest, std::move(parcel.bytes)};
    }

    Event event_of(const Admission& /*admission*/) {
        admitted_ = true;
        return {entry_.hosts ? Event::Kind::listening : Event::Kind::arrived, server, address_};
    }

    std::unique_ptr<Transport> connection_;
    Entry entry_;
    std::string address_;
    bool admitted_ = false;
    std::vector<Event> from_relay_;
};

}  // namespace

std::unique_ptr<Transport> through_relay(std::unique_ptr<Transport> connection, Entry entry,
                                         std::string address) {
    return std::make_unique<RelayClient>(std::move(connection), std::move(entry), std::move(address));
}

}  // namespace tethys::net
