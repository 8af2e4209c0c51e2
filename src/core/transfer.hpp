#pragma once

// What the engine's own `transfer` functions are written with, besides `Archive`.

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include <tethys/core/archive.hpp>
#include <tethys/core/figure.hpp>
#include <tethys/core/grid.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/state_hash.hpp>

namespace tethys {

void transfer(Archive& archive, Figure& figure);
void transfer(Archive& archive, Grid& grid);

}  // namespace tethys

namespace tethys::detail {

/// Generations differ when a cycle is run again, so only the slot is compared.
void transfer(Archive& archive, Id& id);

/// For the `transfer` of a value that holds no timer, handler or scene: one copy of the whole is quicker than
/// one of each field. If this gives true, that has nothing more to do.
template <class Value>
bool keep_whole(Archive& archive, Value& value) {
    archive.keep(value);
    return !walk_of(archive).inspecting();
}

/// For a value that is derived from what a snapshot has, and so is only hashed.
template <class Value>
void inspect(Archive& archive, std::string_view name, Value value) {
    if (walk_of(archive).inspecting()) {
        archive.field(name, value);
    }
}

void inspect_text(Archive& archive, std::string_view name, std::string_view text);

/// While it lasts, the names of fields are inside `name`.
class FieldGroup {
public:
    FieldGroup(Archive& archive, std::string_view name);
    FieldGroup(Archive& archive, std::size_t index);
    FieldGroup(const FieldGroup&) = delete;
    FieldGroup& operator=(const FieldGroup&) = delete;
    ~FieldGroup();

private:
    Walk& walk_;
};

/// Calls `transfer_part`, unless the part is missing now or was when the snapshot was taken.
template <class Transfer>
void transfer_if(Archive& archive, bool present, const Transfer& transfer_part) {
    std::size_t mark = 0;
    if (walk_of(archive).open_part(present, mark)) {
        transfer_part();
    }
    walk_of(archive).close_part(mark);
}

/// For what a game can read and that is no part of it, such as the keys that are down. A restore leaves that
/// as it is, except in order to run cycles again.
template <class Transfer>
void transfer_surroundings(Archive& archive, const Transfer& transfer_part) {
    transfer_if(archive, walk_of(archive).exact, transfer_part);
}

/// Has `shared` transferred by `transfer_shared`, and gives its number among all that are. It keeps that in
/// `last_number`, to find itself again.
std::size_t note_shared(Archive& archive, const Walk::Shared& shared, std::size_t& last_number);
/// Ends a walk: transfers all that has been noted, as the items of `name`.
void transfer_shared(Archive& archive, std::string_view name);

/// Boils all that it reads down to one number.
class Hasher final : public Walk {
public:
    Hasher() : Walk(Purpose::inspect) {}

    void read(std::string_view name, const Reading& reading) override;

    StateHash hash;
};

template <class Value>
std::uint64_t digest_of(Value& value) {
    Hasher hasher;
    Archive(hasher).field({}, value);
    return hasher.hash.value();
}

/// Does to its timers, handlers and scenes what its destructor would, for a value that a snapshot may keep.
template <class Value>
void release(Value& value) {
    Walk walk(Walk::Purpose::release);
    Archive(walk).field({}, value);
}

/// A large value that changes seldom. All snapshots between two changes share one copy of it, and all hashes
/// one digest.
template <class Value>
class SeldomChanged {
public:
    SeldomChanged() = default;
    explicit SeldomChanged(Value value) : value_(std::move(value)) {}

    const Value& operator*() const { return value_; }
    const Value* operator->() const { return &value_; }

    Value& edit() {
        copy_.reset();
        digest_.reset();
        return value_;
    }

    /// As `Archive::keep`. True if a restore has changed it.
    bool keep(Archive& archive) {
        if (walk_of(archive).purpose == Walk::Purpose::capture && !copy_) {
            copy_ = std::make_shared<const Value>(value_);
        }
        const std::shared_ptr<const void> before = copy_;
        archive.keep(copy_);
        if (copy_ == before) {
            return false;
        }
        value_ = *static_cast<const Value*>(copy_.get());
        digest_.reset();
        return true;
    }

    /// As `Archive::field`, with the same result.
    bool field(Archive& archive, std::string_view name) {
        if (walk_of(archive).detailed) {
            archive.field(name, value_);
        } else if (walk_of(archive).inspecting()) {
            digest_ = digest_ ? *digest_ : digest_of(value_);
            archive.field(name, *digest_);
        }
        return keep(archive);
    }

private:
    Value value_{};
    std::shared_ptr<const void> copy_;
    std::optional<std::uint64_t> digest_;
};

}  // namespace tethys::detail
