#include "net/field_search.hpp"

#include <algorithm>

#include <tethys/core/state_hash.hpp>

namespace tethys::net {

std::uint32_t digest_of(std::span<const std::uint32_t> values) {
    StateHash hash;
    for (const std::uint32_t value : values) {
        hash.add(value);
    }
    return static_cast<std::uint32_t>(hash.value());
}

Probe FieldSearch::probe(std::uint32_t first, std::uint32_t block) const {
    Probe made{step_, first, block};
    std::span<const std::uint32_t> rest =
        std::span(fields_).subspan(std::min<std::size_t>(first, fields_.size()));
    while (!rest.empty() && made.digests.size() < max_digests) {
        const std::size_t count = std::min<std::size_t>(block, rest.size());
        made.digests.push_back(digest_of(rest.first(count)));
        rest = rest.subspan(count);
    }
    return made;
}

Probe FieldSearch::begin() const {
    std::uint32_t block = 1;
    // With room to spare, as the other state may have more fields.
    while (std::uint64_t{block} * max_digests <= fields_.size()) {
        block *= max_digests;
    }
    return probe(0, block);
}

std::variant<Probe, Finding> FieldSearch::answer(const Probe& theirs) const {
    const Probe own = probe(theirs.first, theirs.block);
    if (own.digests == theirs.digests) {
        return Finding{step_};
    }
    const auto alike = std::ranges::mismatch(own.digests, theirs.digests).in1 - own.digests.begin();
    const std::uint32_t first = theirs.first + static_cast<std::uint32_t>(alike) * theirs.block;
    if (theirs.block == 1) {
        return Finding{step_, first};
    }
    return probe(first, static_cast<std::uint32_t>(theirs.block / max_digests));
}

}  // namespace tethys::net
