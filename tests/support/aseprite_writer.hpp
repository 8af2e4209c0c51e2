// Aseprite files, put together from their chunks as its specification has them.

#pragma once

#include <vector>

#include <zlib.h>

#include <tethys/core/color.hpp>
#include <tethys/core/grid.hpp>

#include "support/bytes.hpp"

namespace tethys::test::ase {

using Chunks = std::vector<std::string>;

inline std::string word(int number) { return bytes_of(number, 2); }
inline std::string dword(std::int64_t number) { return bytes_of(number, 4); }
inline std::string text(const std::string& name) { return word(static_cast<int>(name.size())) + name; }
inline std::string chunk(int kind, const std::string& body) {
    return dword(std::ssize(body) + 6) + word(kind) + body;
}

inline std::string packed(const std::string& bytes) {
    std::string out(compressBound(static_cast<uLong>(bytes.size())), '\0');
    auto size = static_cast<uLongf>(out.size());
    compress(reinterpret_cast<Bytef*>(out.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             static_cast<uLong>(bytes.size()));
    return out.substr(0, size);
}

inline std::string rgba(Color color) { return {reinterpret_cast<const char*>(&color), sizeof color}; }

struct LayerSettings {
    /// 1 is visible, 8 the background and 64 a reference.
    int flags = 1;
    /// 1 is a group, and 2 a tilemap.
    int kind = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const std::string& name, LayerSettings its = {}) {
    return chunk(0x2004, word(its.flags) + word(its.kind) + word(its.depth) + dword(0) + word(its.blend) +
                             dword(its.opacity) + text(name) + (its.kind == 2 ? dword(0) : ""));
}

inline std::string cel_of_kind(int kind, int layer, Cell place, const std::string& body, int z_index = 0) {
    return chunk(0x2005, word(layer) + word(place.column) + word(place.row) + "\xFF" + word(kind) +
                             word(z_index) + bytes_of(0, 5) + body);
}

inline std::string cel_of_bytes(int layer, Size size, const std::string& bytes) {
    return cel_of_kind(2, layer, {}, word(size.width) + word(size.height) + packed(bytes));
}

inline std::string linked_cel(int layer, int frame, Cell place = {}) {
    return cel_of_kind(1, layer, place, word(frame));
}
inline std::string user_text(const std::string& written) { return chunk(0x2020, dword(1) + text(written)); }

inline std::string tag(const std::string& name, int from, int to, int direction = 0, int passes = 0) {
    return chunk(0x2018, bytes_of(1, 10) + word(from) + word(to) + bytes_of(direction, 1) + word(passes) +
                             bytes_of(0, 10) + text(name));
}

/// `flags` is 1 for a nine-slice and 2 for a pivot. Each key is its frame, its area, and then those.
inline std::string slice(const std::string& name, int flags, const std::vector<std::vector<int>>& keys) {
    std::string body = dword(std::ssize(keys)) + dword(flags) + dword(0) + text(name);
    for (const std::vector<int>& key : keys) {
        for (const int number : key) {
            body += dword(number);
        }
    }
    return chunk(0x2022, body);
}

/// Each frame lasts 20 ms. `flags` is 3 if groups are drawn by themselves. Index 1 is the transparent one.
inline std::string file(Size size, const std::vector<Chunks>& frames, int bits = 32, int flags = 1) {
    std::string body;
    for (const Chunks& chunks : frames) {
        std::string frame;
        for (const std::string& one : chunks) {
            frame += one;
        }
        body += dword(std::ssize(frame) + 16) + word(0xF1FA) + word(static_cast<int>(chunks.size())) +
                bytes_of(20, 8);
        body += frame;
    }
    return dword(std::ssize(body) + 128) + word(0xA5E0) + word(static_cast<int>(frames.size())) +
           word(size.width) + word(size.height) + word(bits) + dword(flags) + bytes_of(100, 10) +
           bytes_of(1, 100) + body;
}

}  // namespace tethys::test::ase
