#pragma once

#include <cstddef>
#include <memory>

#include <tethys/scene/figures.hpp>
#include <tethys/scene/particles.hpp>
#include <tethys/scene/text_block.hpp>

namespace tethys {

class Composite;

/// A handle to the drawings of a layer, a view or a composite. Once that is gone, every call throws.
class Drawings : public detail::Handle<detail::DrawingSet> {
public:
    Drawings() = default;

    /// How deep composites may lie inside each other.
    static constexpr int max_depth = 8;

    ShapeDrawing add_shape(ShapeOptions shape, const DrawingOptions& options = {}) const;
    ImageDrawing add_image(ImageOptions image, const DrawingOptions& options = {}) const;
    MeshDrawing add_mesh(Mesh mesh, const DrawingOptions& options = {}) const;
    Rope add_rope(RopeOptions rope, const DrawingOptions& options = {}) const;
    TextBlock add_text(const TextOptions& text, const DrawingOptions& options = {}) const;
    Light add_light(const LightOptions& light, const DrawingOptions& options = {}) const;
    ParticleEmitter add_emitter(const ParticleOptions& particles, const DrawingOptions& options = {}) const;
    Composite add_composite(const DrawingOptions& options = {}) const;

    /// Not counting those inside its composites.
    std::size_t size() const;

    /// Removes them all.
    void clear() const;
};

void transfer(Archive& archive, Drawings& drawings);

/// Drawings that move, turn, fade and go as one.
class Composite : public Drawing {
public:
    Drawings drawings() const;
};

}  // namespace tethys
