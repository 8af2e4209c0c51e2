#include "scene/drawings/text_reveal.hpp"

#include <algorithm>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "draw/text/laid_text.hpp"

namespace tethys::detail {
namespace {

bool is_space_at(std::string_view text, std::size_t offset) {
    return offset < text.size() && std::string_view(" \t\r\n").find(text[offset]) != std::string_view::npos;
}

std::size_t word_end(const TextLayout& layout, std::size_t offset) {
    while (is_space_at(layout.plain_text(), offset)) {
        offset = layout.cluster_end(offset);
    }
    do {
        offset = layout.cluster_end(offset);
    } while (offset < layout.plain_text().size() && !is_space_at(layout.plain_text(), offset) &&
             !std::ranges::binary_search(layout.laid().word_starts, offset));
    return offset;
}

/// How long it takes from showing that much of `text` to showing more.
Seconds wait_after(std::string_view text, std::size_t shown, const RevealOptions& how) {
    const auto ends_with = [&](std::initializer_list<std::string_view> marks) {
        // Not in the middle of "3.14". The marks of three bytes are the ellipsis, and those of Chinese and
        // Japanese.
        return std::ranges::any_of(marks, [&](std::string_view mark) {
            const bool needs_no_space = mark.size() == 3;
            return text.substr(0, shown).ends_with(mark) && (needs_no_space || is_space_at(text, shown));
        });
    };
    const Seconds usual(1.0 / static_cast<double>(how.per_second));
    if (ends_with({".", "!", "?", "؟", "…", "。", "！", "？"})) {
        return usual + how.sentence_pause;
    }
    return ends_with({",", ";", ":", "،", "、", "，"}) ? usual + how.clause_pause : usual;
}

}  // namespace

TextReveal TextReveal::start(const RevealOptions& options) {
    require_in_range(options.per_second, 0.001F, 1e9F, "the rate of a reveal");
    require_in_range(options.sentence_pause.count(), 0.0, 1e9, "the pause after a sentence");
    require_in_range(options.clause_pause.count(), 0.0, 1e9, "the pause after a clause");
    return {.how = options, .track = {wait_after({}, 0, options)}};
}

void TextReveal::show_more(const TextLayout& layout) {
    const std::string_view text = layout.plain_text();
    const std::vector<TextCue>& cues = layout.laid().cues;
    const std::size_t before = shown;
    shown = how.by == RevealUnit::word ? word_end(layout, shown) : layout.cluster_end(shown);
    const bool meets_a_cue = cues_met < cues.size() && cues[cues_met].offset < shown;
    shown = meets_a_cue ? cues[cues_met].offset : shown;
    const std::string_view added = text.substr(before, shown - before);
    const bool shows_nothing =
        added == isolate_begin || added == isolate_end || (meets_a_cue && trim(added).empty());
    track.follow_with(shows_nothing ? Seconds() : wait_after(text, shown, how));
}

bool TextReveal::advance(const TextLayout& layout, Seconds elapsed) {
    const std::string& text = layout.plain_text();
    const std::vector<TextCue>& cues = layout.laid().cues;
    const auto is_due = [&] { return cues_met < cues.size() && cues[cues_met].offset <= shown; };
    for (track.advance(elapsed); is_due() || shown < text.size();) {
        // An event comes with the character before it, unless a pause stands between them.
        const bool waits = !is_due() || (cues_met > 0 && cues[cues_met - 1].offset == cues[cues_met].offset &&
                                         cues[cues_met - 1].pause > Seconds());
        if (waits && !track.over()) {
            return false;
        }
        if (is_due()) {
            track.duration += cues[cues_met++].pause;
        } else {
            show_more(layout);
        }
    }
    const bool ends_in_a_pause =
        !cues.empty() && cues.back().offset == text.size() && cues.back().pause > Seconds();
    return !ends_in_a_pause || track.over();
}

void TextReveal::transfer(Archive& archive) {
    transfer_choice(archive, "by", how.by, RevealUnit::word);
    archive.field("per_second", how.per_second);
    transfer_time(archive, "sentence_pause", how.sentence_pause);
    transfer_time(archive, "clause_pause", how.clause_pause);
    archive.field("shown", shown);
    archive.field("cues_met", cues_met);
    archive.field("track", track);
    require_loaded(archive, "cues_met", cues_met <= std::size_t{Markup::max_tags});
    require_loaded(archive, "per_second", how.per_second >= 0.001F);
}

}  // namespace tethys::detail
