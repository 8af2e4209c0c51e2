#include "core/save_tree.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "core/codec.hpp"

namespace tethys::detail {

namespace {

/// An entry begins with the number of its name, times 8, plus one of these.
enum EntryType : std::uint8_t {
    whole_entry,
    single_entry,
    real_entry,
    false_entry,
    true_entry,
    text_entry,
    group_entry
};

constexpr std::size_t item_name = 1;

bool is_real(Reading::Type type) { return type == Reading::Type::single || type == Reading::Type::real; }

}  // namespace

std::string_view SaveNode::name() const { return tree_ ? tree_->names_[name_] : ""; }

SaveNode::Iterator SaveNode::begin() const {
    ByteReader::require(tree_ == nullptr || is_group_);
    return {tree_, reading_.text};
}

SaveNode SaveNode::operator[](std::string_view name) const {
    for (const SaveNode& entry : *this) {
        if (entry.name() == name) {
            return entry;
        }
    }
    return {};
}

Reading SaveNode::expect(Reading::Type type) const {
    // A text, a time and the like are groups of one value with no name.
    const SaveNode value = is_group_ ? (*this)[""] : *this;
    const Reading::Type own = value.reading_.type;
    ByteReader::require(!value || (!value.is_group_ && (own == type || (is_real(type) && is_real(own)))));
    return value.reading_;
}

std::uint64_t SaveNode::whole() const { return expect(Reading::Type::whole).bits; }
double SaveNode::real() const { return std::bit_cast<double>(expect(Reading::Type::real).bits); }
bool SaveNode::is_true() const { return expect(Reading::Type::boolean).bits != 0; }
std::string_view SaveNode::text() const { return expect(Reading::Type::text).text; }

SaveNode::Iterator& SaveNode::Iterator::operator++() {
    node_ = {};
    if (rest_.empty()) {
        return *this;
    }
    ByteReader reader(rest_);
    const auto head = reader.read<std::uint32_t>();
    node_.tree_ = tree_;
    node_.name_ = head / 8;
    node_.is_group_ = head % 8 == group_entry;
    ByteReader::require(node_.name_ < tree_->names_.size() && head % 8 <= group_entry);
    switch (head % 8) {
        case whole_entry: node_.reading_ = Reading::of(reader.read<std::int64_t>()); break;
        case single_entry: node_.reading_ = Reading::of(reader.read<float>()); break;
        case real_entry: node_.reading_ = Reading::of(reader.read<double>()); break;
        case false_entry:
        case true_entry: node_.reading_ = Reading::of(head % 8 == true_entry); break;
        default: node_.reading_ = {Reading::Type::text, 0, reader.take(reader.read<std::uint64_t>())};
    }
    rest_ = reader.rest();
    return *this;
}

SaveTree::SaveTree(std::string bytes) : bytes_(std::move(bytes)) {
    ByteReader reader(bytes_);
    const auto next_text = [&] { return reader.take(reader.read<std::uint64_t>()); };
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
        names_.push_back(next_text());
    }
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
        pool_.push_back(group_of(next_text()));
    }
    root_ = group_of(reader.rest());
}

SaveNode SaveTree::group_of(std::string_view entries) const {
    SaveNode group;
    group.tree_ = this;
    group.is_group_ = true;
    group.reading_.text = entries;
    return group;
}

TreeWriter::TreeWriter(SaveContext& context) : Walk(Purpose::inspect) {
    detailed = true;
    save = &context;
}

std::size_t TreeWriter::number_of(std::string_view name) {
    if (name.empty()) {
        return 0;
    }
    const auto known = name_numbers_.find(name);
    if (known != name_numbers_.end()) {
        return known->second;
    }
    const std::string& kept = names_.emplace_back(name);
    return name_numbers_[kept] = item_name + names_.size();
}

void TreeWriter::refuse(std::string_view name) {
    throw Error(ErrorCode::invalid_state,
                fmt::format("the game cannot be saved: \"{}\" is out of range", name));
}

void TreeWriter::read(std::string_view name, const Reading& reading) {
    ByteWriter writer(entries_);
    const std::size_t head = 8 * number_of(name);
    const auto real = std::bit_cast<double>(reading.bits);
    if (save->strict && !save->is_for_undoing() && is_real(reading.type) && !std::isfinite(real)) {
        throw Error(
            ErrorCode::invalid_state,
            fmt::format(
                "the game cannot be saved: a number of a sprite or the like has overflowed, in \"{}\"",
                name));
    }
    switch (reading.type) {
        case Reading::Type::whole: writer(head + whole_entry, static_cast<std::int64_t>(reading.bits)); break;
        case Reading::Type::single: writer(head + single_entry, static_cast<float>(real)); break;
        case Reading::Type::real: writer(head + real_entry, real); break;
        case Reading::Type::boolean: writer(head + (reading.bits != 0 ? true_entry : false_entry)); break;
        default: writer(head + text_entry, reading.text.size()), entries_ += reading.text;
    }
}

void TreeWriter::open_group(std::size_t name) {
    // Most are short, so room is left for a length of one byte.
    ByteWriter{entries_}(8 * name + group_entry, 0U);
    open_.push_back(entries_.size());
}

void TreeWriter::enter(std::string_view name) {
    name.empty() ? open_.push_back(0) : open_group(number_of(name));
}
void TreeWriter::enter_item(std::size_t /*index*/) { open_group(item_name); }

void TreeWriter::leave() {
    const std::size_t start = open_.back();
    open_.pop_back();
    if (start > 0 && start <= entries_.size()) {
        std::string length;
        ByteWriter{length}(entries_.size() - start);
        entries_.replace(start - 1, 1, length);
    }
}

std::size_t TreeWriter::pool(const void* identity, const std::function<void()>& describe) {
    if (const auto known = pooled_.find(identity); known != pooled_.end()) {
        return known->second;
    }
    std::string around = std::exchange(entries_, {});
    describe();
    pool_.push_back(std::exchange(entries_, std::move(around)));
    return pooled_[identity] = pool_.size();
}

std::string TreeWriter::finish() const {
    std::string bytes;
    ByteWriter{bytes}(std::vector(names_.begin(), names_.end()), pool_);
    return bytes += entries_;
}

TreeReader::TreeReader(SaveContext& context, const SaveTree& tree)
    : Walk(Purpose::load), tree_(tree), pool_(tree.pool().size()), pool_limit_(pool_.size()) {
    detailed = true;
    save = &context;
    push(tree.root());
}

void TreeReader::push(SaveNode group) {
    // A game's own types may hold each other.
    constexpr std::size_t deepest = 1000;
    if ((group && !group.is_group()) || frames_.size() > deepest) {
        refuse(group.name());
    }
    frames_.push_back({group, group.begin()});
}

void TreeReader::read_group(SaveNode group, const std::function<void(Archive&)>& describe) {
    const auto back_to = [this, depth = std::ssize(frames_)](TreeReader*) {
        frames_.erase(frames_.begin() + depth, frames_.end());
    };
    const std::unique_ptr<TreeReader, decltype(back_to)> reading(this, back_to);
    push(group);
    Archive archive(*this);
    describe(archive);
}

SaveNode TreeReader::find(std::string_view name, bool moves_on) {
    Frame& frame = frames_.back();
    const bool anywhere = !name.empty() && name != "[]";
    for (int round = 0; round < (anywhere ? 2 : 1); ++round) {
        for (auto next = round == 0 ? frame.next : frame.group.begin(); next != SaveNode::end(); ++next) {
            if (const SaveNode entry = *next; entry.name() == name) {
                frame.next = moves_on ? ++next : next;
                return entry;
            }
        }
    }
    return {};
}

bool TreeReader::take(std::string_view name, Reading& reading) {
    const SaveNode entry = find(name, true);
    if (!entry) {
        return false;
    }
    Reading found = entry.reading();
    if (is_real(reading.type) && found.type == Reading::Type::whole) {
        found = Reading::of(static_cast<double>(static_cast<std::int64_t>(found.bits)));
    }
    if (entry.is_group() || (found.type != reading.type && !(is_real(found.type) && is_real(reading.type)))) {
        refuse(name);
    }
    const double size = is_real(reading.type) ? std::abs(std::bit_cast<double>(found.bits)) : 0.0;
    if (std::isfinite(size) ? reading.type == Reading::Type::single &&
                                  size > static_cast<double>(std::numeric_limits<float>::max())
                            : save->strict && !save->is_for_undoing()) {
        refuse(name);
    }
    reading.bits = found.bits;
    reading.text = found.text;
    return true;
}

bool TreeReader::holds(std::string_view name) { return name.empty() || find(name, false); }

void TreeReader::check_size(std::size_t size) {
    std::size_t items = 0;
    for (auto next = frames_.back().next; next != SaveNode::end() && items < size; ++next) {
        items += (*next).is_item() ? 1 : 0;
    }
    if (items < size) {
        refuse("size");
    }
}

void TreeReader::refuse(std::string_view name) {
    std::string path;
    for (const Frame& frame : frames_) {
        path +=
            frame.group.is_item() || frame.group.name().empty() ? "" : std::string(frame.group.name()) + ".";
    }
    throw Error(ErrorCode::malformed,
                fmt::format("its {:.200}{:.100} is out of range, or of another type", path, name));
}

void TreeReader::enter(std::string_view name) {
    name.empty() ? void(++frames_.back().unnamed) : push(find(name, true));
}
void TreeReader::enter_item(std::size_t /*index*/) { push(find("[]", true)); }

void TreeReader::leave() {
    // An exception leaves some of the groups that it passes, and `read_group` the rest.
    if (std::uncaught_exceptions() == exceptions_) {
        frames_.back().unnamed > 0 ? void(--frames_.back().unnamed) : frames_.pop_back();
    }
}

const std::any& TreeReader::pooled(std::uint64_t number, const std::function<std::any()>& make) {
    constexpr int deepest = 100;
    if (number > pool_limit_ || pool_depth_ > deepest) {
        refuse("shared");
    }
    const auto index = static_cast<std::size_t>(number - 1);
    if (!pool_[index].has_value()) {
        const std::size_t limit = std::exchange(pool_limit_, index);
        ++pool_depth_;
        read_group(tree_.pool()[index], [&](Archive&) { pool_[index] = make(); });
        --pool_depth_;
        pool_limit_ = limit;
    }
    return pool_[index];
}

}  // namespace tethys::detail
