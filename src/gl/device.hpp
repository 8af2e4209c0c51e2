#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "draw/recording.hpp"
#include "gl/filter_painter.hpp"
#include "gl/mesh_painter.hpp"
#include "gl/quad_batch.hpp"
#include "gl/span_scanner.hpp"
#include "gl/tile_cache.hpp"

namespace tethys::detail::gl {

/// All that lives in one context, and the drawing of frames with it. None of it is more than a cache of
/// what display lists hold, so a lost context costs nothing but a new device.
class Device {
public:
    Device(Context& context, int samples);

    void render(const Recording& recording);

    /// Hands all commands so far to the driver, without waiting for them.
    void flush() const { gl_.Flush(); }

    /// The last frame. Null if there is none.
    const Sheet* frame() const { return frame_.get(); }

    /// Whether the context has been lost. Throws if the driver reports any other error.
    bool lost() const;

    const std::string& driver() const { return gl_.driver; }
    const GlStatistics& statistics() const { return statistics_; }

private:
    class Painter;

    struct Effect {
        std::weak_ptr<const ShaderCode> code;
        std::unique_ptr<Program> program;
    };

    void drop_unused();
    void prepare(const Recording& recording);
    void paint(const Recording& recording, const Sheet& sheet);

    Api gl_;
    int samples_;
    GlStatistics statistics_;
    SheetPool sheets_{gl_, samples_};
    TextureStore textures_{gl_, sheets_, statistics_};
    TileCache tiles_{gl_, textures_, statistics_};
    Program plain_{gl_, nullptr, samples_ > 1};
    std::unordered_map<std::uint64_t, Effect> effects_;
    /// For a user's images, by `Sampling`.
    std::array<Object, 2> samplers_;
    QuadBatch batch_{gl_, statistics_};
    SpanScanner scanner_;
    /// These two are null until they are needed.
    std::unique_ptr<MeshPainter> meshes_;
    std::unique_ptr<FilterPainter> filters_;
    std::unique_ptr<Sheet> frame_;
    /// Those of the groups that are open.
    std::vector<std::unique_ptr<Sheet>> group_sheets_;
    /// That of the last `Relief`.
    std::unique_ptr<Sheet> normals_;
};

}  // namespace tethys::detail::gl
