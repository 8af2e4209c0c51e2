#include "language/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::detail {
namespace {

using Number = std::uint64_t;

struct Operator {
    std::string_view sign;
    /// A higher one binds more tightly.
    int precedence;
    Number (*apply)(Number, Number);
};

constexpr Number as_number(bool truth) { return truth ? 1 : 0; }

// Where one sign starts another, the longer comes first.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) { return as_number(a != 0 || b != 0); }},
    {"&&", 2, [](Number a, Number b) { return as_number(a != 0 && b != 0); }},
    {"==", 3, [](Number a, Number b) { return as_number(a == b); }},
    {"!=", 3, [](Number a, Number b) { return as_number(a != b); }},
    {"<=", 4, [](Number a, Number b) { return as_number(a <= b); }},
    {">=", 4, [](Number a, Number b) { return as_number(a >= b); }},
    {"<", 4, [](Number a, Number b) { return as_number(a < b); }},
    {">", 4, [](Number a, Number b) { return as_number(a > b); }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

}  // namespace

class PluralRule::Parser {
public:
    Parser(std::string_view text, PluralRule& rule) : rest_(text), rule_(rule) {}

    void parse() {
        if (rest_.size() > max_length) {
            fail(fmt::format("at most {} characters", max_length));
        }
        expect("nplurals");
        expect("=");
        const Number count = number();
        if (count < 1 || count > max_forms) {
            fail(fmt::format("a count from 1 to {}", max_forms));
        }
        rule_.form_count_ = static_cast<std::size_t>(count);
        for (const std::string_view word : {";", "plural", "="}) {
            expect(word);
        }
        choice(0);
        // gettext ignores what follows the semicolon.
        if (!accept(";") && !rest_.empty()) {
            fail("its end");
        }
    }

private:
    [[noreturn]] void fail(std::string_view wanted) const {
        throw Error(ErrorCode::malformed,
                    fmt::format("Plural-Forms needs {} at \"{}\"", wanted, first_characters(rest_, 20)));
    }

    bool accept(std::string_view word) {
        rest_ = trim(rest_);
        const bool is_there = rest_.starts_with(word);
        rest_.remove_prefix(is_there ? word.size() : 0);
        return is_there;
    }

    void expect(std::string_view word) {
        if (!accept(word)) {
            fail(fmt::format("`{}`", word));
        }
    }

    Number number() {
        rest_ = trim(rest_);
        Number value = 0;
        const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (problem != std::errc()) {
            fail("a number");
        }
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    std::size_t add(const Term& term) {
        rule_.terms_.push_back(term);
        return rule_.terms_.size() - 1;
    }

    std::size_t choice(int depth) {
        const std::size_t condition = chain(1, depth);
        if (!accept("?")) {
            return condition;
        }
        const std::size_t if_true = choice(depth + 1);
        expect(":");
        return add({"?", 0, condition, if_true, choice(depth + 1)});
    }

    /// Operands with operators of at least that precedence between them.
    std::size_t chain(int precedence, int depth) {
        for (std::size_t left = operand(depth);;) {
            rest_ = trim(rest_);
            const auto is_next = [this](const Operator& one) { return rest_.starts_with(one.sign); };
            const auto place =
                static_cast<std::size_t>(std::ranges::find_if(operators, is_next) - operators.begin());
            if (place == operators.size() || operators[place].precedence < precedence) {
                return left;
            }
            expect(operators[place].sign);
            left = add({operators[place].sign, place, left, chain(operators[place].precedence + 1, depth)});
        }
    }

    std::size_t operand(int depth) {
        if (depth > max_depth) {
            fail(fmt::format("at most {} levels", max_depth));
        }
        if (accept("!")) {
            return add({"!", 0, operand(depth + 1)});
        }
        if (accept("(")) {
            const std::size_t inner = choice(depth + 1);
            expect(")");
            return inner;
        }
        return accept("n") ? add({"n"}) : add({{}, number()});
    }

    std::string_view rest_;
    PluralRule& rule_;
};

PluralRule::PluralRule(std::string_view header) { Parser(header, *this).parse(); }

std::uint64_t PluralRule::value_of(std::size_t index, std::uint64_t count) const {
    const Term& term = terms_[index];
    if (term.operation.empty() || term.operation == "n") {
        return term.operation.empty() ? term.number : count;
    }
    const Number first = value_of(term.first, count);
    if (term.operation == "!") {
        return as_number(first == 0);
    }
    if (term.operation == "?") {
        return value_of(first != 0 ? term.second : term.third, count);
    }
    return operators[static_cast<std::size_t>(term.number)].apply(first, value_of(term.second, count));
}

}  // namespace tethys::detail
