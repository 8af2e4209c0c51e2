#include "physics/rigid/level_mirror.hpp"

#include "core/sorting.hpp"

namespace tethys::detail {

namespace {

double side_of_chunk(int size) { return 64.0 * static_cast<double>(std::uint64_t{1} << (2 * size)); }

ChunkRange chunks_in(const Bounds& area, int size) {
    const auto chunk_at = [side = side_of_chunk(size)](double place) {
        return static_cast<int>(std::floor(std::max(-1e9, std::min(1e9, place / side))));
    };
    return {size, chunk_at(area.low.x), chunk_at(area.low.y), chunk_at(area.high.x), chunk_at(area.high.y)};
}

}  // namespace

void LevelMirror::start_anew(const b2FixtureDef& material) {
    for (const auto& [key, piece] : state_->pieces) {
        box2d_.destroy(*piece.body);
    }
    forget();
    state_.edit().material = material;
    state_.edit().material.isSensor = false;
}

void LevelMirror::note_change(const Bounds* area) {
    const auto& chunks = state_->chunks;
    for (int size = 0; state_->sizes >> size != 0; ++size) {
        const ChunkRange range =
            chunks_in(area ? area->grown({1.0, 1.0}) : Bounds{{-1e30, -1e30}, {1e30, 1e30}}, size);
        for (auto next = chunks.lower_bound({size, range.top, range.left});
             next != chunks.end() && next->first <= ChunkKey{size, range.bottom, range.right};) {
            const auto [same, row, column] = next->first;
            if (column >= range.left && column <= range.right) {
                changed_.push_back((next++)->first);
            } else {
                next = chunks.lower_bound({size, column < range.left ? row : row + 1, range.left});
            }
        }
    }
}

void LevelMirror::catch_up(bool sweeps) {
    // In one order, whichever others have been noted without need.
    sort_compactly(changed_);
    changed_.erase(std::ranges::unique(changed_).begin(), changed_.end());
    for (const ChunkKey& key : changed_) {
        fill(key, state_.edit().chunks.at(key), true);
    }
    changed_.clear();
    sweeping_ = sweeps && !state_->chunks.empty();
    if (sweeping_) {
        for (auto& [key, chunk] : state_.edit().chunks) {
            chunk.used = false;
        }
    }
}

void LevelMirror::cover(const Bounds& area, ChunkRange& covered) {
    int size = 0;
    while (size < 12 && (area.high - area.low).extent() > 6.0 * side_of_chunk(size)) {
        ++size;
    }
    const ChunkRange range = chunks_in(area, size);
    if (std::exchange(covered, range) == range) {
        return;
    }
    for (int row = range.top; row <= range.bottom; ++row) {
        for (int column = range.left; column <= range.right; ++column) {
            const ChunkKey key{size, row, column};
            if (!state_->chunks.contains(key)) {
                state_.edit().sizes |= 1U << size;
                fill(key, state_.edit().chunks[key], false);
            } else if (sweeping_) {
                state_.edit().chunks.at(key).used = true;
            }
        }
    }
}

void LevelMirror::drop_unused() {
    if (std::exchange(sweeping_, false)) {
        std::erase_if(state_.edit().chunks, [this](const auto& entry) {
            if (!entry.second.used) {
                release(entry.second.pieces);
            }
            return !entry.second.used;
        });
    }
}

void LevelMirror::fill(const ChunkKey& key, Chunk& chunk, bool changed) {
    const auto [size, row, column] = key;
    const Point side = Point{1.0, 1.0} * side_of_chunk(size);
    const Point corner{column * side.x, row * side.y};
    const Bounds area{corner, corner + side};
    found_.clear();
    source_(area, found_);

    // What has not changed is taken again before it is let go, and so keeps its contacts.
    const std::vector<PieceKey> before = std::exchange(chunk.pieces, {});
    for (const Obstacle& solid : found_) {
        const Bounds& bounds = solid.shape.bounds;
        if (!bounds.touches(area) || bounds.low.x == area.high.x || bounds.low.y == area.high.y) {
            continue;
        }
        const std::uint64_t traits =
            std::uint64_t{solid.party.group} * 2 + (solid.kind == ColliderKind::one_way ? 1 : 0);
        chunk.pieces.emplace_back(solid.party.key(), bounds.low.x, bounds.low.y,
                                  fingerprint_of(solid.shape) + traits);
        if (Piece& piece = state_.edit().pieces[chunk.pieces.back()]; piece.users++ == 0) {
            piece.body = make_piece(solid);
            if (changed) {
                wake_those_around(*piece.body);
            }
        } else {
            // Its layer may be a new one in the slot of the old.
            for (const b2Fixture* part = piece.body->GetFixtureList(); part != nullptr;
                 part = part->GetNext()) {
                box2d_.row_of(*part).party = solid.party;
            }
        }
    }
    release(before);
}

b2Body* LevelMirror::make_piece(const Obstacle& solid) {
    // A body for each, as Box2D goes through all of a body's contacts to add or remove one.
    b2BodyDef definition;
    definition.position = to_meters(solid.shape.bounds.low);
    b2Body* const body = box2d_.world->CreateBody(&definition);
    ShapeParts parts;
    add_parts(solid.shape, solid.shape.bounds.low, parts);
    box2d_.add_fixtures(*body, parts, state_->material,
                        {FixtureRow::Role::level,
                         solid.party,
                         {.group = solid.party.group},
                         solid.kind == ColliderKind::one_way});
    return body;
}

void LevelMirror::release(const std::vector<PieceKey>& pieces) {
    for (const PieceKey& key : pieces) {
        auto& all = state_.edit().pieces;
        if (const auto found = all.find(key); --found->second.users == 0) {
            box2d_.destroy(*found->second.body);
            all.erase(found);
        }
    }
}

}  // namespace tethys::detail
