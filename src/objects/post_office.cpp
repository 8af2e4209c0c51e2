#include "objects/post_office.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "objects/object_world.hpp"

namespace tethys::detail {

void check_address_part(std::string_view name, std::string_view what) {
    constexpr std::size_t longest = 256;
    if (name.empty() || name == "." || name.size() > longest ||
        name.find_first_of(":/#") != std::string_view::npos) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format("{} must have 1 to {} bytes, with none of : / and #, and \"{:.300}\" does not", what,
                        longest, name));
    }
}

void PostOffice::transfer(Archive& archive) {
    if (keep_whole(archive, queue_)) {
        return;
    }
    loads_ += is_loading(archive) ? 1 : 0;
    transfer_each(archive, {}, queue_, [&](Letter& letter) {
        archive.field("collection", letter.collection);
        archive.field("object", letter.object);
        archive.field("component", letter.component);
        archive.field("id", letter.message.id);
        archive.field("data", letter.message.data);
        archive.field("sender", letter.message.sender);
        if (walk_of(archive).save && world_.describe_attachment) {
            world_.describe_attachment(archive, letter.message);
        }
    });
}

void PostOffice::post(const Component* sender, std::string_view address, Message message) {
    const ObjectRow* const from = sender ? &row_of(sender->object()) : nullptr;
    if (queue_.size() >= Objects::max_queued_messages) {
        throw Error(
            ErrorCode::limit_exceeded,
            fmt::format("{} messages are waiting, which is the limit; do two objects answer each other?",
                        queue_.size()));
    }
    const std::size_t hash = address.find('#');
    std::string_view path = address.substr(0, hash);
    const std::size_t colon = path.find(':');
    const std::string_view home =
        from ? std::string_view(world_.collection_rows[from->collection].name) : "main";
    Letter& letter = spent_.empty() ? spent_.emplace_front() : spent_.front();
    letter.collection = home;
    if (colon != std::string_view::npos) {
        letter.collection = path.substr(0, colon);
        path.remove_prefix(colon + 1);
    }
    path.remove_prefix(path.starts_with('/') ? 1 : 0);
    const bool own =
        from != nullptr && (address.starts_with('#') || address == "." || address.starts_with(".#"));
    letter.object = own ? from->id : path;
    letter.own = own ? from->self : Id{};
    letter.component = hash == std::string_view::npos ? "" : address.substr(hash + 1);
    if (address == "#" && sender != nullptr) {
        letter.component = sender->id();
    }
    check_address_part(letter.object, "the object of an address, as in \"main:/hero#script\",");
    message.sender = std::move(letter.message.sender);
    message.sender.clear();
    if (from) {
        message.sender.append(home).append(":/").append(from->id).append("#").append(sender->id());
    }
    letter.message = std::move(message);
    queue_.splice(queue_.end(), spent_, spent_.begin());
}

void PostOffice::dispatch() {
    // A burst of more does not keep its memory.
    constexpr std::size_t most_spent = 16384;
    const std::uint64_t loads = loads_;
    for (int pass = 0; pass < Objects::dispatch_passes && !queue_.empty(); ++pass) {
        for (std::size_t left = queue_.size(); left > 0 && !world_.held && loads == loads_; --left) {
            std::list<Letter> taken;
            taken.splice(taken.end(), queue_, queue_.begin());
            deliver(taken.front());
            taken.front().message.data = {};
            taken.front().message.attachment.reset();
            if (spent_.size() < most_spent) {
                spent_.splice(spent_.end(), taken);
            }
        }
    }
}

bool PostOffice::is_being_removed(const Letter& letter) const {
    return world_.doomed_addresses.contains(letter.collection + ":/" + letter.object);
}

ObjectRow* PostOffice::addressee(const Letter& letter) const {
    if (ObjectRow* const own = world_.object_rows.find(letter.own); own && !own->doomed) {
        return own;
    }
    const CollectionRow* const collection = world_.find(letter.collection);
    return collection ? world_.find(*collection, letter.object) : nullptr;
}

void PostOffice::deliver(const Letter& letter) {
    bool delivered = false;
    if (const ObjectRow* const object = addressee(letter)) {
        object->for_each_component([&](Component& component) {
            if (letter.component.empty() || component.id() == letter.component) {
                delivered = true;
                component.on_message(letter.message);
            }
        });
    }
    if (!delivered && !is_being_removed(letter)) {
        world_.log.warning(fmt::format(
            "the message \"{}\" from {} reached no one: there is no {}:/{}{}{}", letter.message.id,
            letter.message.sender.empty() ? "the game" : letter.message.sender, letter.collection,
            letter.object, letter.component.empty() ? "" : "#", letter.component));
    }
}

}  // namespace tethys::detail
