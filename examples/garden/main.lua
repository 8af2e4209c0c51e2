-- A garden that was laid out in LDtk and drawn in Aseprite. Arrows walk, and Space swings the spade at pots and levers.
-- Run it with --watch, and save any of its files.
local music = require("music")

local SPEED = 60

local function add_pots(self, scene)
    local sheet = assets.animations("art/pot.aseprite")
    self.pots = {}
    for _, marker in ipairs(scene:markers_of_type("Pot")) do
        local sprite = scene:layer("Things"):add_sprite({ position = marker.position })
        sprite:animator():play(sheet:tag("whole"))
        sprite:animator():on_frame_event(function(name)
            audio.play("sounds/" .. name .. ".wav", { location = marker.position, range = 400, group = "world" })
        end)
        self.pots[#self.pots + 1] = { sprite = sprite, coins = marker.properties.coins, shards = sheet:tag("break") }
    end
end

local function add_gardener(self, scene)
    self.sheet = assets.animations("art/gardener.aseprite")
    self.gardener = scene:layer("Things"):add_sprite({ position = scene:marker("Start").position })
    self.gardener:set_collider({ size = { 8, 6 } })
    self.gardener:animator():on_frame_event(function(name)
        audio.play("sounds/" .. name .. ".wav", { pitch_variation = 0.1, group = "world" })
    end)
end

local function add_coins(self, count)
    self.coins = self.coins + count
    self.score:set_text(("%d coins"):format(self.coins))
end

function init(self)
    local scene = assets.map("garden.ldtk")
    screen.set_scene(scene)
    scene:layer("Things"):set_sorting("by_foot")
    add_pots(self, scene)
    add_gardener(self, scene)
    self.coins, self.score = 0, screen.view():drawings():add_text({ style = { size = 8 } }, { position = { 4, 2 } })
    add_coins(self, 0)

    local fountain = scene:marker("Fountain").position
    audio.play("sounds/water.mp3", { loop = true, location = fountain, range = 160 })
    self.music = music.start()
    self.level = "Garden"
end

local function pull(lever)
    local scene = screen.scene()
    local gate = scene:marker_with_id(lever.properties.opens.id)
    gate.sprite:remove()
    scene:remove_obstacles(gate.id)
    lever.sprite:set_flip({ horizontal = true })
end

-- The artist has drawn the blade's box in the one frame that hits.
local function strike(self)
    local blade = self.gardener:animator():slice("blade")
    if not blade then
        return
    end
    local area, lever = blade.area, screen.scene():marker("Lever")
    for _, sprite in ipairs(self.gardener:layer():sprites_in(area.x, area.y, area.width, area.height)) do
        if sprite == lever.sprite then
            pull(lever)
            music.celebrate(self.music)
        end
        for _, pot in ipairs(self.pots) do
            if sprite == pot.sprite and pot.coins > 0 then
                sprite:animator():play(pot.shards)
                add_coins(self, pot.coins)
                pot.coins = 0
            end
        end
    end
end

local function follow_levels(self)
    local x, y = self.gardener:position()
    for _, level in ipairs(screen.scene():markers_of_type("level")) do
        local left, top, size = level.position.x, level.position.y, level.size
        if x >= left and x < left + size.x and level.name ~= self.level then
            self.level = level.name
            self.music = music.change(self.music, level.name)
            audio.group("world"):set_effects({ reverb = level.properties.reverb })
        end
        if level.name == self.level then
            screen.camera():set_position(left + size.x / 2, top + size.y / 2)
        end
    end
    audio.set_listener(x, y)
end

function fixed_update(self)
    local gardener, x, y = self.gardener, input.vector("move")
    local animator, swing = gardener:animator(), self.sheet:tag("swing")
    if input.pressed("swing") or (animator:playing() and animator:animation() == swing) then
        x, y = 0, 0
        animator:play(swing)
    else
        animator:play(self.sheet:tag((x ~= 0 or y ~= 0) and "walk" or "idle"))
    end
    if x ~= 0 then
        gardener:set_flip({ horizontal = x < 0 })
    end
    gardener:set_velocity(x * SPEED, y * SPEED)
    strike(self)
    follow_levels(self)
end
