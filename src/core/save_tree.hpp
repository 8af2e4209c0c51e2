// What a save is made of: named values in nested groups. docs/save-format.md has the bytes.

#pragma once

#include <any>
#include <deque>
#include <exception>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/transfer.hpp"

namespace tethys::detail {

class SaveTree;

/// A value or a group in a tree, or nothing. Whatever finds bytes that no writer wrote throws.
class SaveNode {
public:
    /// Goes through the entries of a group.
    class Iterator;

    SaveNode() = default;

    explicit operator bool() const { return tree_ != nullptr; }
    std::string_view name() const;
    bool is_item() const { return name_ == 1; }
    bool is_group() const { return is_group_; }
    const Reading& reading() const { return reading_; }

    /// The first entry of that name, or nothing.
    SaveNode operator[](std::string_view name) const;
    Iterator begin() const;
    static std::default_sentinel_t end() { return {}; }

    /// These give zero or an empty text for nothing, and throw for a value of another type.
    std::uint64_t whole() const;
    double real() const;
    bool is_true() const;
    std::string_view text() const;

private:
    friend SaveTree;

    Reading expect(Reading::Type type) const;

    const SaveTree* tree_ = nullptr;
    std::uint32_t name_ = 0;
    bool is_group_ = false;
    /// The text of a group is its entries.
    Reading reading_{};
};

class SaveNode::Iterator {
public:
    Iterator(const SaveTree* tree, std::string_view bytes) : tree_(tree), rest_(bytes) { ++*this; }

    const SaveNode& operator*() const { return node_; }
    Iterator& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return !node_; }

private:
    const SaveTree* tree_;
    std::string_view rest_;
    SaveNode node_;
};

/// It holds the bytes that its nodes point into.
class SaveTree {
public:
    explicit SaveTree(std::string bytes);
    SaveTree(const SaveTree&) = delete;
    SaveTree& operator=(const SaveTree&) = delete;
    ~SaveTree() = default;

    SaveNode root() const { return root_; }
    /// Values that several fields share, such as pictures.
    const std::vector<SaveNode>& pool() const { return pool_; }

private:
    friend SaveNode;

    SaveNode group_of(std::string_view entries) const;

    std::string bytes_;
    std::vector<std::string_view> names_{"", "[]"};
    std::vector<SaveNode> pool_;
    SaveNode root_;
};

/// Writes all that it is shown. A group with no name is not written, and its fields join those around it.
class TreeWriter final : public Walk {
public:
    explicit TreeWriter(SaveContext& context);

    void read(std::string_view name, const Reading& reading) override;
    [[noreturn]] void refuse(std::string_view name) override;
    void enter(std::string_view name) override;
    void enter_item(std::size_t index) override;
    void leave() override;

    /// Gives the number, from 1, of the pooled value that `identity` stands for. The first time, `describe`
    /// writes it.
    std::size_t pool(const void* identity, const std::function<void()>& describe);

    /// The bytes of a `SaveTree`.
    std::string finish() const;

private:
    std::size_t number_of(std::string_view name);
    void open_group(std::size_t name);

    std::string entries_;
    /// Where the entries of each open group start, or zero for one with no name.
    std::vector<std::size_t> open_;
    std::deque<std::string> names_;
    std::unordered_map<std::string_view, std::size_t> name_numbers_;
    std::vector<std::string> pool_;
    std::unordered_map<const void*, std::size_t> pooled_;
};

/// Sets each field that it is shown from the entry of that name. One that has none stays as it is.
class TreeReader final : public Walk {
public:
    TreeReader(SaveContext& context, const SaveTree& tree);

    /// Has `describe` read that group.
    void read_group(SaveNode group, const std::function<void(Archive&)>& describe);
    /// The one whose fields are being read.
    SaveNode group() const { return frames_.back().group; }

    bool take(std::string_view name, Reading& reading) override;
    bool holds(std::string_view name) override;
    void check_size(std::size_t size) override;
    [[noreturn]] void refuse(std::string_view name) override;
    void enter(std::string_view name) override;
    void enter_item(std::size_t index) override;
    void leave() override;

    /// The pooled value of that number. The first time, `make` reads it.
    const std::any& pooled(std::uint64_t number, const std::function<std::any()>& make);

private:
    struct Frame {
        SaveNode group;
        /// Entries are mostly asked for in their order.
        SaveNode::Iterator next;
        /// How many groups with no name are open in it.
        int unnamed = 0;
    };

    /// One with a name may lie anywhere, and any other is the next of its kind.
    SaveNode find(std::string_view name, bool moves_on);
    void push(SaveNode group);

    const SaveTree& tree_;
    std::vector<Frame> frames_;
    std::vector<std::any> pool_;
    /// A pooled value may name only earlier ones, and only so deep.
    std::size_t pool_limit_;
    int pool_depth_ = 0;
    int exceptions_ = std::uncaught_exceptions();
};

inline TreeReader& reader_of(Archive& archive) { return static_cast<TreeReader&>(walk_of(archive)); }

/// For a value that many fields may share, in a save or a load. `identity` is null for none. `describe` names
/// its fields; in a load it is given the present value, and leaves the loaded one.
template <class Value, class Describe>
void transfer_pooled(Archive& archive, const void* identity, Value& value, const Describe& describe) {
    std::uint64_t number = 0;
    if (!walk_of(archive).loading()) {
        auto& writer = static_cast<TreeWriter&>(walk_of(archive));
        number = identity ? writer.pool(identity, [&] { describe(value); }) : 0;
    }
    archive.field("shared", number);
    if (walk_of(archive).loading() && number == 0) {
        value = Value();
    } else if (walk_of(archive).loading()) {
        const auto* const found = std::any_cast<Value>(&reader_of(archive).pooled(number, [&] {
            Value loaded = value;
            describe(loaded);
            return std::any(std::move(loaded));
        }));
        found ? void(value = *found) : walk_of(archive).refuse("shared");
    }
}

}  // namespace tethys::detail
