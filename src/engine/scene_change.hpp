#pragma once

#include <tethys/draw/canvas.hpp>

#include "scene/effect_channels.hpp"
#include "view/effect_drawing.hpp"

namespace tethys::detail {

/// The picture of a scene that is giving way to another.
class SceneChange {
public:
    /// For a load, which has no picture.
    SceneChange() = default;
    SceneChange(DisplayList old_frame, const Transition& transition) : picture_(std::move(old_frame)) {
        leaving_.hide(transition);
        if (transition.effect == Effect::slide) {
            arriving_.show(transition);
        }
    }

    /// False once it is over. It keeps real time, so that a paused game can leave for its menu.
    bool advance(Seconds elapsed) {
        const FrameTime time{elapsed, elapsed};
        inside_of(arriving_)->advance(time);
        inside_of(leaving_)->advance(time);
        return leaving_.running();
    }

    /// Moves the canvas for the new scene, which fills `area`. False if none of that shows.
    bool make_way(const Rect& area, Canvas& canvas) const {
        return apply_effects(arriving_, area, canvas) > 0.0F;
    }

    void draw_old_scene(const Rect& area, Canvas& canvas) const {
        const auto saved = canvas.save();
        const Color tint = colors::white.faded(apply_effects(leaving_, area, canvas));
        const Vec2 size = picture_.size().to_vec2();
        if (picture_ && size != Vec2{}) {
            canvas.draw_image(picture_, {.scale = {area.width / size.x, area.height / size.y}, .tint = tint});
        }
    }

    void transfer(Archive& archive) {
        archive.field("leaving", leaving_);
        archive.field("arriving", arriving_);
    }

private:
    Image picture_;
    Effects leaving_;
    Effects arriving_;
};

}  // namespace tethys::detail
