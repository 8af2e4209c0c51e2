#include "core/checks.hpp"
#include "draw/text/laid_text.hpp"
#include "scene/drawings/drawing_set.hpp"

namespace tethys {

using namespace detail;

bool TextContent::advance(Seconds elapsed) {
    const bool outdated = layout.laid().outdated();
    if (outdated) {
        layout.set(layout.text(), layout.style());
    }
    const bool moves = layout.laid().moves && elapsed > Seconds();
    age += moves ? elapsed : Seconds();
    if (!reveal) {
        return outdated || moves;
    }
    const std::size_t before = reveal->shown;
    finished = reveal->advance(layout, elapsed);
    grew = grew || reveal->shown > before;
    cues_met = reveal->cues_met;
    if (finished) {
        reveal.reset();
    }
    return outdated || moves || grew;
}

void TextContent::end_reveal() {
    reveal.reset();
    grew = finished = false;
    cues_met = cues_announced = 0;
}

void TextContent::transfer(Archive& archive) {
    archive.field("text", layout);
    archive.field("anchor", anchor);
    archive.field("reveal", reveal);
    archive.field("grew", grew);
    archive.field("finished", finished);
    archive.field("cues_met", cues_met);
    archive.field("cues_announced", cues_announced);
    transfer_time(archive, "age", age);
    require_loaded(archive, "shown", shown_bytes() <= layout.plain_text().size());
    require_loaded(archive, "cues_met", cues_met <= layout.laid().cues.size());
}

TextBlock Drawings::add_text(const TextOptions& text, const DrawingOptions& options) const {
    TextStyle style = text.style;
    style.markup = style.markup || text.markup;
    return add_drawing<TextBlock>(
        inside_, TextContent{TextLayout(text.text, style), require_finite(text.anchor, "a text's anchor")},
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
        content.end_reveal();
    }
}

const TextStyle& TextBlock::style() const { return content_of<TextContent>(inside_).layout.style(); }
void TextBlock::set_style(const TextStyle& style) const {
    TextStyle next = style;
    next.markup = next.markup || this->style().markup;
    auto& content = edit_content<TextContent>(inside_);
    const bool gains_markup = next.markup != content.layout.style().markup;
    content.layout.set(text(), next);
    if (gains_markup) {
        content.end_reveal();
    }
}
Vec2 TextBlock::size() const { return content_of<TextContent>(inside_).layout.size(); }

std::optional<std::string> TextBlock::link_at(Vec2 point) const {
    const auto& content = content_of<TextContent>(inside_);
    return content.layout.link_at(point - content.corner());
}

void TextBlock::reveal(const RevealOptions& options) const {
    auto& content = edit_content<TextContent>(inside_);
    const TextReveal started = TextReveal::start(options);
    content.end_reveal();
    content.reveal = started;
}

bool TextBlock::revealing() const { return content_of<TextContent>(inside_).reveal.has_value(); }

void TextBlock::finish_reveal() const {
    if (std::optional<TextReveal>& running = content_of<TextContent>(inside_).reveal) {
        running->hurry();
    }
}

}  // namespace tethys
