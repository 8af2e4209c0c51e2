#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace tethys {
class Archive;
}

namespace tethys::detail {

/// Memory for a library whose state is a web of pointers. A snapshot copies its blocks, and keeps those that
/// are freed meanwhile, so that a restore finds each at its old address.
class Arena {
public:
    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena() = default;

    /// Null if there is no memory.
    void* allocate(std::size_t size);
    static void deallocate(void* block);

    /// Frees them all.
    void clear() { blocks_ = {}; }

    /// Bytes hold addresses, so none is hashed.
    void transfer(Archive& archive);

private:
    /// It comes before each block.
    struct alignas(std::max_align_t) Header {
        Arena* arena;
        std::size_t index;
    };

    struct Block {
        std::shared_ptr<Header> memory;
        std::size_t size = 0;
    };

    std::vector<Block> blocks_;
};

}  // namespace tethys::detail
