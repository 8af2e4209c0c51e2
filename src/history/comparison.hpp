#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tethys/core/walk.hpp>

namespace tethys::detail {

/// A field whose value differs between two states.
struct Difference {
    std::string field;
    std::string first;
    std::string second;
};

/// Notes every value of one state.
class Listing final : public Walk {
public:
    struct Value {
        Reading::Type type;
        /// For a text, its index.
        std::uint64_t bits;
    };

    Listing() : Walk(Purpose::inspect) { detailed = true; }

    void read(std::string_view name, const Reading& reading) override;

    Reading at(std::size_t index) const;

    std::vector<Value> values;
    std::vector<std::string> texts;
};

/// Goes through another state, and finds where that first departs from a listing.
class Comparison final : public Walk {
public:
    explicit Comparison(const Listing& first) : Walk(Purpose::inspect), first_(first) { detailed = true; }

    void read(std::string_view name, const Reading& reading) override;
    void enter(std::string_view name) override;
    void enter_item(std::size_t index) override;
    void leave() override;

    /// Once all has been read.
    std::optional<Difference> result() const;

private:
    void append(std::string_view name);

    const Listing& first_;
    std::size_t next_ = 0;
    std::string path_;
    /// The length of that before each part was entered.
    std::vector<std::size_t> lengths_;
    std::optional<Difference> found_;
};

}  // namespace tethys::detail
