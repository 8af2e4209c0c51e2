#include <algorithm>

#include "core/checks.hpp"
#include "draw/text/laid_text.hpp"
#include "scene/drawings/drawing_set.hpp"

namespace tethys {

namespace {

using namespace detail;

bool is_space_at(std::string_view text, std::size_t offset) {
    return offset < text.size() && std::string_view(" \t\r\n").find(text[offset]) != std::string_view::npos;
}

std::size_t word_end(const TextLayout& layout, std::size_t offset) {
    while (is_space_at(layout.text(), offset)) {
        offset = layout.cluster_end(offset);
    }
    do {
        offset = layout.cluster_end(offset);
    } while (offset < layout.text().size() && !is_space_at(layout.text(), offset) &&
             !std::ranges::binary_search(layout.laid().word_starts, offset));
    return offset;
}

/// How long it takes from showing that much of `text` to showing more.
Seconds wait_after(std::string_view text, std::size_t shown, const RevealOptions& how) {
    const auto ends_with = [&](std::initializer_list<std::string_view> marks) {
        // Not in the middle of "3.14". Chinese and Japanese marks have no space after them.
        return std::ranges::any_of(marks, [&](std::string_view mark) {
            return text.substr(0, shown).ends_with(mark) && (mark.size() == 3 || is_space_at(text, shown));
        });
    };
    const Seconds usual(1.0 / static_cast<double>(how.per_second));
    if (ends_with({".", "!", "?", "؟", "…", "。", "！", "？"})) {
        return usual + how.sentence_pause;
    }
    return ends_with({",", ";", ":", "،", "、", "，"}) ? usual + how.clause_pause : usual;
}

}  // namespace

bool TextContent::advance(Seconds elapsed) {
    const bool outdated = layout.laid().outdated();
    if (outdated) {
        layout.set(layout.text(), layout.style());
    }
    if (!reveal) {
        return outdated;
    }
    const std::size_t size = layout.text().size();
    auto& [how, shown, track] = *reveal;
    for (track.advance(elapsed); track.over() && shown < size; grew = true) {
        shown = how.by == RevealUnit::word ? word_end(layout, shown) : layout.cluster_end(shown);
        track.follow_with(wait_after(layout.text(), shown, how));
    }
    if (shown == size) {
        reveal.reset();
        finished = true;
    }
    return outdated || grew;
}

void TextContent::Reveal::transfer(Archive& archive) {
    transfer_choice(archive, "by", how.by, RevealUnit::word);
    archive.field("per_second", how.per_second);
    transfer_time(archive, "sentence_pause", how.sentence_pause);
    transfer_time(archive, "clause_pause", how.clause_pause);
    archive.field("shown", shown);
    archive.field("track", track);
    require_loaded(archive, "per_second", how.per_second >= 0.001F);
}

void TextContent::transfer(Archive& archive) {
    archive.field("text", layout);
    archive.field("anchor", anchor);
    archive.field("reveal", reveal);
    archive.field("grew", grew);
    archive.field("finished", finished);
    require_loaded(archive, "shown", shown_bytes() <= layout.text().size());
}

TextBlock Drawings::add_text(const TextOptions& text, const DrawingOptions& options) const {
    return add_drawing<TextBlock>(
        inside_,
        TextContent{TextLayout(text.text, text.style), require_finite(text.anchor, "a text's anchor")},
        options);
}

TextBlock detail::copy_text_block(const TextBlock& block, const Drawings& parent) {
    return parent.add_text({block.text(), block.style(), content_of<TextContent>(inside_of(block)).anchor},
                           row_of(inside_of(block)).options);
}

TextEvents& TextBlock::text_events() const {
    content_of<TextContent>(inside_);
    return inside_.owner->sides[inside_.id].text_events;
}

const std::string& TextBlock::text() const { return content_of<TextContent>(inside_).layout.text(); }

void TextBlock::set_text(std::string_view text) const {
    if (text != this->text()) {
        auto& content = edit_content<TextContent>(inside_);
        content.layout.set(text, content.layout.style());
        content.reveal.reset();
        content.grew = content.finished = false;
    }
}

const TextStyle& TextBlock::style() const { return content_of<TextContent>(inside_).layout.style(); }
void TextBlock::set_style(const TextStyle& style) const {
    edit_content<TextContent>(inside_).layout.set(text(), style);
}
Vec2 TextBlock::size() const { return content_of<TextContent>(inside_).layout.size(); }

void TextBlock::reveal(const RevealOptions& options) const {
    auto& content = edit_content<TextContent>(inside_);
    require_in_range(options.per_second, 0.001F, 1e9F, "the rate of a reveal");
    require_in_range(options.sentence_pause.count(), 0.0, 1e9, "the pause after a sentence");
    require_in_range(options.clause_pause.count(), 0.0, 1e9, "the pause after a clause");
    content.reveal = {options, 0, {wait_after({}, 0, options)}};
    content.grew = content.finished = false;
}

bool TextBlock::revealing() const { return content_of<TextContent>(inside_).reveal.has_value(); }

void TextBlock::finish_reveal() const {
    if (std::optional<TextContent::Reveal>& running = content_of<TextContent>(inside_).reveal) {
        running->track.elapsed = Seconds(1e10);
    }
}

}  // namespace tethys
