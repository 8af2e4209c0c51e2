-- Filters, normal maps, fog of war and a minimap, at a low resolution.
-- The arrows move, Q and E turn the camera, Space flashes, and Tab blurs the view.

local art = require("art")

local SIDE, SIGHT = 96, 6

local function lay_floor(self, scene)
    local cobble, normals = art.cobble()
    scene:set_normal_map(cobble, normals)
    local tile = scene:define_tile({ image = cobble })
    self.floor = scene:add_layer({})
    for row = 0, SIDE - 1 do
        for column = 0, SIDE - 1 do
            self.floor:set_tile(column, row, tile)
            self.floor:set_cell_tint(column, row, "#585878")
        end
    end
end

local function add_robots(self, layer)
    local image = art.robot()
    self.hero = layer:add_sprite({ image = image, position = { 768, 790 }, z_order = 1 })
    self.hero:set_filters({ outline = { color = "#000000" }, drop_shadow = { offset = { 2, 2 }, blur = 1 } })
    for index, filters in ipairs({
        { palette = { { from = art.BODY, to = "#f2b950" } } },
        { saturation = 0 },
        { hue = 120, outline = { color = "#ffffff" } },
        { bloom = { radius = 4, threshold = 0.85, strength = 3 } },
        { mask = { radius = 5, center = { 6, 7 } } },
    }) do
        layer:add_sprite({ image = image, position = { 696 + 24 * index, 760 }, filters = filters })
    end
end

local function add_minimap(self)
    self.minimap = screen.add_view(0.8, 0.04, 0.18, 0.32)
    self.minimap:camera():set_zoom(1 / 16)
    self.minimap:camera():set_position(8 * SIDE, 8 * SIDE)
    self.minimap:drawings():add_shape({ radius = 27, center = { 29, 29 }, stroke = "#c0b8a8", stroke_width = 2 })
    self.minimap:set_filters({ mask = { radius = 28, center = { 29, 29 } } })
end

function init(self)
    local scene = screen.scene()
    lay_floor(self, scene)
    add_robots(self, scene:add_layer({ sorting = "by_foot" }))
    local darkness = scene:add_layer({ ambient_light = "#8080a0" })
    darkness:drawings():add_light({ radius = 110, color = "#ffd890", height = 24 }, { attached_to = self.hero })
    screen.camera():follow(self.hero)
    add_minimap(self)
end

local function lift_fog(floor, x, y)
    local column, row = floor:cell_at(x, y)
    for down = -SIGHT, SIGHT do
        for across = -SIGHT, SIGHT do
            if across * across + down * down < SIGHT * SIGHT then
                floor:set_cell_tint(column + across, row + down, "#ffffff")
            end
        end
    end
end

function fixed_update(self, dt)
    local camera = screen.camera()
    camera:set_rotation(camera:rotation() + 60 * dt * keyboard.axis("q", "e"))
    local x, y = input.vector("move")
    local angle = math.rad(camera:rotation())
    local cos, sin = math.cos(angle), math.sin(angle)
    self.hero:set_velocity(70 * (x * cos - y * sin), 70 * (x * sin + y * cos))
    lift_fog(self.floor, self.hero:position())
    if keyboard.pressed("space") then
        self.hero:flash("#ffffff", 0.3)
    end
    screen.view():set_filters(keyboard.held("tab") and { blur = 4, saturation = 0.4 } or {})
end
