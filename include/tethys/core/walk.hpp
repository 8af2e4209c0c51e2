#pragma once

// What lies behind an `Archive`. None of it is for games.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tethys {
class Archive;
}

namespace tethys::detail {

class SaveContext;

/// How to copy objects of one type that are more than their bytes.
struct Kind {
    std::size_t size;
    std::size_t alignment;
    void (*construct)(void* to, const void* from, std::size_t count);
    void (*assign)(void* to, const void* from, std::size_t count);
    void (*destroy)(void* objects, std::size_t count);
};

template <class Value>
void construct_copies(void* to, const void* from, std::size_t count) {
    std::uninitialized_copy_n(static_cast<const Value*>(from), count, static_cast<Value*>(to));
}

template <class Value>
void assign_copies(void* to, const void* from, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        static_cast<Value*>(to)[index] = static_cast<const Value*>(from)[index];
    }
}

template <class Value>
void destroy_copies(void* objects, std::size_t count) {
    std::destroy_n(static_cast<Value*>(objects), count);
}

template <class Value>
inline constexpr Kind kind_of{sizeof(Value), alignof(Value), construct_copies<Value>, assign_copies<Value>,
                              destroy_copies<Value>};

/// A single value, in a form that is the same on every platform.
struct Reading {
    /// A `word` is text that stands for itself, such as "nil".
    enum class Type : std::uint8_t { whole, single, real, boolean, text, word };

    Type type = Type::whole;
    std::uint64_t bits = 0;
    std::string_view text{};

    template <class Number>
    static Reading of(Number number) {
        if constexpr (std::is_floating_point_v<Number>) {
            // Processors differ in the bits of what is not a number.
            const auto wide = static_cast<double>(number);
            return {std::is_same_v<Number, float> ? Type::single : Type::real,
                    wide == wide ? std::bit_cast<std::uint64_t>(wide) : 0x7FF8'0000'0000'0000U};
        } else if constexpr (std::is_same_v<Number, char>) {
            return {Type::whole, static_cast<unsigned char>(number)};
        } else {
            return {std::is_same_v<Number, bool> ? Type::boolean : Type::whole,
                    static_cast<std::uint64_t>(number)};
        }
    }

    /// For one of the type that `of` gives. False if the number has no room for it.
    template <class Number>
    bool assign_to(Number& number) const {
        if constexpr (std::is_floating_point_v<Number>) {
            number = static_cast<Number>(std::bit_cast<double>(bits));
            return true;
        } else {
            number = static_cast<Number>(bits);
            return of(number).bits == bits;
        }
    }
};

/// One pass through the state of a game. Each purpose overrides only the functions that it needs.
class Walk {
public:
    enum class Purpose : std::uint8_t {
        capture,
        restore,
        /// Reads every value, for a hash, a comparison or a save.
        inspect,
        /// Sets every value from a save.
        load,
        /// Ends the timers, handlers and scenes of something that is gone, and that a snapshot keeps from
        /// being destroyed.
        release,
    };

    /// Something that several fields may share. It is transferred once, after all of them.
    struct Shared {
        std::shared_ptr<void> thing;
        void (*transfer)(Archive&, void*) = nullptr;
    };

    explicit Walk(Purpose its_purpose) : purpose(its_purpose) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    virtual ~Walk() = default;

    const Purpose purpose;
    /// It takes in what lies around the game too, such as the devices and the settings. That is for running
    /// cycles again.
    bool exact = false;
    /// It wants the name of each value, and so no digest may stand for several.
    bool detailed = false;
    std::vector<Shared> shared;
    /// Null unless it writes a save or loads one.
    SaveContext* save = nullptr;

    bool inspecting() const { return purpose == Purpose::inspect; }
    bool loading() const { return purpose == Purpose::load; }
    /// It goes through values by their names, and copies none whole.
    bool by_fields() const { return inspecting() || loading(); }

    /// These two copy into a snapshot, or out of it.
    virtual void copy_bytes(void* /*bytes*/, std::size_t /*size*/) {}
    virtual void copy_objects(void* /*objects*/, std::size_t /*count*/, const Kind& /*kind*/) {}

    /// Around a part that may be missing when it is captured or restored. False if it is to be skipped.
    virtual bool open_part(bool present, std::size_t& /*mark*/) { return present; }
    virtual void close_part(std::size_t /*mark*/) {}
    /// Has `action` called when all else has been restored.
    virtual void afterwards(void (* /*action*/)(void*), void* /*argument*/) {}

    virtual void read(std::string_view /*name*/, const Reading& /*reading*/) {}
    /// These four are for a load. The first is given a reading of the type that is wanted, and is false if
    /// the save has no such field. The last two throw.
    virtual bool take(std::string_view /*name*/, Reading& /*reading*/) { return false; }
    virtual bool holds(std::string_view /*name*/) { return true; }
    virtual void check_size(std::size_t /*size*/) {}
    virtual void refuse(std::string_view /*name*/) {}
    /// These are called for each field if it is detailed, and otherwise only for some groups of them.
    virtual void enter(std::string_view /*name*/) {}
    virtual void enter_item(std::size_t /*index*/) {}
    virtual void leave() {}
};

}  // namespace tethys::detail
