#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>

#include "host/desktop/crashes.hpp"
#include "host/failure_report.hpp"

namespace tethys::detail {

/// Bytes that one thread adds to, and that any may read at any moment.
class KeptReplay {
public:
    void add(std::string_view bytes) {
        while (!bytes.empty() && !is_full()) {
            const std::size_t size = size_.load(std::memory_order_relaxed);
            std::unique_ptr<Piece>& piece = pieces_.at(size / piece_size);
            if (!piece) {
                piece = std::make_unique<Piece>();
            }
            const std::size_t count =
                bytes.copy(&piece->at(size % piece_size), piece_size - size % piece_size);
            bytes.remove_prefix(count);
            size_.store(size + count, std::memory_order_release);
        }
    }

    bool is_empty() const { return size_ == 0; }
    bool is_full() const { return size_ == FailureReport::max_replay_bytes; }

    bool write(const char* path) const {
        const int file = create_plainly(path);
        bool written = file >= 0;
        for (std::size_t size = size_, done = 0; done < size && written; done += piece_size) {
            written = write_plainly(
                file, {pieces_.at(done / piece_size)->data(), std::min(piece_size, size - done)});
        }
        close_plainly(file);
        return written;
    }

private:
    static constexpr std::size_t piece_size = 65536;
    using Piece = std::array<char, piece_size>;

    std::array<std::unique_ptr<Piece>, FailureReport::max_replay_bytes / piece_size> pieces_;
    std::atomic<std::size_t> size_ = 0;
};

}  // namespace tethys::detail
