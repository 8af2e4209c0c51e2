#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <tethys/core/archive.hpp>
#include <tethys/history/snapshot.hpp>

#include "history/comparison.hpp"

namespace tethys::detail {

class SnapshotStorage;

/// State that a higher module owns. It is in snapshots from `History::include` on, for as long as it lasts.
struct StatePart {
    std::string name;
    std::function<void(Archive&)> transfer;
    /// Which saves have it too. One that is in those of objects is also shown the pass `prepare`.
    enum class InSaves : std::uint8_t { none, whole, with_objects } in_saves = InSaves::none;
    /// After a load of the whole game, with the version that the game had.
    std::function<void(int)> on_load{};
    /// A restore of an older snapshot ends this.
    bool included = false;
};

/// How much a snapshot has.
enum class Extent : std::uint8_t {
    game,
    /// That, and what lies around it: the devices, the settings and the like.
    exact,
};

/// Takes, restores, hashes and compares the states of one game. None of it may be called inside a cycle but
/// `hash`.
class History {
public:
    History() = default;
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History() { close(); }

    /// It names all that is not a part, and must be there before the first walk.
    std::function<void(Archive&)> transfer_engine;

    void include(const std::shared_ptr<StatePart>& part);

    std::vector<std::shared_ptr<StatePart>> parts() const;

    /// One that is this game's, and is yet to be filled.
    Snapshot reserve();
    void fill(const Snapshot& snapshot, Extent extent);
    Snapshot take(Extent extent);
    /// An exact one that is to be kept long. It shares with `earlier`, which may be empty, what has not
    /// changed.
    Snapshot take_beside(const Snapshot& earlier);

    /// Throws unless it is this game's.
    void check(const Snapshot& snapshot) const;
    /// Raises no event.
    void restore(const Snapshot& snapshot);

    std::uint64_t hash();
    /// `snapshot` has the first value, and the game as it is the second. The game is restored twice for that.
    std::optional<Difference> compare_with(const Snapshot& snapshot);

    /// This game has the first value.
    std::optional<Difference> compare_with(History& other);

    /// For comparing with another machine: a digest of each field in turn, and one of those by its index.
    std::vector<std::uint32_t> digest_fields();
    std::optional<Difference> describe_field(std::size_t index);

    /// Empties every snapshot, as what they keep may point to the engine.
    void close();

    /// For a snapshot that is going.
    void forget(SnapshotState& snapshot);

private:
    void walk(Walk& walk);

    std::vector<std::weak_ptr<StatePart>> parts_;
    /// Those that there are, and the memory of the last that have gone.
    std::set<SnapshotState*> snapshots_;
    std::vector<std::shared_ptr<SnapshotStorage>> spare_;
};

/// Roughly. Zero for one that is empty.
std::size_t bytes_of(const Snapshot& snapshot);

struct SnapshotState {
    explicit SnapshotState(History& owner) : history(&owner) {}
    SnapshotState(const SnapshotState&) = delete;
    SnapshotState& operator=(const SnapshotState&) = delete;
    ~SnapshotState();

    /// Null once that is closed.
    History* history;
    /// Null until it is filled.
    std::shared_ptr<SnapshotStorage> storage;
    Extent extent = Extent::game;
};

}  // namespace tethys::detail
