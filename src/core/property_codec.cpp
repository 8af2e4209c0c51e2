#include <cmath>

#include <tethys/core/properties.hpp>

#include "core/codec.hpp"

namespace tethys::detail {
namespace {

constexpr int deepest_property = 64;

void write_property(ByteWriter& writer, const Property& property, int depth);
Property read_property(ByteReader& reader, int depth);

void write_value(ByteWriter& writer, const auto& plain, int /*depth*/) { writer(plain); }

void write_value(ByteWriter& writer, const Properties& group, int depth) {
    writer(group.entries().size());
    for (const auto& [name, value] : group.entries()) {
        writer(name);
        write_property(writer, value, depth + 1);
    }
    writer(group.unnamed_entries().size());
    for (const auto& [key, value] : group.unnamed_entries()) {
        writer(key);
        write_property(writer, value, depth + 1);
    }
}

void write_value(ByteWriter& writer, const Property::List& list, int depth) {
    writer(list.size());
    for (const Property& item : list) {
        write_property(writer, item, depth + 1);
    }
}

void write_property(ByteWriter& writer, const Property& property, int depth) {
    if (depth > deepest_property) {
        throw Error(ErrorCode::limit_exceeded,
                    "properties that are nested more than 64 deep cannot be saved");
    }
    writer(property.variant().index());
    std::visit([&](const auto& value) { write_value(writer, value, depth); }, property.variant());
}

Properties read_group(ByteReader& reader, int depth) {
    std::vector<std::pair<std::string, Property>> entries;
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
        auto name = reader.read<std::string>();
        entries.emplace_back(std::move(name), read_property(reader, depth + 1));
    }
    std::vector<std::pair<Properties::Key, Property>> unnamed;
    for (auto left = reader.version >= 2 ? reader.read<std::uint64_t>() : 0; left > 0; --left) {
        const auto key = reader.read<Properties::Key>();
        const auto* const real = std::get_if<double>(&key);
        ByteReader::require(real == nullptr || !std::isnan(*real));
        unnamed.emplace_back(key, read_property(reader, depth + 1));
    }
    return {std::move(entries), std::move(unnamed)};
}

Property::List read_list(ByteReader& reader, int depth) {
    Property::List list;
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
        list.push_back(read_property(reader, depth + 1));
    }
    return list;
}

Property read_property(ByteReader& reader, int depth) {
    const auto kind = reader.read<unsigned>();
    ByteReader::require(depth <= deepest_property && kind < std::variant_size_v<Property::Variant>);
    switch (kind) {
        case 0: return reader.read<bool>();
        case 1: return reader.read<int>();
        case 2: return reader.read<double>();
        case 3: return reader.read<std::string>();
        case 4: return reader.read<Color>();
        case 5: return read_group(reader, depth);
        case 6: return read_list(reader, depth);
        case 7: return reader.read<std::int64_t>();
        case 8: return reader.read<Vec2>();
        default: return Property::Gap();
    }
}

}  // namespace

void serialize(ByteWriter& writer, const Properties& properties) { write_value(writer, properties, 0); }
void serialize(ByteReader& reader, Properties& properties) { properties = read_group(reader, 0); }

}  // namespace tethys::detail
