#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <tethys/core/archive.hpp>

namespace tethys::detail {

/// The copies that one snapshot is made of, in the order in which their fields were named. Once it has been
/// cleared, its memory serves the next.
class SnapshotStorage {
public:
    struct Entry {
        /// Null for plain bytes.
        const Kind* kind;
        /// Of objects, or of bytes.
        std::size_t count;
        /// A few bytes lie here, and all else in a chunk.
        union {
            void* place;
            std::uint64_t bytes;
        };
    };

    SnapshotStorage() = default;
    SnapshotStorage(const SnapshotStorage&) = delete;
    SnapshotStorage& operator=(const SnapshotStorage&) = delete;
    ~SnapshotStorage() { clear(); }

    std::vector<Entry> entries;

    void* allocate(std::size_t size, std::size_t alignment);
    /// Destroys the copies, with no event.
    void clear();

private:
    struct Chunk {
        std::unique_ptr<std::byte[]> bytes;  // NOLINT(modernize-avoid-c-arrays): a vector would fill them
        std::size_t size;
    };

    std::vector<Chunk> chunks_;
    std::size_t chunk_ = 0;
    std::size_t used_ = 0;
};

/// Copies each field into a storage.
class Capturer final : public Walk {
public:
    explicit Capturer(SnapshotStorage& storage) : Walk(Purpose::capture), storage_(storage) {}

    void copy_bytes(void* bytes, std::size_t size) override;
    void copy_objects(void* objects, std::size_t count, const Kind& kind) override;
    bool open_part(bool present, std::size_t& mark) override;
    void close_part(std::size_t mark) override;

private:
    SnapshotStorage& storage_;
};

/// Sets each field from a storage. It throws if they are not the fields that were captured.
class Restorer final : public Walk {
public:
    explicit Restorer(const SnapshotStorage& storage) : Walk(Purpose::restore), entries_(storage.entries) {}

    void copy_bytes(void* bytes, std::size_t size) override;
    void copy_objects(void* objects, std::size_t count, const Kind& kind) override;
    bool open_part(bool present, std::size_t& mark) override;
    void close_part(std::size_t mark) override;
    void afterwards(void (*action)(void*), void* argument) override {
        actions_.emplace_back(action, argument);
    }

    void enter(std::string_view name) override { last_group_ = name; }

    /// Does what has been left for afterwards.
    void finish();

private:
    const SnapshotStorage::Entry& take(const Kind* kind, std::size_t count);

    [[noreturn]] void throw_other_fields() const;

    /// The part or the object whose fields were last named.
    std::string last_group_;
    const std::vector<SnapshotStorage::Entry>& entries_;
    std::size_t next_ = 0;
    std::vector<std::pair<void (*)(void*), void*>> actions_;
};

}  // namespace tethys::detail
