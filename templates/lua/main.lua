-- The game starts here. Gather the gems with the arrows, WASD or a gamepad.

local function show_score(self)
    local left = #objects.main():objects("gem")
    self.label:set_text(left == 0 and "You found them all!" or "Gems left: " .. left)
end

function init(self)
    local scene = assets.map("island.tmx")
    screen.set_scene(scene)

    objects.define("hero", { script = "hero.lua", properties = { speed = 90 } })
    objects.spawn("hero", { id = "hero", position = scene:marker("start").position, layer = scene:layer("actors") })

    -- Each object of the class "gem" in the map becomes one.
    objects.define("gem", { script = "gem.lua" })
    objects.main():populate()

    self.label = ui.add_label({ color = "#203040" }, { position = { 6, 4 } })
    show_score(self)
end

-- `saves.load_game` brings back all but widgets.
function on_load(self)
    show_score(self)
end

function on_message(self, id)
    if id == "gem_taken" then
        show_score(self)
    end
end
