#include "imgui_glue.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include <imgui.h>

using namespace tethys;

namespace {

void pass_key(const KeyEvent& event) {
    static const std::map<Key, ImGuiKey> keys{{Key::tab, ImGuiKey_Tab},
                                              {Key::enter, ImGuiKey_Enter},
                                              {Key::escape, ImGuiKey_Escape},
                                              {Key::left, ImGuiKey_LeftArrow},
                                              {Key::right, ImGuiKey_RightArrow},
                                              {Key::up, ImGuiKey_UpArrow},
                                              {Key::down, ImGuiKey_DownArrow},
                                              {Key::home, ImGuiKey_Home},
                                              {Key::end, ImGuiKey_End},
                                              {Key::space, ImGuiKey_Space},
                                              {Key::backspace, ImGuiKey_Backspace},
                                              {Key::delete_forward, ImGuiKey_Delete}};
    ImGuiIO& io = ImGui::GetIO();
    const bool down = event.action != KeyAction::released;
    io.AddKeyEvent(ImGuiMod_Ctrl, event.modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, event.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, event.modifiers.alt);
    if (const auto known = keys.find(event.key); known != keys.end()) {
        io.AddKeyEvent(known->second, down);
    } else if (event.symbol >= U'a' && event.symbol <= U'z') {
        io.AddKeyEvent(static_cast<ImGuiKey>(ImGuiKey_A + (event.symbol - U'a')), down);
    }
}

void pass_mouse(const MouseEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(event.position.x, event.position.y);
    io.AddMouseWheelEvent(-event.wheel.x, event.wheel.y);
    if (event.button == MouseButton::left || event.button == MouseButton::right) {
        io.AddMouseButtonEvent(event.button == MouseButton::left ? 0 : 1, event.down);
    }
}

void pass_text(const TextEvent& event) {
    ImGui::GetIO().AddInputCharactersUTF8(event.composing ? "" : event.text.c_str());
}

Image make_font() {
    unsigned char* levels = nullptr;
    Size size;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&levels, &size.width, &size.height);
    Bitmap pixels(size);
    for (int index = 0; index < size.width * size.height; ++index) {
        pixels.set(index % size.width, index / size.width, {255, 255, 255, levels[index]});
    }
    return Image(std::move(pixels));
}

}  // namespace

ImGuiGlue::ImGuiGlue(GameHost& game) : game_(game) {
    ImGui::CreateContext();
    // A file that remembered the windows would make a replay go another way.
    ImGui::GetIO().IniFilename = nullptr;
    font_ = make_font();
    ImGui::GetIO().Fonts->SetTexID(&font_);
    connections_.push_back(game.input().keyboard().key_down.connect(pass_key));
    connections_.push_back(game.input().keyboard().text_input.connect(pass_text));
    connections_.push_back(game.input().mouse().mouse_event.connect(pass_mouse));
    connections_.push_back(game.surface().events().render_backbuffer_post_scene.connect(
        [this](Canvas& canvas) { draw(canvas); }));
}

ImGuiGlue::~ImGuiGlue() { ImGui::DestroyContext(); }

void ImGuiGlue::begin_frame(Seconds elapsed) {
    const Vec2 size = game_.surface().size().to_vec2();
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    ImGui::GetIO().DeltaTime = std::max(static_cast<float>(elapsed.count()), 1e-4F);
    ImGui::NewFrame();
}

void ImGuiGlue::end_frame() {
    ImGui::Render();
    if (const bool wanted = ImGui::GetIO().WantTextInput; std::exchange(typing_, wanted) != wanted) {
        wanted ? game_.input().keyboard().start_text_input() : game_.input().keyboard().stop_text_input();
    }
    game_.surface().request_redraw();
}

void ImGuiGlue::draw(Canvas& canvas) {
    const ImDrawData* const frame = ImGui::GetDrawData();
    for (int index = 0; frame != nullptr && index < frame->CmdListsCount; ++index) {
        const ImDrawList& list = *frame->CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            mesh_.vertices.clear();
            for (unsigned corner = 0; corner < command.ElemCount; ++corner) {
                const ImDrawVert& vertex =
                    list.VtxBuffer.Data[list.IdxBuffer.Data[command.IdxOffset + corner]];
                mesh_.vertices.push_back({{vertex.pos.x, vertex.pos.y},
                                          {vertex.uv.x, vertex.uv.y},
                                          std::bit_cast<Color>(vertex.col)});
            }
            mesh_.image = *static_cast<const Image*>(command.GetTexID());
            const auto saved = canvas.save();
            const auto [left, top, right, bottom] = command.ClipRect;
            canvas.clip_to(Rect::from_edges(left, top, right, bottom));
            canvas.draw_mesh(mesh_);
        }
    }
}
