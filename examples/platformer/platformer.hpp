#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tethys/tethys.hpp>

#include "hero.hpp"
#include "hud.hpp"
#include "menus.hpp"
#include "night.hpp"

/// Run right, gather the gems and reach the flag. The level is assets/level.tmx, which opens in Tiled.
/// The argument "play" skips the title.
class Platformer final : public tethys::GameHost {
public:
    tethys::Vec2 hero_position() const { return hero_ ? hero_->sprite().position() : tethys::Vec2{}; }
    std::size_t score() const { return gem_count_ - gems_left_; }
    int finishes() const { return finishes_; }

private:
    void configure_platform() override;
    void configure_keyboard() override;
    void load_assets() override;
    void create_initial_scene() override;
    void create_initial_views() override;
    void create_direct_drawings() override;
    void create_sprites() override;
    void on_engine_initialized() override;
    void fixed_update(tethys::Seconds dt) override;
    void update(tethys::Seconds elapsed) override;
    void hash_state(tethys::StateHash& hash) const override;
    void transfer(tethys::Archive& archive) override;
    void on_load(int version) override;
    void on_disposing() override;

    Controls read_controls() const;
    void show(const Hero::Doings& doings) const;
    void take_stock();
    std::string_view sign_at(tethys::Vec2 point) const;
    void meet(const tethys::Contact& contact);
    void take_gem(const tethys::Sprite& gem);
    void squash(const tethys::Sprite& beetle);
    void clear_away_squashed(tethys::Seconds dt);
    void respawn() const;
    void finish_level();
    void obey_save_keys();

    tethys::Sound jump_;
    tethys::Sound land_;
    tethys::Sound chime_;
    tethys::Sound fanfare_;
    std::optional<Hud> hud_;
    std::unique_ptr<Menus> menus_;
    std::unique_ptr<tethys::ProfilerWidget> profiler_;
    std::optional<Night> night_;
    tethys::ParticleEmitter dust_;
    std::vector<std::pair<tethys::Rect, std::string>> signs_;
    std::optional<Hero> hero_;
    std::vector<tethys::Sprite> beetles_;
    /// Each with how long it has left to lie there.
    std::vector<std::pair<tethys::Sprite, tethys::Seconds>> squashed_;
    std::size_t gem_count_ = 0;
    std::size_t gems_left_ = 0;
    tethys::Connection meeting_;
    tethys::Connection restocking_;
    tethys::Connection fitting_;
    std::optional<bool> upright_;
    bool at_the_flag_ = false;
    int finishes_ = 0;
};
