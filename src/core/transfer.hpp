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

#include "core/save_context.hpp"

namespace tethys {

void transfer(Archive& archive, Figure& figure);

}  // namespace tethys

namespace tethys::detail {

/// For the `transfer` of a value that holds no timer, handler or scene: one copy of the whole is quicker than
/// one of each field. If this gives true, that has nothing more to do.
template <class Value>
bool keep_whole(Archive& archive, Value& value) {
    archive.keep(value);
    return !walk_of(archive).by_fields();
}

/// For a value that is derived from what a snapshot has, and so is only hashed.
template <class Value>
void inspect(Archive& archive, std::string_view name, Value value) {
    if (walk_of(archive).inspecting() && walk_of(archive).save == nullptr) {
        archive.field(name, value);
    }
}

void inspect_text(Archive& archive, std::string_view name, std::string_view text);

inline bool is_loading(const Archive& archive) { return walk_of(archive).loading(); }
inline bool is_saving(const Archive& archive) {
    return walk_of(archive).save != nullptr && !is_loading(archive);
}

/// For a value that snapshots and saves have, and the hash has not.
template <class Value>
void store(Archive& archive, std::string_view name, Value& value) {
    walk_of(archive).save ? archive.field(name, value) : archive.keep(value);
}

/// For what tells a load which thing this is. It is written, and is not read with the other fields.
template <class Value>
void label(Archive& archive, std::string_view name, Value value) {
    if (is_saving(archive)) {
        archive.field(name, value);
    }
}

/// The two that every thing of a save has.
void label_thing(Archive& archive, std::uint64_t serial, Origin origin);

/// Refuses the save that is being written or loaded, unless that field is valid.
inline void require_loaded(Archive& archive, std::string_view name, bool valid) {
    // What an undo brings back was in the game, however wrong it is.
    if (const SaveContext* const save = walk_of(archive).save;
        !valid && save != nullptr && !save->is_for_undoing()) {
        walk_of(archive).refuse(name);
    }
}

/// For an enum whose values go from zero to `last`.
template <class Enum>
void transfer_choice(Archive& archive, std::string_view name, Enum& value, Enum last) {
    archive.field(name, value);
    require_loaded(archive, name, value <= last);
}

/// For a time that a game could have given.
void transfer_time(Archive& archive, std::string_view name, Seconds& time);

/// A hash and a save know a thing by its serial, which is zero if the handle is empty or stale.
template <class Owner>
void transfer_handle(Archive& archive, Thing kind, RowOf<Owner>& handle, std::uint64_t serial) {
    if (SaveContext* const save = walk_of(archive).save) {
        RowOf<void> erased{handle.owner, handle.id};
        save->refer(archive, kind, erased, serial);
        handle = {std::static_pointer_cast<Owner>(erased.owner), erased.id};
    } else {
        inspect(archive, {}, serial);
        archive.keep(handle);
    }
}

/// The same for the id of another row of the same scene. Only for a walk that goes by fields.
void transfer_link(Archive& archive, std::string_view name, Thing kind, Id& id, std::uint64_t serial);

/// While it lasts, the fields that a save or a load names are the engine's own.
class StrictFields {
public:
    explicit StrictFields(Archive& archive)
        : save_(walk_of(archive).save), before_(save_ != nullptr && std::exchange(save_->strict, true)) {}
    StrictFields(const StrictFields&) = delete;
    StrictFields& operator=(const StrictFields&) = delete;
    ~StrictFields() {
        if (save_) {
            save_->strict = before_;
        }
    }

private:
    SaveContext* save_;
    bool before_;
};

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

/// Names each of `items` with `describe`, as the items of a list. A load gives it as many as the save has.
template <class Items, class Describe>
void transfer_each(Archive& archive, std::string_view name, Items& items, const Describe& describe) {
    const FieldGroup list(archive, name);
    if (is_loading(archive)) {
        items.clear();
    }
    items.resize(transfer_size(archive, items.size()));
    for (std::size_t index = 0; auto& item : items) {
        const FieldGroup group(archive, index++);
        describe(item);
    }
}

/// For a group of fields that is not always there. A load asks the save, and gives whether it is.
template <class Describe>
bool transfer_part(Archive& archive, std::string_view name, bool present, const Describe& describe) {
    present = is_loading(archive) ? walk_of(archive).holds(name) : present;
    if (walk_of(archive).save == nullptr) {
        walk_of(archive).read(name, {Reading::Type::word, 0, present ? "there" : "missing"});
    }
    if (present) {
        const FieldGroup group(archive, name);
        describe();
    }
    return present;
}

/// The same for an optional, which a load makes anew.
template <class Value, class Describe>
void transfer_optional(Archive& archive, std::string_view name, std::optional<Value>& value,
                       const Describe& describe) {
    if (!transfer_part(archive, name, value.has_value(),
                       [&] { describe(value && !is_loading(archive) ? *value : value.emplace(Value{})); })) {
        value.reset();
    }
}

/// A save leaves it out while it is `usual`. So what the map gave it follows a patch of the map.
template <class Value>
void transfer_unless(Archive& archive, std::string_view name, Value& value,
                     const std::type_identity_t<Value>& usual) {
    if (is_loading(archive)) {
        value = usual;
    }
    if (!is_saving(archive) || value != usual) {
        archive.field(name, value);
    }
}

/// Calls `transfer_present`, unless the part is missing now or was when the snapshot was taken.
template <class Transfer>
void transfer_if(Archive& archive, bool present, const Transfer& transfer_present) {
    std::size_t mark = 0;
    if (walk_of(archive).open_part(present, mark)) {
        transfer_present();
    }
    walk_of(archive).close_part(mark);
}

/// For what a game can read and that is no part of it, such as the keys that are down. A restore leaves that
/// as it is, except in order to run cycles again.
template <class Transfer>
void transfer_surroundings(Archive& archive, const Transfer& transfer_present) {
    transfer_if(archive, walk_of(archive).exact, transfer_present);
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
            archive.field(name, is_loading(archive) ? edit() : value_);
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
