#include "hud.hpp"

#include <string>

using namespace tethys;
using namespace std::chrono_literals;

Hud::Hud(const View& view, Assets& assets) {
    const Drawings overlay = view.drawings();
    overlay.add_image({assets.image("gem.png").frame(0, {16, 16})}, {.position = {4.0F, 4.0F}});
    score_ = overlay.add_text(
        {.style = {.size = 10.0F, .bold = true, .outline_width = 1.0F}, .anchor = {0.0F, 0.5F}},
        {.position = {22.0F, 12.0F}});

    box_ = overlay.add_composite({.position = {-116.0F, -46.0F}, .pin = {0.5F, 1.0F}, .opacity = 0.0F});
    box_.drawings().add_image({.image = assets.image("panel.png"),
                               .size = {232.0F, 38.0F},
                               .fit = ImageFit::nine_slice,
                               .borders = {4, 4, 4, 4}});
    speech_ = box_.drawings().add_text({.style = {.size = 8.0F, .width = 214.0F, .line_spacing = 1.2F}},
                                       {.position = {9.0F, 8.0F}});
}

void Hud::show_score(std::size_t gathered, std::size_t all) const {
    score_.set_text(std::to_string(gathered) + " / " + std::to_string(all));
}

void Hud::say(std::string_view line) {
    if (std::exchange(speaking_, !line.empty()) == !line.empty()) {
        return;
    }
    box_.fade_to(speaking_ ? 1.0F : 0.0F, 200ms);
    if (speaking_) {
        speech_.set_text(line);
        speech_.reveal({.per_second = 45.0F});
    }
}
