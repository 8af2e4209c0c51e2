#include "history/history.hpp"

#include <tethys/core/error.hpp>

#include "core/thread_modes.hpp"
#include "core/transfer.hpp"
#include "history/snapshot_storage.hpp"

namespace tethys::detail {

SnapshotState::~SnapshotState() {
    if (history) {
        history->forget(*this);
    }
}

std::size_t bytes_of(const Snapshot& snapshot) {
    return snapshot && inside_of(snapshot)->storage ? inside_of(snapshot)->storage->bytes() : 0;
}

void History::include(const std::shared_ptr<StatePart>& part) {
    std::erase_if(parts_, [](const auto& old) { return old.expired(); });
    parts_.push_back(part);
    part->included = true;
}

std::vector<std::shared_ptr<StatePart>> History::parts() const {
    std::vector<std::shared_ptr<StatePart>> all;
    std::ranges::transform(parts_, std::back_inserter(all), &std::weak_ptr<StatePart>::lock);
    std::erase(all, nullptr);
    return all;
}

void History::walk(Walk& walk) {
    Archive archive(walk);
    for (const std::weak_ptr<StatePart>& weak : parts_) {
        if (const auto part = weak.lock(); part && archive.restoring()) {
            part->included = false;
        }
    }
    archive.keep(parts_);
    // By index, as a part may end another.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const std::shared_ptr<StatePart> part = parts_[index].lock();
        transfer_if(archive, part != nullptr, [&] {
            const FieldGroup group(archive, part->name);
            part->included = true;
            part->transfer(archive);
        });
    }
    transfer_engine(archive);
    transfer_shared(archive, "scenes");
}

Snapshot History::reserve() {
    Snapshot snapshot;
    inside_of(snapshot) = std::make_shared<SnapshotState>(*this);
    snapshots_.insert(inside_of(snapshot).get());
    return snapshot;
}

void History::fill(const Snapshot& snapshot, Extent extent) {
    std::shared_ptr<SnapshotStorage> storage =
        spare_.empty() ? std::make_shared<SnapshotStorage>() : std::move(spare_.back());
    spare_.resize(std::max<std::size_t>(spare_.size(), 1) - 1);
    Capturer capturer(*storage, nullptr);
    capturer.exact = extent == Extent::exact;
    walk(capturer);
    inside_of(snapshot)->storage = std::move(storage);
    inside_of(snapshot)->extent = extent;
}

Snapshot History::take(Extent extent) {
    Snapshot snapshot = reserve();
    fill(snapshot, extent);
    return snapshot;
}

Snapshot History::take_beside(const Snapshot& earlier) {
    const SnapshotStorage none;
    auto storage = std::make_shared<SnapshotStorage>();
    Capturer capturer(*storage,
                      earlier && inside_of(earlier)->storage ? inside_of(earlier)->storage.get() : &none);
    capturer.exact = true;
    walk(capturer);
    Snapshot snapshot = reserve();
    inside_of(snapshot)->storage = std::move(storage);
    inside_of(snapshot)->extent = Extent::exact;
    return snapshot;
}

void History::forget(SnapshotState& snapshot) {
    constexpr std::size_t most_spare = 2;
    snapshots_.erase(&snapshot);
    if (const std::shared_ptr<SnapshotStorage> storage = std::move(snapshot.storage)) {
        storage->clear();
        if (spare_.size() < most_spare) {
            spare_.push_back(storage);
        }
    }
}

void History::check(const Snapshot& snapshot) const {
    if (!snapshot) {
        throw Error(ErrorCode::invalid_argument, "this snapshot is empty: get one from Engine::snapshot");
    }
    if (inside_of(snapshot)->history != this) {
        throw Error(
            ErrorCode::invalid_argument,
            "this snapshot is of another engine, or of one that has ended; only a save can be carried over");
    }
}

void History::restore(const Snapshot& snapshot) {
    check(snapshot);
    // A copy, as the game may have kept the snapshot in a field that is restored.
    const std::shared_ptr<SnapshotState> state = inside_of(snapshot);
    if (!state->storage) {
        throw Error(ErrorCode::invalid_state,
                    "this snapshot was never taken, as its cycle or the taking failed");
    }
    const Silence silence;
    Restorer restorer(*state->storage);
    restorer.exact = state->extent == Extent::exact;
    walk(restorer);
    restorer.finish();
}

std::uint64_t History::hash() {
    Hasher hasher;
    walk(hasher);
    return hasher.hash.value();
}

std::optional<Difference> History::compare_with(const Snapshot& snapshot) {
    const Snapshot present = take(Extent::exact);
    restore(snapshot);
    Listing listing;
    walk(listing);
    restore(present);
    Comparison comparison(listing);
    walk(comparison);
    return comparison.result();
}

std::optional<Difference> History::compare_with(History& other) {
    Listing listing;
    walk(listing);
    Comparison comparison(listing);
    other.walk(comparison);
    return comparison.result();
}

std::vector<std::uint32_t> History::digest_fields() {
    Listing listing;
    walk(listing);
    std::vector<std::uint32_t> digests;
    digests.reserve(listing.values.size());
    for (std::size_t index = 0; index < listing.values.size(); ++index) {
        Hasher hasher;
        hasher.read({}, listing.at(index));
        digests.push_back(static_cast<std::uint32_t>(hasher.hash.value()));
    }
    return digests;
}

/// It is where the state departs from its own listing, if that is cut off there.
std::optional<Difference> History::describe_field(std::size_t index) {
    Listing listing;
    walk(listing);
    listing.values.resize(std::min(index, listing.values.size()));
    Comparison comparison(listing);
    walk(comparison);
    return comparison.result();
}

void History::close() {
    // One at a time, as a snapshot may keep another.
    while (!snapshots_.empty()) {
        SnapshotState& snapshot = *snapshots_.extract(snapshots_.begin()).value();
        snapshot.history = nullptr;
        std::exchange(snapshot.storage, nullptr);
    }
    spare_.clear();
}

}  // namespace tethys::detail
