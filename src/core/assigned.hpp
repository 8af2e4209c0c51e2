#pragma once

#include <type_traits>
#include <utility>

namespace tethys::detail {

/// Gives a variable a value for as long as it lasts.
template <class Value>
class Assigned {
public:
    Assigned(Value& variable, std::type_identity_t<Value> value)
        : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    Assigned(const Assigned&) = delete;
    Assigned& operator=(const Assigned&) = delete;
    ~Assigned() { variable_ = std::move(before_); }

private:
    Value& variable_;
    Value before_;
};

}  // namespace tethys::detail
