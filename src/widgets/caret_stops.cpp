#include "widgets/caret_stops.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/sorting.hpp"
#include "draw/text/laid_text.hpp"

namespace tethys::detail {
namespace {

std::vector<CaretStops::Piece> clusters_of(const LaidText& laid) {
    std::vector<CaretStops::Piece> clusters;
    float pen = 0.0F;
    for (const Glyph& glyph : laid.glyphs) {
        if (clusters.empty() || clusters.back().begin != glyph.begin) {
            clusters.push_back({glyph.begin, glyph.end, pen, pen});
        }
        pen += glyph.advance;
        (glyph.level % 2 == 0 ? clusters.back().trail : clusters.back().lead) = pen;
    }
    sort_compactly(clusters, {}, &CaretStops::Piece::begin);
    return clusters;
}

}  // namespace

CaretStops::CaretStops(const TextLayout& layout) {
    for (const Piece& cluster : clusters_of(layout.laid())) {
        // A ligature such as "fi" is one cluster, and still two letters to whoever types.
        const std::string_view bytes =
            std::string_view(layout.text()).substr(cluster.begin, cluster.end - cluster.begin);
        const bool plain =
            std::ranges::all_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
        const std::size_t parts = plain ? bytes.size() : 1;
        const auto edge = [&](std::size_t part) {
            return std::lerp(cluster.lead, cluster.trail,
                             static_cast<float>(part) / static_cast<float>(parts));
        };
        for (std::size_t part = 0; part < parts; ++part) {
            pieces_.push_back({cluster.begin + part, plain ? cluster.begin + part + 1 : cluster.end,
                               edge(part), edge(part + 1)});
        }
    }
}

std::size_t CaretStops::before(std::size_t offset) const {
    const auto next = std::ranges::lower_bound(pieces_, offset, {}, &Piece::begin);
    return next == pieces_.begin() ? 0 : std::prev(next)->begin;
}

std::size_t CaretStops::after(std::size_t offset) const {
    const auto piece = std::ranges::upper_bound(pieces_, offset, {}, &Piece::end);
    return piece == pieces_.end() ? offset : piece->end;
}

float CaretStops::x_of(std::size_t offset) const {
    if (pieces_.empty()) {
        return 0.0F;
    }
    const auto piece = std::ranges::lower_bound(pieces_, offset, {}, &Piece::end);
    if (offset == 0 || piece == pieces_.end()) {
        return offset == 0 ? pieces_.front().lead : pieces_.back().trail;
    }
    return piece->trail;
}

std::size_t CaretStops::nearest(float x) const {
    std::pair best{std::abs(x - x_of(0)), std::size_t{0}};
    for (const Piece& piece : pieces_) {
        best = std::min(best, {std::abs(x - piece.trail), piece.end});
    }
    return best.second;
}

}  // namespace tethys::detail
