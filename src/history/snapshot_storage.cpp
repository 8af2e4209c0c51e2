#include "history/snapshot_storage.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/thread_modes.hpp"

namespace tethys::detail {

namespace {

/// Marks an entry that begins a part. Its `bytes` are the index of the entry after the part, or zero if the
/// part was missing.
constexpr Kind part_mark{0, 1, nullptr, nullptr, [](void*, std::size_t) {}};
/// Marks one whose `bytes` are an index among the paged.
constexpr Kind paged_mark{1, 1, nullptr, nullptr, [](void*, std::size_t) {}};

constexpr std::size_t page_size = SnapshotStorage::Paged::page_size;

}  // namespace

void* SnapshotStorage::allocate(std::size_t size, std::size_t alignment) {
    constexpr std::size_t smallest_chunk = 8192;
    for (;; ++chunk_, used_ = 0) {
        if (chunk_ == chunks_.size()) {
            const std::size_t grown =
                chunks_.empty() ? smallest_chunk : chunks_.back().size + chunks_.back().size / 2;
            const std::size_t room = std::max(size + alignment, grown);
            // NOLINTNEXTLINE(modernize-avoid-c-arrays)
            chunks_.push_back({std::make_unique_for_overwrite<std::byte[]>(room), room});
        }
        void* place = chunks_[chunk_].bytes.get() + used_;
        if (std::size_t left = chunks_[chunk_].size - used_; std::align(alignment, size, place, left)) {
            used_ = chunks_[chunk_].size - left + size;
            return place;
        }
    }
}

std::size_t SnapshotStorage::bytes() const {
    std::size_t all = entries.capacity() * sizeof(Entry);
    std::ranges::for_each(chunks_, [&](const Chunk& chunk) { all += chunk.size; });
    std::ranges::for_each(paged, [&](const Paged& one) {
        all += one.own_pages * (page_size + 32) + one.pages.size() * sizeof one.pages[0];
    });
    return all;
}

void SnapshotStorage::clear() {
    const Silence silence;
    for (const Entry& entry : entries) {
        if (entry.kind != nullptr) {
            entry.kind->destroy(entry.place, entry.count);
        }
    }
    entries.clear();
    paged.clear();
    chunk_ = used_ = 0;
}

void Capturer::copy_pages(const std::byte* bytes, std::size_t size) {
    using Paged = SnapshotStorage::Paged;
    const auto old = std::ranges::find(earlier_->paged, bytes, &Paged::source);
    storage_.entries.push_back({&paged_mark, size, {}});
    storage_.entries.back().bytes = storage_.paged.size();
    Paged& own = storage_.paged.emplace_back(Paged{bytes});
    own.pages.reserve(size / page_size + 1);
    for (std::size_t start = 0; start < size; start += page_size) {
        const std::size_t length = std::min(page_size, size - start);
        const std::size_t index = own.pages.size();
        if (old != earlier_->paged.end() && index < old->pages.size() &&
            std::memcmp(old->pages[index]->data(), bytes + start, length) == 0) {
            own.pages.push_back(old->pages[index]);
        } else {
            std::memcpy(own.pages.emplace_back(std::make_shared_for_overwrite<Paged::Page>())->data(),
                        bytes + start, length);
            ++own.own_pages;
        }
    }
}

void Capturer::copy_bytes(void* bytes, std::size_t size) {
    if (earlier_ != nullptr && size >= 4 * page_size) {
        copy_pages(static_cast<const std::byte*>(bytes), size);
        return;
    }
    SnapshotStorage::Entry& entry = storage_.entries.emplace_back();
    entry.count = size;
    if (size > sizeof entry.bytes) {
        entry.place = std::memcpy(storage_.allocate(size, alignof(std::max_align_t)), bytes, size);
    } else if (size > 0) {
        std::memcpy(&entry.bytes, bytes, size);
    }
}

void Capturer::copy_objects(void* objects, std::size_t count, const Kind& kind) {
    void* const place = storage_.allocate(count * kind.size, kind.alignment);
    kind.construct(place, objects, count);
    storage_.entries.push_back({&kind, count, {place}});
}

bool Capturer::open_part(bool present, std::size_t& mark) {
    mark = storage_.entries.size();
    storage_.entries.push_back({&part_mark, 0, {}});
    storage_.entries.back().bytes = present ? 1 : 0;
    return present;
}

void Capturer::close_part(std::size_t mark) {
    std::uint64_t& end = storage_.entries[mark].bytes;
    end = end == 0 ? 0 : storage_.entries.size();
}

void Restorer::throw_other_fields() const {
    throw Error(
        ErrorCode::invalid_state,
        fmt::format(
            "the transfer of \"{}\" has named other fields than when the snapshot was taken, and the "
            "game is half restored; whether it names one may depend only on those that it has named before",
            last_group_));
}

const SnapshotStorage::Entry& Restorer::take_entry(const Kind* kind, std::size_t count) {
    if (next_ == entries_.size() || entries_[next_].kind != kind || entries_[next_].count != count) {
        throw_other_fields();
    }
    return entries_[next_++];
}

void Restorer::copy_bytes(void* bytes, std::size_t size) {
    if (next_ < entries_.size() && entries_[next_].kind == &paged_mark) {
        const SnapshotStorage::Paged& paged =
            paged_[static_cast<std::size_t>(take_entry(&paged_mark, size).bytes)];
        for (std::size_t start = 0; start < size; start += page_size) {
            std::memcpy(static_cast<std::byte*>(bytes) + start, paged.pages[start / page_size]->data(),
                        std::min(page_size, size - start));
        }
    } else if (const SnapshotStorage::Entry& entry = take_entry(nullptr, size); size > 0) {
        std::memcpy(bytes, size > sizeof entry.bytes ? entry.place : &entry.bytes, size);
    }
}

void Restorer::copy_objects(void* objects, std::size_t count, const Kind& kind) {
    kind.assign(objects, take_entry(&kind, count).place, count);
}

bool Restorer::open_part(bool present, std::size_t& mark) {
    const auto end = static_cast<std::size_t>(take_entry(&part_mark, 0).bytes);
    mark = end == 0 ? next_ : end;
    next_ = present ? next_ : mark;
    return present && end != 0;
}

void Restorer::close_part(std::size_t mark) {
    if (next_ != mark) {
        throw_other_fields();
    }
}

void Restorer::finish() {
    for (const auto& [action, argument] : actions_) {
        action(argument);
    }
    close_part(entries_.size());
}

}  // namespace tethys::detail
