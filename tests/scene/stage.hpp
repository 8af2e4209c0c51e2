#pragma once

#include "scene/simulation.hpp"
#include "support/errors.hpp"
#include "support/scenes.hpp"
#include "view/view_state.hpp"

namespace tethys::test {

using namespace std::chrono_literals;

/// A layer and a view of 4x1 pixels, with time that the test moves.
struct Stage : testing::Test {
    Stage() { view.camera().set_position({2.0F, 0.5F}); }

    void pass(Seconds time) {
        detail::update_drawings(scene, {time, time});
        detail::update_drawings(view, {time, time});
    }

    std::string shown() const { return text_of(seen_through(view, scene)); }
    static ImageOptions art(std::string_view text) { return {Image(picture(text))}; }

    Scene scene;
    Layer layer = scene.add_layer({});
    Drawings drawings = layer.drawings();
    View view{{0, 0, 4, 1}};
    std::vector<std::string> heard;
    std::vector<Connection> connections;

    template <class Event>
    void listen(Event& event, const std::string& name) {
        connections.push_back(event.connect([this, name] { heard.push_back(name); }));
    }
};

}  // namespace tethys::test
