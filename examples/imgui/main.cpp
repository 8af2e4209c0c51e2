// A window of Dear ImGui that changes the filters of a layer.

#include <array>
#include <memory>

#include <imgui.h>

#include "imgui_glue.hpp"

using namespace tethys;

namespace {

class Tuner final : public GameHost {
    void configure_platform() override {
        config().title = "Tethys with Dear ImGui";
        config().logical_width = 640;
        config().logical_height = 360;
    }

    void create_initial_scene() override {
        scene().set_background(Color::rgb(0x232848));
        layer_ = scene().add_layer({});
        text_ = layer_.drawings().add_text({words_.data(), {.size = 72, .color = Color::rgb(0xF2B950)}},
                                           {.position = {330, 130}});
    }

    void on_initialized() override { imgui_ = std::make_unique<ImGuiGlue>(*this); }
    void on_disposing() override { imgui_.reset(); }

    void update(Seconds elapsed) override {
        imgui_->begin_frame(elapsed);
        show_controls();
        imgui_->end_frame();
    }

    void show_controls() {
        ImGui::SetNextWindowPos({16, 16}, ImGuiCond_Once);
        ImGui::SetNextWindowSize({290, 170}, ImGuiCond_Once);
        ImGui::Begin("Filters");
        if (ImGui::InputText("text", words_.data(), words_.size(), ImGuiInputTextFlags_EnterReturnsTrue)) {
            text_.set_text(words_.data());
            engine().log().info(std::string("The text is ") + words_.data());
        }
        constexpr ImGuiSliderFlags within_limits = ImGuiSliderFlags_AlwaysClamp;
        ImGui::SliderFloat("hue", &hue_, 0, 360, "%.0f", within_limits);
        ImGui::SliderFloat("outline", &outline_.width, 0, 8, "%.0f", within_limits);
        ImGui::SliderFloat("bloom", &bloom_.strength, 0, 4, "%.2f", within_limits);
        if (ImGui::Button("Flash")) {
            view().effects().flash();
            engine().log().info("Flashed");
        }
        ImGui::End();
        layer_.set_filters({.hue = Angle::from_degrees(hue_), .outline = outline_, .bloom = bloom_});
    }

    std::unique_ptr<ImGuiGlue> imgui_;
    Layer layer_;
    TextBlock text_;
    std::array<char, 32> words_{"Tethys"};
    float hue_ = 0;
    OutlineOptions outline_{.width = 2};
    BloomOptions bloom_{.radius = 24};
};

}  // namespace

int main(int argc, char** argv) { return run<Tuner>(argc, argv); }
