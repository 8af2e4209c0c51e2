#include "net/desktop/websocket.hpp"

#include <cstring>
#include <new>

#include <fmt/core.h>
#include <wslay/wslay.h>

#include "net/desktop/handshake.hpp"

namespace tethys::net {

WebSocket::WebSocket(Peer peer, const std::optional<Address>& server_address) : peer_(peer) {
    if (server_address) {
        key_ = random_handshake_key();
        address_ = server_address->to_text();
        outgoing = handshake_request(*server_address, key_);
    }
}

WebSocket::~WebSocket() { wslay_event_context_free(frames_); }

void WebSocket::shake_hands(std::vector<Event>& events) {
    const std::size_t end = incoming.find(end_of_head);
    closed_ = std::min(end, incoming.size()) > max_head_bytes;
    if (end == std::string::npos || closed_) {
        return;
    }
    const std::string head = incoming.substr(0, end);
    incoming.erase(0, end + end_of_head.size());
    HandshakeReply reply;
    if (key_.empty()) {
        reply = reply_to_handshake(head);
        outgoing += reply.head;
        closed_ = !reply.agreed;
    } else if (const std::string refusal = refusal_in(head, key_); !refusal.empty()) {
        events.push_back(
            {Event::Kind::failed, peer_, fmt::format("{} is no relay: it answers {}", address_, refusal)});
        closed_ = true;
    }
    if (!closed_) {
        open();
        events.push_back({Event::Kind::arrived, peer_, reply.forwarded_for});
    }
}

void WebSocket::open() {
    masks_ = Random(random_token());
    using Context = wslay_event_context_ptr;
    wslay_event_callbacks calls{};
    calls.recv_callback = [](Context context, std::uint8_t* to, std::size_t size, int,
                             void* self) -> ssize_t {
        std::string_view& unread = static_cast<WebSocket*>(self)->unread_;
        if (unread.empty()) {
            wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
            return -1;
        }
        const std::size_t count = unread.copy(reinterpret_cast<char*>(to), size);
        unread.remove_prefix(count);
        return static_cast<ssize_t>(count);
    };
    calls.send_callback = [](Context, const std::uint8_t* bytes, std::size_t size, int, void* self) {
        static_cast<WebSocket*>(self)->outgoing.append(reinterpret_cast<const char*>(bytes), size);
        return static_cast<ssize_t>(size);
    };
    calls.genmask_callback = [](Context, std::uint8_t* mask, std::size_t size, void* self) {
        const std::uint64_t bits = static_cast<WebSocket*>(self)->masks_.bits();
        std::memcpy(mask, &bits, std::min(size, sizeof bits));
        return 0;
    };
    calls.on_frame_recv_start_callback = [](Context context, const wslay_event_on_frame_recv_start_arg* frame,
                                            void* erased) {
        constexpr int most_fragments = 64;
        WebSocket& self = *static_cast<WebSocket*>(erased);
        ++self.frames_read_;
        if (!wslay_is_ctrl_frame(frame->opcode)) {
            self.fragments_ = frame->opcode == WSLAY_CONTINUATION_FRAME ? self.fragments_ + 1 : 1;
        }
        if (self.fragments_ > most_fragments) {
            wslay_event_shutdown_read(context);
        }
    };
    calls.on_msg_recv_callback = [](Context, const wslay_event_on_msg_recv_arg* message, void* erased) {
        const WebSocket& self = *static_cast<WebSocket*>(erased);
        if (message->opcode == WSLAY_BINARY_FRAME || message->opcode == WSLAY_TEXT_FRAME) {
            const auto* const bytes = reinterpret_cast<const char*>(message->msg);
            self.events_->push_back({Event::Kind::message, self.peer_, {bytes, bytes + message->msg_length}});
        }
    };
    const auto make = key_.empty() ? wslay_event_context_server_init : wslay_event_context_client_init;
    if (make(&frames_, &calls, this) != 0) {
        throw std::bad_alloc();
    }
    wslay_event_config_set_max_recv_msg_length(frames_, max_message_bytes);
}

void WebSocket::read(Nanoseconds now, std::vector<Event>& events) {
    if (!closed_ && !has_opened()) {
        shake_hands(events);
    }
    if (!closed_ && has_opened()) {
        unread_ = incoming;
        events_ = &events;
        const bool failed = wslay_event_recv(frames_) != 0 || wslay_event_want_read(frames_) == 0;
        // It has queued its answers to pings, and to a close.
        wslay_event_send(frames_);
        if (failed || (key_.empty() && !frame_limit_.spend(now, std::exchange(frames_read_, 0)))) {
            close();
        }
    }
    if (closed_ || has_opened()) {
        incoming.clear();
    }
}

void WebSocket::queue(std::uint8_t opcode, std::string_view bytes) {
    const wslay_event_msg message{opcode, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    if (!closed_ && has_opened() && wslay_event_queue_msg(frames_, &message) == 0) {
        wslay_event_send(frames_);
    }
}

void WebSocket::send(std::string_view bytes) { queue(WSLAY_BINARY_FRAME, bytes); }
void WebSocket::ping() { queue(WSLAY_PING, "?"); }

void WebSocket::close() {
    if (!std::exchange(closed_, true) && has_opened()) {
        wslay_event_queue_close(frames_, WSLAY_CODE_NORMAL_CLOSURE, nullptr, 0);
        wslay_event_send(frames_);
    }
}

}  // namespace tethys::net
