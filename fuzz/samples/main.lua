-- A little of all that a save can have. Once it is set up, it runs next to no code of its own.

local made = {}

local function add_sprites(layer)
    local image = assets.image("gem.png"):frame(1, 16, 16)
    local hero = layer:add_sprite({ image = image, position = { 40, 40 }, collider = { size = { 8, 8 }, walks = true } })
    hero:set_motion({ acceleration = { 0, 400 } })
    hero:play(assets.animations("hero.json"):tag("run"))
    hero:on_collision_entered(function() end)
    local bird = layer:add_sprite({ image = image, collider = { radius = 4, kind = "ghost" } })
    bird:pulse({ scale = 1.5, loop = true })
    layer:add_sprite({ image = image }):move_to(100, 20, 9)
    made.crowd = layer:add_crowd({ speed = 30 })
    made.crowd:add(bird)
    made.crowd:chase(hero)
    screen.camera():follow(hero, { smoothing = 4 })
end

local function add_drawings(layer)
    local group = layer:drawings():add_composite({})
    group:drawings():add_text({ text = "Some words" }):reveal({ per_second = 6 })
    group:drawings():add_emitter({ capacity = 8, rate = 9, color = { "#ffffff", "#ff0000" } }):fade_to(0.2, 9)
    screen.view():drawings():add_light({ radius = 9 })
    screen.view():effects():shake({ duration = 9 })
end

local function set_up(self)
    local room = objects.enter_room("room", "island.tmx", { effect = "fade", duration = 9 })
    local scene = room:scene()
    local layer = scene:layer("actors")
    add_sprites(layer)
    add_drawings(layer)
    scene:layers()[1]:set_tile(1, 1, 0)
    local nail = scene:add_body({ kind = "fixed", position = { 80, 10 } })
    made.body = scene:add_body({ position = { 110, 10 }, shapes = { { radius = 4 } } })
    made.joint = scene:add_joint({ kind = "hinge", first = nail, second = made.body, anchor = { 80, 10 } })
    made.thing = room:spawn("thing", { properties = { name = "it" } })
    self.x = 0
    tween.sequence({ 0.01, "tick", { target = self, goals = { x = 1 }, seconds = 0.02 } }, { times = 0 })
end

function init(self)
    objects.define("thing", { script = "thing.lua" })
    self.made = made
    timer.every(0.02, "tick", { message = { 1 } })
    timer.after(0.05, function() set_up(self) end)
end
