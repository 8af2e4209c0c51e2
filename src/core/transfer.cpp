#include "core/transfer.hpp"

#include <algorithm>
#include <cstring>

#include <tethys/core/random.hpp>

#include "core/codec.hpp"

namespace tethys {
namespace detail {
namespace {

void inspect_entries(Archive& archive, const Properties& properties);

struct PropertyInspector {
    Archive& archive;

    void operator()(const std::string& text) const { inspect_text(archive, {}, text); }
    void operator()(const Properties& group) const { inspect_entries(archive, group); }
    void operator()(const auto& plain) const { inspect(archive, {}, plain); }

    void operator()(const Property::List& items) const {
        inspect(archive, "size", items.size());
        for (std::size_t index = 0; index < items.size(); ++index) {
            const FieldGroup item(archive, index);
            std::visit(*this, items[index].variant());
        }
    }
};

void inspect_entries(Archive& archive, const Properties& properties) {
    inspect(archive, "size", properties.entries().size() + properties.unnamed_entries().size());
    for (const auto& [name, value] : properties.entries()) {
        inspect_text(archive, "name", name);
        const FieldGroup entry(archive, name);
        std::visit(PropertyInspector{archive}, value.variant());
    }
    for (std::size_t index = 0; const auto& [key, value] : properties.unnamed_entries()) {
        const FieldGroup entry(archive, index++);
        inspect(archive, "key", key);
        std::visit(PropertyInspector{archive}, value.variant());
    }
}

struct FigureFields {
    Archive& archive;

    void operator()(figure::Rectangle& box) const {
        archive.field("area", box.area);
        archive.field("corner_radius", box.corner_radius);
    }
    void operator()(figure::Circle& circle) const {
        archive.field("radius", circle.radius);
        archive.field("center", circle.center);
    }
    void operator()(figure::Ellipse& ellipse) const { archive.field("area", ellipse.area); }
    void operator()(figure::Capsule& capsule) const {
        archive.field("from", capsule.from);
        archive.field("to", capsule.to);
        archive.field("radius", capsule.radius);
    }
    void operator()(auto& path) const { archive.field("points", path.points); }
};

template <class Area>
void transfer_area(Archive& archive, Area& area) {
    archive.field("x", area.x);
    archive.field("y", area.y);
    archive.field("width", area.width);
    archive.field("height", area.height);
}

}  // namespace

void inspect_text(Archive& archive, std::string_view name, std::string_view text) {
    if (walk_of(archive).save == nullptr) {
        walk_of(archive).read(name, {Reading::Type::text, 0, text});
    }
}

std::size_t transfer_size(Archive& archive, std::size_t size) {
    archive.field("size", size);
    walk_of(archive).check_size(size);
    return size;
}

void label_thing(Archive& archive, std::uint64_t serial, Origin origin) {
    if (walk_of(archive).inspecting()) {
        archive.field("serial", serial);
    }
    if (origin.maker != 0) {
        label(archive, "origin", origin.key());
    }
}

void transfer_time(Archive& archive, std::string_view name, Seconds& time) {
    double seconds = time.count();
    archive.field(name, seconds);
    require_loaded(archive, name, std::abs(seconds) <= 1e10);
    time = Seconds(seconds);
}

void transfer_link(Archive& archive, std::string_view name, Thing kind, Id& id, std::uint64_t serial) {
    serial = is_loading(archive) ? 0 : serial;
    archive.field(name, serial);
    id = is_loading(archive) ? walk_of(archive).save->find(kind, serial) : id;
}

FieldGroup::FieldGroup(Archive& archive, std::string_view name) : walk_(walk_of(archive)) {
    walk_.enter(name);
}
FieldGroup::FieldGroup(Archive& archive, std::size_t index) : walk_(walk_of(archive)) {
    walk_.enter_item(index);
}
FieldGroup::~FieldGroup() { walk_.leave(); }

std::size_t note_shared(Archive& archive, const Walk::Shared& shared, std::size_t& last_number) {
    std::vector<Walk::Shared>& all = walk_of(archive).shared;
    if (last_number >= all.size() || all[last_number].thing != shared.thing) {
        last_number = all.size();
        all.push_back(shared);
    }
    return last_number;
}

void transfer_shared(Archive& archive, std::string_view name) {
    const FieldGroup group(archive, name);
    const std::vector<Walk::Shared>& all = walk_of(archive).shared;
    // A restore takes them from the snapshot, as it may have skipped the field that noted one.
    for (std::size_t index = 0;; ++index) {
        Walk::Shared next = index < all.size() ? all[index] : Walk::Shared{};
        archive.keep(next);
        if (!next.thing) {
            return;
        }
        const FieldGroup item(archive, index);
        next.transfer(archive, next.thing.get());
    }
}

void Hasher::read(std::string_view /*name*/, const Reading& reading) {
    static_assert(std::endian::native == std::endian::little);
    hash.add((reading.bits + reading.text.size()) ^ std::uint64_t{static_cast<std::uint8_t>(reading.type)}
                                                        << 56U);
    for (std::size_t place = 0; place < reading.text.size(); place += sizeof(std::uint64_t)) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, reading.text.data() + place, std::min(sizeof bytes, reading.text.size() - place));
        hash.add(bytes);
    }
}

}  // namespace detail

using detail::inspect;
using detail::walk_of;

void transfer(Archive& archive, Angle& angle) {
    float degrees = angle.degrees();
    archive.field({}, degrees);
    angle = Angle::from_degrees(degrees);
}

void transfer(Archive& archive, Cell& cell) {
    archive.field("column", cell.column);
    archive.field("row", cell.row);
}

void transfer(Archive& archive, Color& color) {
    archive.field("red", color.red);
    archive.field("green", color.green);
    archive.field("blue", color.blue);
    archive.field("alpha", color.alpha);
}

void transfer(Archive& archive, Figure& figure) {
    if (detail::keep_whole(archive, figure)) {
        return;
    }
    std::size_t kind = figure.index();
    archive.field("kind", kind);
    if (kind != figure.index()) {
        detail::choose(figure, kind, std::make_index_sequence<std::variant_size_v<Figure>>());
    }
    std::visit(detail::FigureFields{archive}, figure);
}

void transfer(Archive& archive, PixelRect& area) { detail::transfer_area(archive, area); }
void transfer(Archive& archive, Rect& area) { detail::transfer_area(archive, area); }

void transfer(Archive& archive, Properties& properties) {
    if (walk_of(archive).save == nullptr) {
        walk_of(archive).inspecting() ? detail::inspect_entries(archive, properties)
                                      : archive.keep(properties);
        return;
    }
    std::string bytes;
    if (!detail::is_loading(archive) && properties != Properties()) {
        detail::ByteWriter{bytes}(properties);
    }
    archive.field({}, bytes);
    if (detail::is_loading(archive)) {
        properties = bytes.empty() ? Properties() : detail::ByteReader(bytes).read<Properties>();
    }
}

void transfer(Archive& archive, Random& random) {
    std::uint64_t state = random.state();
    archive.field({}, state);
    random = Random(state);
}

void transfer(Archive& archive, Size& size) {
    archive.field("width", size.width);
    archive.field("height", size.height);
}

void transfer(Archive& archive, Vec2& point) {
    archive.field("x", point.x);
    archive.field("y", point.y);
}

void transfer(Archive& archive, std::string& text) {
    if (detail::Reading saved{detail::Reading::Type::text, 0, text}; walk_of(archive).by_fields()) {
        walk_of(archive).read({}, saved);
        if (walk_of(archive).take({}, saved)) {
            text = saved.text;
        }
        return;
    }
    std::size_t size = text.size();
    archive.keep(size);
    text.resize(size);
    walk_of(archive).copy_bytes(text.data(), size);
}

void transfer(Archive& archive, std::vector<bool>& flags) {
    if (detail::keep_whole(archive, flags)) {
        return;
    }
    flags.resize(detail::transfer_size(archive, flags.size()));
    for (std::size_t index = 0; index < flags.size(); ++index) {
        bool flag = flags[index];
        detail::transfer_item(archive, index, flag);
        flags[index] = flag;
    }
}

}  // namespace tethys
