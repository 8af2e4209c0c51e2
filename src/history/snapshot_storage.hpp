#pragma once

#include <array>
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

    /// Many bytes, in pages that an earlier snapshot may have too.
    struct Paged {
        static constexpr std::size_t page_size = 2048;
        using Page = std::array<std::byte, page_size>;

        /// Where they were copied from.
        const void* source;
        std::vector<std::shared_ptr<Page>> pages{};
        std::size_t own_pages = 0;
    };

    std::vector<Entry> entries;
    std::vector<Paged> paged;

    void* allocate(std::size_t size, std::size_t alignment);
    /// Without what the copies of objects hold outside themselves.
    std::size_t bytes() const;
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
    /// With `earlier`, it copies only those pages of a large block that have changed since that.
    Capturer(SnapshotStorage& storage, const SnapshotStorage* earlier)
        : Walk(Purpose::capture), storage_(storage), earlier_(earlier) {}

    void copy_bytes(void* bytes, std::size_t size) override;
    void copy_objects(void* objects, std::size_t count, const Kind& kind) override;
    bool open_part(bool present, std::size_t& mark) override;
    void close_part(std::size_t mark) override;

private:
    void copy_pages(const std::byte* bytes, std::size_t size);

    SnapshotStorage& storage_;
    const SnapshotStorage* earlier_;
};

/// Sets each field from a storage. It throws if they are not the fields that were captured.
class Restorer final : public Walk {
public:
    explicit Restorer(const SnapshotStorage& storage)
        : Walk(Purpose::restore), entries_(storage.entries), paged_(storage.paged) {}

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
    const SnapshotStorage::Entry& take_entry(const Kind* kind, std::size_t count);

    [[noreturn]] void throw_other_fields() const;

    /// The part or the object whose fields were last named.
    std::string last_group_;
    const std::vector<SnapshotStorage::Entry>& entries_;
    const std::vector<SnapshotStorage::Paged>& paged_;
    std::size_t next_ = 0;
    std::vector<std::pair<void (*)(void*), void*>> actions_;
};

}  // namespace tethys::detail
