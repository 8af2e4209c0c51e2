#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tethys::detail {

/// Which form of a text suits a number, by the formula of a catalogue's `Plural-Forms`.
class PluralRule {
public:
    static constexpr int max_forms = 16;
    static constexpr std::size_t max_length = 2000;
    static constexpr int max_depth = 64;

    /// That of English.
    PluralRule() : PluralRule("nplurals=2; plural=n != 1;") {}
    /// Throws an error that names no file.
    explicit PluralRule(std::string_view header);

    std::size_t form_count() const { return form_count_; }
    /// It may be beyond the forms.
    std::uint64_t form_for(std::uint64_t count) const { return value_of(terms_.size() - 1, count); }

private:
    class Parser;

    /// Its operands are earlier terms.
    struct Term {
        /// A C operator, "n", or nothing for a number.
        std::string_view operation;
        /// For a binary operator, its place in their table.
        std::uint64_t number = 0;
        std::size_t first = 0;
        std::size_t second = 0;
        std::size_t third = 0;
    };

    std::uint64_t value_of(std::size_t index, std::uint64_t count) const;

    std::size_t form_count_ = 0;
    std::vector<Term> terms_;
};

}  // namespace tethys::detail
