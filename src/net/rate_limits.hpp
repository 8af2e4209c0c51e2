#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include <tethys/core/time.hpp>

namespace tethys::net {

/// Allows a steady rate of something, and a burst above it.
class TokenBucket {
public:
    TokenBucket(double per_second, double burst) : per_second_(per_second), burst_(burst), tokens_(burst) {}

    /// False if there was less than that. It then owes the rest, up to a burst.
    bool spend(Nanoseconds now, std::size_t amount) {
        tokens_ = std::max(tokens_at(now) - static_cast<double>(amount), -burst_);
        counted_ = now;
        return tokens_ >= 0.0;
    }

    bool has_any(Nanoseconds now) const { return tokens_at(now) >= 1.0; }
    bool is_full(Nanoseconds now) const { return tokens_at(now) >= burst_; }

private:
    double tokens_at(Nanoseconds now) const {
        return counted_ ? std::min(tokens_ + per_second_ * Seconds(now - *counted_).count(), burst_)
                        : tokens_;
    }

    double per_second_;
    double burst_;
    double tokens_;
    std::optional<Nanoseconds> counted_;
};

/// What one connection may send.
struct FloodLimit {
    TokenBucket messages;
    TokenBucket bytes;

    bool allows(Nanoseconds now, std::size_t size) {
        return messages.spend(now, 1) && bytes.spend(now, size);
    }
};

/// What a host, and a relay, take from one guest.
inline constexpr std::size_t max_guest_message_bytes = std::size_t{8} << 10U;
inline FloodLimit guests_flood_limit() { return {{250.0, 2500.0}, {128e3, 512e3}}; }

/// Slows down whoever guesses at codes. They wait their turn, as honest players may share the address.
class GuessLimit {
public:
    bool may_try(const std::string& address, Nanoseconds now) const {
        const auto found = wrong_.find(address);
        return found == wrong_.end() ? wrong_.size() < most_addresses : found->second.has_any(now);
    }

    void note_wrong(const std::string& address, Nanoseconds now) {
        wrong_.try_emplace(address, 4.0, 8.0).first->second.spend(now, 1);
    }

    void forget_the_quiet(Nanoseconds now) {
        std::erase_if(wrong_, [now](const auto& entry) { return entry.second.is_full(now); });
    }

private:
    static constexpr std::size_t most_addresses = 4096;

    std::map<std::string, TokenBucket> wrong_;
};

}  // namespace tethys::net
