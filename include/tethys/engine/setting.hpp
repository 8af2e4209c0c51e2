#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include <tethys/core/archive.hpp>

namespace tethys {

/// Who chose a setting's value. A later one outranks an earlier, whichever came first in time.
enum class SettingSource : std::uint8_t { built_in, file, code, flag };

namespace detail {
[[noreturn]] void throw_setting_out_of_range(std::string_view name, double value, double low, double high);
}

/// One value of a `Configuration`. Assign to it, and read it with `get`.
template <class Value>
class Setting {
public:
    /// `low` and `high` bound a number, and mean nothing for other types.
    Setting(std::string_view name, Value value, Value low = {}, Value high = {})
        : name_(name), value_(std::move(value)), low_(std::move(low)), high_(std::move(high)) {}

    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;
    ~Setting() = default;

    const Value& get() const { return value_; }
    SettingSource source() const { return source_; }

    Setting& operator=(Value value) {
        set(std::move(value), SettingSource::code);
        return *this;
    }

    /// Throws if `value` is out of range, and ignores it if `source` is outranked.
    void set(Value value, SettingSource source) {
        if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>) {
            if (const bool inside = value >= low_ && value <= high_; !inside) {
                detail::throw_setting_out_of_range(name_, value, low_, high_);
            }
        }
        if (source >= source_) {
            value_ = std::move(value);
            source_ = source;
        }
    }

    /// Its key in `tethys.json`.
    std::string_view name() const { return name_; }
    const Value& low() const { return low_; }
    const Value& high() const { return high_; }

    /// For `Archive::field`.
    void transfer(Archive& archive) {
        archive.field({}, value_);
        archive.keep(source_);
    }

private:
    std::string_view name_;
    Value value_;
    Value low_;
    Value high_;
    SettingSource source_ = SettingSource::built_in;
};

}  // namespace tethys
