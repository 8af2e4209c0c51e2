#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <tethys/draw/text.hpp>
#include <tethys/scene/drawing.hpp>

namespace tethys {

struct TextOptions {
    std::string text{};
    TextStyle style{};
    /// The point of it that stands on the drawing's position, from (0, 0) at its top left to (1, 1).
    Vec2 anchor{};
    /// The same as `style.markup`. A text that has markup keeps it when it is given another style.
    bool markup = false;
};

enum class RevealUnit : std::uint8_t { character, word };

struct RevealOptions {
    /// A character is a whole cluster, such as a letter with its accents.
    RevealUnit by = RevealUnit::character;
    float per_second = 30.0F;
    /// Extra waits after a word that ends in . ! or ?, and after one that ends in , ; or :.
    Seconds sentence_pause{0.25};
    Seconds clause_pause{0.1};
};

struct TextEvents {
    /// With all that shows so far, in each frame in which that has grown.
    Signal<std::string_view> text_revealed;
    /// With the whole text.
    Signal<std::string_view> text_reveal_complete;
    /// With the name of each `[event=name]` that a reveal has come to.
    Signal<std::string_view> text_event;
};

class TextBlock : public Drawing {
public:
    TextEvents& text_events() const;

    /// Another text ends a reveal without its event, and shows at once. The same text costs nothing.
    const std::string& text() const;
    void set_text(std::string_view text) const;

    const TextStyle& style() const;
    void set_style(const TextStyle& style) const;

    /// Of the whole text, however much shows.
    Vec2 size() const;

    /// The target of the `[link]` at `point`, which is from the drawing's position.
    std::optional<std::string> link_at(Vec2 point) const;

    /// Hides the text, and shows it again bit by bit. It is laid out whole, so no word jumps.
    void reveal(const RevealOptions& options = {}) const;
    bool revealing() const;

    /// Shows the rest in the next frame, with both events.
    void finish_reveal() const;
};

}  // namespace tethys
