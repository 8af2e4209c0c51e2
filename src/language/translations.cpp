#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/text/markup.hpp"
#include "language/translations_state.hpp"

namespace tethys {

using detail::Catalog;
using detail::TranslationsState;

namespace {

/// "pt-br" for "pt_BR.UTF-8".
std::string normal_code(std::string_view code) {
    return detail::filled_in(detail::to_lower(code.substr(0, code.find('.'))), "_", "-");
}

/// "pt" for "pt_BR".
std::string language_of_code(std::string_view code) {
    return normal_code(code.substr(0, code.find_first_of("-_")));
}

bool has_traditional_characters(std::string_view code) {
    const std::string parts = normal_code(code) + "-";
    const auto has = [&](const char* part) { return parts.find(part) != std::string::npos; };
    return parts.starts_with("zh-") && !has("-hans-") &&
           (has("-hant-") || has("-tw-") || has("-hk-") || has("-mo-"));
}

/// Zero if they are different languages.
int likeness_of(std::string_view one, std::string_view other) {
    if (language_of_code(one) != language_of_code(other)) {
        return 0;
    }
    if (normal_code(one) == normal_code(other)) {
        return 3;
    }
    return has_traditional_characters(one) == has_traditional_characters(other) ? 2 : 1;
}

bool runs_right_to_left(std::string_view code) {
    constexpr std::array<std::string_view, 10> known{"ar", "ckb", "dv", "fa", "he",
                                                     "ps", "sd",  "ug", "ur", "yi"};
    return std::ranges::count(known, language_of_code(code)) > 0;
}

std::string translate(const TranslationsState& state, const std::string& key, std::string_view untranslated,
                      std::optional<std::uint64_t> count, const Properties& values) {
    const std::shared_ptr<const Catalog> catalog = state.catalog();
    const std::string* const found = catalog ? catalog->find(key, count) : nullptr;
    if (found != nullptr) {
        // A translator's slip in the markup must not end the game. `tethys check` reports it.
        std::string translation = detail::fill_in_values(*found, values);
        if (translation.find('[') == std::string::npos ||
            detail::fault_in_translated_markup(detail::fill_in_values(untranslated, values), translation)
                .empty()) {
            return translation;
        }
    }
    return detail::fill_in_values(untranslated, values);
}

std::string translate_plural(const TranslationsState& state, std::optional<std::string_view> context,
                             std::string_view one, std::string_view many, std::int64_t count,
                             Properties values) {
    const auto size = count < 0 ? 0 - static_cast<std::uint64_t>(count) : static_cast<std::uint64_t>(count);
    if (values.find("count") == nullptr) {
        values.set("count", count);
    }
    return translate(state, Catalog::key_of(context, one), size == 1 ? one : many, size, values);
}

}  // namespace

std::size_t TranslationsState::index_of(std::string_view code) const {
    const auto found = std::ranges::find(known->languages, normal_code(code),
                                         [](const Language& one) { return normal_code(one.code); });
    return found == known->languages.end() ? none
                                           : static_cast<std::size_t>(found - known->languages.begin());
}

void detail::transfer_translations(Archive& archive, Translations& translations) {
    TranslationsState& state = *inside_of(translations);
    // The language is the player's choice, which going back in the game does not undo.
    transfer_surroundings(archive, [&] {
        state.known.keep(archive);
        archive.keep(state.current);
        archive.keep(state.chosen);
    });
    archive.field({}, translations.changed);
}

Translations::Translations(ResourceCache& cache)
    : Opaque(std::make_unique<TranslationsState>(TranslationsState{cache})) {}
Translations::~Translations() = default;

void Translations::add(const Language& language) {
    TranslationsState& state = *inside_;
    const std::size_t index = std::min(state.index_of(language.code), state.known->languages.size());
    if (language.code.empty()) {
        throw Error(ErrorCode::invalid_argument, R"(a language needs a code, such as "en")");
    }
    if (index == max_languages) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("a game may have at most {} languages", max_languages));
    }
    Resource<Catalog> catalog;
    if (!language.file.empty()) {
        catalog = state.cache.load<Catalog>(language.file, "translation", Catalog::parse);
    }
    auto& [languages, catalogs] = state.known.edit();
    languages.resize(std::max(languages.size(), index + 1));
    catalogs.resize(languages.size());
    languages[index] = {language.code, language.name.empty() ? language.code : language.name, language.file,
                        language.font, language.right_to_left.value_or(runs_right_to_left(language.code))};
    catalogs[index] = catalog;
    if (state.current == TranslationsState::none || state.index_of(state.chosen) == index) {
        set_current(language.code);
    }
}

const std::vector<Language>& Translations::languages() const { return inside_->known->languages; }

const Language& Translations::current() const {
    static const Language no_language{.right_to_left = false};
    return inside_->current == TranslationsState::none ? no_language : languages()[inside_->current];
}

void Translations::set_current(std::string_view code) {
    const std::size_t index = inside_->index_of(code);
    if (index == TranslationsState::none) {
        std::vector<std::string> codes;
        std::ranges::transform(languages(), std::back_inserter(codes), &Language::code);
        throw Error(ErrorCode::not_found, fmt::format("no language \"{:.40}\" has been added{}", code,
                                                      detail::suggest(code, codes)));
    }
    if (std::exchange(inside_->current, index) != index) {
        changed.emit(std::string(current().code));
    }
}

void Translations::prefer(const std::vector<std::string>& locales) {
    if (inside_->index_of(inside_->chosen) != TranslationsState::none) {
        return;
    }
    for (const std::string& locale : locales) {
        const auto likeness = [&](const Language& one) { return likeness_of(one.code, locale); };
        const auto best = std::ranges::max_element(languages(), {}, likeness);
        if (best != languages().end() && likeness(*best) > 0) {
            set_current(best->code);
            return;
        }
    }
}

std::string Translations::tr(std::string_view text, const Properties& values) const {
    return translate(*inside_, Catalog::key_of({}, text), text, {}, values);
}

std::string Translations::trc(std::string_view context, std::string_view text,
                              const Properties& values) const {
    return translate(*inside_, Catalog::key_of(context, text), text, {}, values);
}

std::string Translations::trn(std::string_view one, std::string_view many, std::int64_t count,
                              const Properties& values) const {
    return translate_plural(*inside_, {}, one, many, count, values);
}

std::string Translations::trnc(std::string_view context, std::string_view one, std::string_view many,
                               std::int64_t count, const Properties& values) const {
    return translate_plural(*inside_, context, one, many, count, values);
}

}  // namespace tethys
