#include <algorithm>

#include "core/checks.hpp"
#include "draw/text/laid_text.hpp"
#include "scene/drawings/node.hpp"

namespace tethys {
namespace {

using namespace detail;

class TextNode final : public DrawingNode {
public:
    explicit TextNode(const TextOptions& text)
        : layout(text.text, text.style), anchor_(require_finite(text.anchor, "a text's anchor")) {}

    TextLayout layout;
    TextEvents text_events;

    Vec2 anchor() const { return anchor_; }

    void set_text(std::string_view text) {
        if (text != layout.text()) {
            layout.set(text, layout.style());
            reveal_.reset();
            grew_ = finished_ = false;
            touch();
        }
    }

    void start_reveal(const RevealOptions& how) {
        require_in_range(how.per_second, 0.001F, 1e9F, "the rate of a reveal");
        require_in_range(how.sentence_pause.count(), 0.0, 1e9, "the pause after a sentence");
        require_in_range(how.clause_pause.count(), 0.0, 1e9, "the pause after a clause");
        reveal_ = {how, 0, Seconds(1.0 / static_cast<double>(how.per_second))};
        grew_ = finished_ = false;
        touch();
    }

    bool revealing() const { return reveal_.has_value(); }

    void finish_reveal() {
        if (reveal_) {
            reveal_->wait = -Seconds::max();
        }
    }

private:
    struct Reveal {
        RevealOptions how;
        std::size_t shown;
        /// Until the next part shows.
        Seconds wait;
    };

    bool advance(Seconds elapsed) override {
        if (layout.laid().outdated()) {
            layout.set(layout.text(), layout.style());
            touch();
        }
        if (!reveal_) {
            return false;
        }
        const std::size_t size = layout.text().size();
        for (reveal_->wait -= elapsed; reveal_->wait <= time_tolerance && reveal_->shown < size;) {
            show_next(*reveal_);
            grew_ = true;
            touch();
        }
        if (reveal_->shown == size) {
            reveal_.reset();
            finished_ = true;
        }
        return grew_ || finished_;
    }

    void show_next(Reveal& reveal) const {
        const std::string_view text = layout.text();
        reveal.shown =
            reveal.how.by == RevealUnit::word ? word_end(reveal.shown) : layout.cluster_end(reveal.shown);
        reveal.wait += Seconds(1.0 / static_cast<double>(reveal.how.per_second));

        const std::string_view so_far = text.substr(0, reveal.shown);
        const auto ends_with = [&](std::initializer_list<std::string_view> marks) {
            // Not in the middle of "3.14". Chinese and Japanese marks have no space after them.
            return std::ranges::any_of(marks, [&](std::string_view mark) {
                return so_far.ends_with(mark) && (mark.size() == 3 || is_space_at(reveal.shown));
            });
        };
        if (ends_with({".", "!", "?", "؟", "…", "。", "！", "？"})) {
            reveal.wait += reveal.how.sentence_pause;
        } else if (ends_with({",", ";", ":", "،", "、", "，"})) {
            reveal.wait += reveal.how.clause_pause;
        }
    }

    bool is_space_at(std::size_t offset) const {
        return offset < layout.text().size() &&
               std::string_view(" \t\r\n").find(layout.text()[offset]) != std::string_view::npos;
    }

    std::size_t word_end(std::size_t offset) const {
        while (is_space_at(offset)) {
            offset = layout.cluster_end(offset);
        }
        do {
            offset = layout.cluster_end(offset);
        } while (offset < layout.text().size() && !is_space_at(offset) &&
                 !std::ranges::binary_search(layout.laid().word_starts, offset));
        return offset;
    }

    void raise_events() override {
        // A copy, as a handler may set another text.
        if (std::exchange(grew_, false) && exists() && text_events.text_revealed.has_handlers()) {
            text_events.text_revealed.emit(announced_.assign(layout.text(), 0, shown_bytes()));
        }
        if (std::exchange(finished_, false) && exists()) {
            text_events.text_reveal_complete.emit(announced_.assign(layout.text()));
        }
    }

    std::size_t shown_bytes() const { return reveal_ ? reveal_->shown : layout.text().size(); }

    void draw(Canvas& canvas, Color tint) override {
        const float width = layout.style().width > 0.0F ? layout.style().width : layout.size().x;
        canvas.draw_text(layout, -anchor_ * Vec2{width, layout.size().y}, tint, shown_bytes());
    }

    bool layered() const override {
        return layout.style().outline_width > 0.0F || layout.style().shadow_offset != Vec2{};
    }

    Vec2 anchor_;
    std::optional<Reveal> reveal_;
    bool grew_ = false;
    bool finished_ = false;
    std::string announced_;
};

TextNode& text_node(const TextBlock& block) { return DrawingAccess::node<TextNode>(block); }

}  // namespace

TextBlock Drawings::add_text(const TextOptions& text, const DrawingOptions& options) const {
    return DrawingAccess::add<TextBlock>(*this, std::make_shared<TextNode>(text), options);
}

TextBlock detail::copy_text_block(const TextBlock& block, const Drawings& parent) {
    return parent.add_text({block.text(), block.style(), text_node(block).anchor()},
                           text_node(block).options);
}

TextEvents& TextBlock::text_events() const { return text_node(*this).text_events; }
const std::string& TextBlock::text() const { return text_node(*this).layout.text(); }
void TextBlock::set_text(std::string_view text) const { text_node(*this).set_text(text); }
const TextStyle& TextBlock::style() const { return text_node(*this).layout.style(); }

void TextBlock::set_style(const TextStyle& style) const {
    TextNode& node = text_node(*this);
    node.layout.set(node.layout.text(), style);
    node.touch();
}

Vec2 TextBlock::size() const { return text_node(*this).layout.size(); }
void TextBlock::reveal(const RevealOptions& options) const { text_node(*this).start_reveal(options); }
bool TextBlock::revealing() const { return text_node(*this).revealing(); }
void TextBlock::finish_reveal() const { text_node(*this).finish_reveal(); }

}  // namespace tethys
