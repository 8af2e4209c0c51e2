#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/id.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/draw/font.hpp>

namespace tethys {

namespace detail {
struct TranslationsState;
}

struct Language {
    /// Such as "ja" or "pt-BR".
    std::string code{};
    /// What its speakers call it, for a list of languages. By default its code.
    std::string name{};
    /// Its gettext catalogue, a .po file. The language that the game is written in needs none.
    std::string file{};
    /// Widgets try it before the theme's font.
    std::optional<Font> font{};
    /// Mirrors the widgets. By default it is true for Arabic, Hebrew, Persian, Urdu and the like.
    std::optional<bool> right_to_left{};
};

/// A game's languages, and its texts in the current one. See docs/languages.md.
///
/// A text that has no translation is given as it is. Each `{name}` in the result is replaced by the string or
/// the number of that name in `values`, which stays text even inside markup.
class Translations : public detail::Opaque<std::unique_ptr<detail::TranslationsState>> {
public:
    static constexpr int max_languages = 256;

    explicit Translations(ResourceCache& cache);
    Translations(const Translations&) = delete;
    Translations& operator=(const Translations&) = delete;
    ~Translations();

    /// Reads its file, and replaces any language that has its code. The first one becomes the current one.
    void add(const Language& language);
    /// In the order in which they were added, with their defaults filled in.
    const std::vector<Language>& languages() const;

    /// Its code is empty until one has been added.
    const Language& current() const;
    /// Throws unless one has that code. Letter case does not matter, and _ stands for -.
    void set_current(std::string_view code);

    /// Sets the language that best suits those wishes, such as `Window::locales`: for "pt-BR" that is
    /// "pt-BR", or else any "pt". It does nothing if none suits, or if the player has chosen one on an
    /// options page.
    void prefer(const std::vector<std::string>& locales);

    std::string tr(std::string_view text, const Properties& values = {}) const;
    /// With a context, for a text that has several meanings.
    std::string trc(std::string_view context, std::string_view text, const Properties& values = {}) const;
    /// In the form that suits `count`, which is also the value `{count}`.
    std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                    const Properties& values = {}) const;
    std::string trnc(std::string_view context, std::string_view one, std::string_view many,
                     std::int64_t count, const Properties& values = {}) const;

    /// Changes nothing. It shows `tethys strings` a text that a widget or `tr` will translate later.
    static std::string mark(std::string_view text) { return std::string(text); }

    /// With the new language's code.
    Signal<std::string_view> changed;
};

}  // namespace tethys
