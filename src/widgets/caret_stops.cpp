#include "widgets/caret_stops.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/sorting.hpp"
#include "draw/text/laid_text.hpp"

namespace tethys::detail {
namespace {

/// Only those that have glyphs.
std::vector<CaretStops::Piece> clusters_of(const LaidText& laid) {
    std::vector<CaretStops::Piece> clusters;
    for (std::size_t line = 0; line < laid.lines.size(); ++line) {
        float pen = laid.lines[line].left;
        for (const Glyph& glyph : laid.glyphs_of(laid.lines[line])) {
            if (clusters.empty() || clusters.back().begin != glyph.begin) {
                clusters.push_back({glyph.begin, glyph.end, line, pen, pen});
            }
            pen += glyph.advance;
            (glyph.level % 2 == 0 ? clusters.back().trail : clusters.back().lead) = pen;
        }
    }
    sort_compactly(clusters, {}, &CaretStops::Piece::begin);
    return clusters;
}

/// A ligature is one cluster, and still several letters to whoever types.
void add_characters(const CaretStops::Piece& cluster, const LaidText& laid,
                    std::vector<CaretStops::Piece>& pieces) {
    const auto first = std::ranges::upper_bound(laid.inner_character_ends, cluster.begin);
    const auto inner = std::ranges::lower_bound(laid.inner_character_ends, cluster.end) - first;
    const auto edge = [&](std::ptrdiff_t part) {
        return std::lerp(cluster.lead, cluster.trail,
                         static_cast<float>(part) / static_cast<float>(inner + 1));
    };
    for (std::ptrdiff_t part = 0; part <= inner; ++part) {
        pieces.push_back({part == 0 ? cluster.begin : first[part - 1],
                          part == inner ? cluster.end : first[part], cluster.line, edge(part),
                          edge(part + 1)});
    }
}

}  // namespace

CaretStops::CaretStops(const TextLayout& layout) {
    const LaidText& laid = layout.laid();
    const std::vector<Piece> clusters = clusters_of(laid);
    lines_.clear();
    std::ranges::for_each(laid.lines,
                          [this](const TextLine& line) { lines_.push_back({line.begin, line.left}); });
    std::size_t next = 0;
    std::size_t line = 0;
    for (std::size_t begin = 0; begin < laid.text.size(); begin = pieces_.back().end) {
        while (line + 1 < lines_.size() && lines_[line + 1].begin <= begin) {
            ++line;
        }
        if (next < clusters.size() && clusters[next].begin == begin) {
            lines_[line].x = begin == lines_[line].begin ? clusters[next].lead : lines_[line].x;
            add_characters(clusters[next++], laid, pieces_);
            continue;
        }
        // A line end, or a space that hangs beyond one.
        const float x = begin == lines_[line].begin ? lines_[line].x : pieces_.back().trail;
        const float width = laid.style.size * (laid.lines[line].right_to_left ? -0.3F : 0.3F);
        pieces_.push_back({begin, layout.cluster_end(begin), line, x, x + width});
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

CaretStops::Place CaretStops::place_of(std::size_t offset) const {
    const auto line = static_cast<std::size_t>(std::ranges::upper_bound(lines_, offset, {}, &Line::begin) -
                                               lines_.begin() - 1);
    const auto piece = std::ranges::lower_bound(pieces_, offset, {}, &Piece::end);
    return {offset == lines_[line].begin || piece == pieces_.end() ? lines_[line].x : piece->trail, line};
}

std::size_t CaretStops::end_of_line(std::size_t line) const {
    if (line + 1 < lines_.size()) {
        return before(lines_[line + 1].begin);
    }
    return pieces_.empty() ? 0 : pieces_.back().end;
}

std::size_t CaretStops::nearest(Place place) const {
    const std::size_t line = std::min(place.line, lines_.size() - 1);
    const std::size_t last = end_of_line(line);
    std::pair best{std::abs(place.x - lines_[line].x), lines_[line].begin};
    for (const Piece& piece : std::ranges::equal_range(pieces_, line, {}, &Piece::line)) {
        best = piece.end <= last ? std::min(best, {std::abs(place.x - piece.trail), piece.end}) : best;
    }
    return best.second;
}

}  // namespace tethys::detail
