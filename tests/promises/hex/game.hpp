// Hex Valley: click a blue unit, then a lit cell to move or a raider next to it to strike. E ends the turn,
// Escape opens the menu, the arrows pan and the wheel zooms.

#pragma once

#include <algorithm>
#include <memory>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "board.hpp"
#include "unit.hpp"

namespace hex {

class Valley final : public GameHost {
public:
    const Board& board() const { return *board_; }
    int turn() const { return saves().data().get<int>("turn"); }
    int gold() const { return saves().data().get<int>("gold"); }
    bool raiders_are_moving() const { return raid_.active(); }

    Label status;
    Button end_turn_button;
    Dialog menu;
    Button save_button;
    Button load_button;
    Dialog verdict;

private:
    void on_initializing() override { engine().add_plugin(std::make_unique<Census>()); }

    void load_assets() override {
        objects().register_component("unit", [this, thud = add_thud(audio())](const Properties&) {
            return std::make_unique<Unit>(engine(), thud);
        });
        define_side("player", Color::rgb(0x3060D0), 9);
        define_side("raider", Color::rgb(0xC03828), 5);
    }

    // Any earlier, the main collection does not have the scene yet, and `populate` spawns nothing.
    void create_sprites() override { start_battle(); }

    void create_direct_drawings() override {
        const StackPanel bar =
            ui().add_stack({.row = true, .panel = true}, {.pin = {0.5F, 0}, .size = {560, 0}});
        status = bar.add_label({}, {.grow = 1});
        end_turn_button = bar.add_button({.text = "End turn", .on_click = [this] { end_turn(); }});
    }

    void update(Seconds elapsed) override {
        steer_camera(elapsed);
        status.set_text("Turn " + std::to_string(turn()) + ", gold " + std::to_string(gold()));
        end_turn_button.set_enabled(!busy());
        if (busy() || verdict.exists()) {
            return;
        }
        plunder_mines();
        if (army("raider").empty() || army("player").empty()) {
            verdict = ui().add_dialog({.title = army("raider").empty() ? "Victory" : "Defeat",
                                       .buttons = {{"Play again", [this] { start_battle(); }}},
                                       .cancellable = false});
        } else if (input().pressed("pick")) {
            pick(view().cell_at(board().ground(), input().mouse().position()));
        } else if (input().pressed("end_turn")) {
            end_turn();
        } else if (input().pressed("menu")) {
            open_menu();
        }
    }

    void hash_state(StateHash& hash) const override { hash.add(gold()); }

    void define_side(const std::string& name, Color color, int health) {
        const Properties defaults(
            {{"color", color}, {"health", health}, {"strength", 2}, {"moves", 3}, {"ready", true}});
        objects().define(name, {.components = {{"unit"}}, .properties = defaults});
    }

    void start_battle() {
        for (const GameObject& unit : objects().main().objects()) {
            unit.remove();
        }
        set_scene(load_map("valley.tmx"));
        view().camera().set_bounds(Rect{});
        view().camera().set_position(scene().bounds().center());
        board_ = std::make_unique<Board>(scene());
        objects().main().populate();
        saves().data() = Properties({{"turn", 1}, {"gold", 0}});
    }

    /// A save has sprites but no game objects, so all are spawned and then those without a sprite go.
    void load_battle() {
        start_battle();
        saves().load("battle");
        for (const GameObject& unit : objects().main().objects()) {
            if (!unit.sprite().exists()) {
                unit.remove();
            }
        }
    }

    void open_menu() {
        menu = ui().add_dialog({.title = "Hex Valley"});
        menu.add_label({.text = "Volume"});
        menu.add_slider({.value = audio().group("effects").gain(),
                         .on_change = [this](float gain) { audio().group("effects").set_gain(gain); }});
        const auto add_choice = [this](const std::string& text, const auto& action) {
            return menu.add_button({.text = text, .on_click = [this, action] {
                                        menu.remove();
                                        try {
                                            action();
                                        } catch (const Error& error) {
                                            ui().toast(error.what());
                                        }
                                    }});
        };
        save_button = add_choice("Save", [this] { saves().save("battle", {.compressed = true}); });
        load_button = add_choice("Load", [this] { load_battle(); });
        load_button.set_enabled(saves().exists("battle"));
        add_choice("Quit", [this] { engine().quit(); });
    }

    void steer_camera(Seconds elapsed) const {
        Camera& camera = view().camera();
        camera.pan_by(input().vector("move") * elapsed * (400.0F / camera.zoom()));
        if (const bool closer = input().pressed("zoom.positive");
            closer || input().pressed("zoom.negative")) {
            const float zoom = std::clamp(camera.zoom() * (closer ? 1.25F : 0.8F), 0.5F, 3.0F);
            camera.zoom_about(input().mouse().place().in_world, zoom);
        }
    }

    std::vector<Sprite> army(std::string_view side) const { return scene().sprites_of_type(side); }
    bool busy() const { return raiders_are_moving() || board().anyone_is_marching(); }

    void plunder_mines() const {
        for (const Sprite& unit : army("player")) {
            if (const Cell cell = board().cell_of(unit); board().land(cell).type == "mine") {
                board().turn_to_grass(cell);
                saves().data().set("gold", gold() + config().section("rules").get<int>("plunder"));
            }
        }
    }

    void pick(Cell cell) {
        const Sprite picked = board().occupant(cell);
        const Sprite unit = deselect();
        if (picked.exists() && picked.type() == "player") {
            select(picked);
        } else if (unit.exists() && picked.exists()) {
            strike(unit, picked);
        } else if (unit.exists() &&
                   std::ranges::count(board().range(board().cell_of(unit), moves_of(unit)), cell) > 0) {
            march(unit, board().path(board().cell_of(unit), cell));
        }
    }

    void select(const Sprite& unit) {
        selected_ = unit;
        board().highlight(board().cell_of(unit), Color::rgb(0xFFE060));
        for (const Cell cell : board().range(board().cell_of(unit), moves_of(unit))) {
            board().highlight(cell, colors::white);
        }
    }

    /// Gives the unit that was selected.
    Sprite deselect() {
        board().ground().drawings().clear();
        return std::exchange(selected_, {});
    }

    /// Goes as far along `path` as the unit can.
    void march(const Sprite& unit, const std::vector<Cell>& path) const {
        std::vector<Vec2> points;
        int spent = 0;
        for (const Cell cell : path | std::views::drop(1)) {
            const int cost = board().cost(cell);
            if (cost == 0 || spent + cost > moves_of(unit)) {
                break;
            }
            spent += cost;
            points.push_back(board().grid().cell_center(cell));
        }
        if (!points.empty()) {
            objects().post(unit.name(),
                           {.id = "march", .data = Properties({{"cost", spent}}), .attachment = points});
        }
    }

    void strike(const Sprite& unit, const Sprite& target) const {
        const auto around = board().grid().neighbors(board().cell_of(unit));
        if (can_strike(unit) && std::ranges::count(around, board().cell_of(target)) > 0) {
            objects().post(unit.name(), {.id = "strike", .data = Properties({{"target", target.name()}})});
            view().effects().shake({.strength = 4, .duration = 200ms});
        }
    }

    void end_turn() {
        deselect();
        raid_beat_ = 0;
        raid_ = engine().timers().every(250ms, [this] { continue_raid(); }, {.phase = TimerPhase::step});
    }

    /// Each raider has two beats: one to close in on the nearest of the player's units, and one to strike.
    void continue_raid() {
        if (board().anyone_is_marching()) {
            return;
        }
        const std::vector<Sprite> raiders = army("raider");
        const std::vector<Sprite> prey = army("player");
        if (raid_beat_ >= 2 * raiders.size() || prey.empty()) {
            begin_turn();
            return;
        }
        const Sprite& raider = raiders[raid_beat_ / 2];
        const Sprite target = std::ranges::min(
            prey, {}, [&](const Sprite& unit) { return (unit.position() - raider.position()).length(); });
        if (raid_beat_++ % 2 == 0) {
            march(raider, board().path(board().cell_of(raider), board().cell_of(target)));
        } else {
            strike(raider, target);
        }
    }

    void begin_turn() {
        raid_.cancel();
        saves().data().set("turn", turn() + 1);
        for (const GameObject& unit : objects().main().objects()) {
            objects().post(unit.address(), {.id = "rest"});
        }
        ui().toast("Your turn", 1s);
    }

    std::unique_ptr<Board> board_;
    Sprite selected_;
    Timer raid_;
    std::size_t raid_beat_ = 0;
};

}  // namespace hex
