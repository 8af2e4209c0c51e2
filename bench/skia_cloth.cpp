#include "skia_cloth.hpp"

#ifdef TETHYS_HAS_SKIA

#include <memory>

#include <include/core/SkCanvas.h>
#include <include/core/SkFlattenable.h>
#include <include/core/SkGraphics.h>
#include <include/core/SkImage.h>
#include <include/core/SkPixmap.h>
#include <include/core/SkVertices.h>

#include "peer_screen.hpp"
#include "pictures.hpp"

// Its header needs one that conda-forge's package lacks, and only its count of references is used here.
class SkShader : public SkFlattenable {};

namespace bench {
namespace {

class SkiaCloth {
public:
    SkiaCloth(const tethys::Bitmap& pixels, const std::vector<tethys::Mesh>& frames) {
        SkGraphics::Init();
        const tethys::Vec2 size = pixels.size().to_vec2();
        const SkPixmap texels(SkImageInfo::MakeN32Premul(pixels.size().width, pixels.size().height),
                              pixels.row(0).data(), sizeof(tethys::Pixel) * pixels.stride());
        paint_.setShader(SkImages::RasterFromPixmapCopy(texels)->makeShader(SkSamplingOptions()));
        for (const tethys::Mesh& mesh : frames) {
            std::vector<SkPoint> positions;
            std::vector<SkPoint> places;
            for (const tethys::Vertex& vertex : mesh.vertices) {
                positions.push_back({vertex.position.x, vertex.position.y});
                places.push_back({vertex.uv.x * size.x, vertex.uv.y * size.y});
            }
            const std::vector<std::uint16_t> indices(mesh.indices.begin(), mesh.indices.end());
            frames_.push_back(SkVertices::MakeCopy(
                SkVertices::kTriangles_VertexMode, static_cast<int>(positions.size()), positions.data(),
                places.data(), nullptr, static_cast<int>(indices.size()), indices.data()));
        }
    }

    const tethys::Pixel* draw(int frame) {
        canvas_->clear(background.to_pixel());
        canvas_->drawVertices(frames_[frame], SkBlendMode::kModulate, paint_);
        return screen_.pixels();
    }

private:
    PeerScreen screen_{screen};
    std::unique_ptr<SkCanvas> canvas_ = SkCanvas::MakeRasterDirectN32(
        screen.width, screen.height, screen_.pixels(), sizeof(tethys::Pixel) * screen.width);
    SkPaint paint_;
    std::vector<sk_sp<SkVertices>> frames_;
};

}  // namespace

std::function<const tethys::Pixel*(int)> make_skia_cloth(const tethys::Bitmap& pixels,
                                                         const std::vector<tethys::Mesh>& frames) {
    return [cloth = std::make_shared<SkiaCloth>(pixels, frames)](int frame) { return cloth->draw(frame); };
}

}  // namespace bench

#else

std::function<const tethys::Pixel*(int)> bench::make_skia_cloth(const tethys::Bitmap& /*pixels*/,
                                                                const std::vector<tethys::Mesh>& /*frames*/) {
    return {};
}

#endif
