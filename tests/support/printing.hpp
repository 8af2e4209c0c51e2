// How values appear in a failed expectation.

#pragma once

#include <ostream>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, Size s) { return out << s.width << 'x' << s.height; }
inline std::ostream& operator<<(std::ostream& out, Cell c) {
    return out << '[' << c.column << ", " << c.row << ']';
}

inline std::ostream& operator<<(std::ostream& out, Color c) {
    return out << "rgba(" << +c.red << ", " << +c.green << ", " << +c.blue << ", " << +c.alpha << ')';
}

template <class Number>
std::ostream& operator<<(std::ostream& out, const BasicRect<Number>& r) {
    return out << r.size() << " at " << r.position();
}

}  // namespace tethys
