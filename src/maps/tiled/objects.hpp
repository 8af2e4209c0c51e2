#pragma once

#include <memory>
#include <optional>

#include <tethys/core/transform.hpp>
#include <tethys/scene/shape.hpp>

#include "maps/tiled/loader.hpp"
#include "maps/tiled/tile_numbering.hpp"

namespace tethys::detail::tiled {

struct Template {
    /// Null if the file could not be read.
    std::unique_ptr<Document> document;
    Element object;
    Properties properties;
    /// Read when first needed, so that a tileset can use a template for a collision shape.
    std::optional<TileNumbering> numbering;
};

/// An <object>, with whatever it does not say taken from its template.
class Object {
public:
    Object(const Element& element, Loader& loader);

    const Element& element() const { return own_; }

    /// Whichever of the two has that attribute, or else the object itself.
    const Element& with(const char* attribute) const;

    /// As the file gives them.
    Vec2 position() const { return own_.point("x", "y"); }
    Vec2 size() const { return {with("width").coordinate("width"), with("height").coordinate("height")}; }
    Angle rotation() const { return Angle::from_degrees(with("rotation").coordinate("rotation")); }

    std::string type() const;
    Element text() const { return shaped().child("text"); }

    /// Its own, over its template's, over `inherited`, over its class's.
    Properties properties(const Properties& inherited = {}) const;

    /// Its outline once `projection` has taken it to the screen, where it is then rotated.
    Shape shape(const Transform& projection) const;

    /// Its tile, if it has one. A gid from the template counts in the template's own tilesets.
    TileNumbering::Found tile(const TileNumbering& numbering) const;

private:
    const Element& shaped() const;

    Element own_;
    Loader& loader_;
    std::shared_ptr<Template> template_;
    Element base_;
};

}  // namespace tethys::detail::tiled
