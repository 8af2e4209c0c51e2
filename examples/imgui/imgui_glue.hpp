// Dear ImGui on Tethys's input and meshes. Copy this file and imgui_glue.cpp into your game.

#pragma once

#include <vector>

#include <tethys/tethys.hpp>

/// Owns ImGui's context, and draws its windows over the scene. For `ImGui::Image`, a texture's id is a
/// pointer to a `tethys::Image`.
class ImGuiGlue {
public:
    explicit ImGuiGlue(tethys::GameHost& game);
    ImGuiGlue(const ImGuiGlue&) = delete;
    ImGuiGlue& operator=(const ImGuiGlue&) = delete;
    ~ImGuiGlue();

    /// Call ImGui between these two, in `update`.
    void begin_frame(tethys::Seconds elapsed);
    void end_frame();

private:
    void draw(tethys::Canvas& canvas);

    tethys::GameHost& game_;
    tethys::Image font_;
    tethys::Mesh mesh_{.sampling = tethys::Sampling::bilinear};
    bool typing_ = false;
    std::vector<tethys::Connection> connections_;
};
