#pragma once

#include <list>
#include <memory>
#include <string>
#include <string_view>

#include <tethys/objects/game_object.hpp>

namespace tethys::detail {

struct ObjectRow;
struct ObjectWorld;

/// The queue of messages. An address is looked up only as its message is delivered.
class PostOffice {
public:
    explicit PostOffice(ObjectWorld& world) : world_(world) {}

    /// `sender` may be null. Throws if the address is not one.
    void post(const Component* sender, std::string_view address, Message message);
    void dispatch();
    void clear() { queue_.clear(); }
    void transfer(Archive& archive);

private:
    struct Letter {
        std::string collection;
        std::string object;
        /// Empty for all.
        std::string component;
        Message message;
        /// The sender, if the address is its own. While that lives, it need not be looked up.
        Id own{};
    };

    ObjectRow* addressee(const Letter& letter) const;
    void deliver(const Letter& letter);
    bool is_being_removed(const Letter& letter) const;

    ObjectWorld& world_;
    std::list<Letter> queue_;
    /// Letters that have been delivered. They are written again, so that steady frames allocate nothing.
    std::list<Letter> spent_;
    /// A load ends a dispatch that is under way.
    std::uint64_t loads_ = 0;
};

}  // namespace tethys::detail
