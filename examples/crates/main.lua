-- Bring three crates to the depot beyond the hill: push them, drag them, or load them on to the cart.
local art = require("art")
local level = require("level")
local things = require("things")

local HELP = "Arrows walk, Space jumps, X throws a bomb, E drives the cart that you stand on.\n"
    .. "The mouse drags, and Backspace rewinds."
local WANTED = 3

local function add_hero(self, scene)
    self.hero = scene:layer("things"):add_sprite({ image = art.box(10, 18, "#7fd08a", 5), position = { 40, level.ground } })
    self.hero:set_collider({ capsule = { { 0, -13 }, { 0, -5 } }, radius = 5, walks = true, mass = 0.5, group = "hero" })
    self.hero:set_collider({ name = "feet", kind = "trigger", rect = { -3, -1, 6, 3 }, group = "hero" })
    self.hero:set_motion({ acceleration = { 0, 900 } })
    self.facing = 1
    screen.camera():follow(self.hero)
end

local function add_depot(self, scene)
    local depot = scene:layer("things"):add_sprite({ image = art.box(110, 60, "#3060e070"), position = { 890, level.ground } })
    depot:set_collider({ kind = "trigger", hits = { "crates" } })
    local status = screen.view():drawings():add_text({ style = { size = 9 } }, { position = { 12, 4 } })
    local function count(change)
        self.delivered = self.delivered + change
        local score = ("%d of %d crates delivered"):format(self.delivered, WANTED)
        status:set_text((self.delivered >= WANTED and "All delivered. Well done!" or score) .. "\n" .. HELP)
    end
    self.delivered = 0
    count(0)
    depot:on_collision_entered(function() count(1) end)
    depot:on_collision_exited(function() count(-1) end)
end

function init(self)
    local scene = screen.scene()
    rewind.keep(10)
    level.build(scene)
    add_depot(self, scene)
    for index = 0, 2 do
        things.add_crate(90 + 20 * (index % 2) + 10 * (index // 2), level.ground - 10 - 19 * (index // 2))
    end
    things.add_rope(220, 96, 12)
    self.cart, self.axles = things.add_cart(320, level.ground - 15)
    add_hero(self, scene)
    scene:on_contact_began(function(contact)
        if contact.speed > 200 then
            screen.view():effects():shake({ strength = 2 })
        end
    end)
    self.hero:on_collision_entered(function(contact)
        self.on_cart = self.on_cart or (contact.name == "feet" and contact.other.name == "bed")
    end)
    self.hero:on_collision_exited(function(contact)
        self.on_cart = self.on_cart and not (contact.name == "feet" and contact.other.name == "bed")
    end)
end

local function drag(self)
    local scene, x, y = screen.scene(), mouse.world_position()
    if mouse.pressed("left") and not self.grip then
        local found = scene:overlapping_figure({ radius = 2, center = { x, y } }, { groups = { "crates" } })[1]
        self.grip = found and scene:add_joint({ kind = "drag", second = found.body, anchor = { x, y } })
    elseif self.grip and mouse.held("left") then
        self.grip:set_target(x, y)
    elseif self.grip then
        self.grip:remove()
        self.grip = nil
    end
end

function fixed_update(self, dt)
    if keyboard.held("backspace") then
        rewind.go_back(2 * dt)
    end
    local hero, direction = self.hero, input.vector("move")
    self.driving = self.on_cart and (self.driving or false) ~= input.pressed("drive")
    self.facing = direction ~= 0 and (direction > 0 and 1 or -1) or self.facing
    for _, axle in ipairs(self.axles) do
        axle:set_motor_speed(self.driving and 900 * direction or 0)
    end
    local _, fall = hero:velocity()
    hero:set_velocity(self.driving and 0 or 110 * direction, input.pressed("jump") and hero:touches_floor() and -290 or fall)
    if input.pressed("bomb") then
        local x, y = hero:position()
        things.throw_bomb(x, y - 14, self.facing)
    end
    if input.pressed("outlines") then
        screen.scene():set_show_colliders(not screen.scene():show_colliders())
    end
    drag(self)
end
