-- Meshes, ropes, paths and shadows. The lamp follows the mouse.

local GOLD, CORAL, SEA = "#f2b950", "#e8625a", "#3fa7d6"

local function chequered(width, height)
    return target.draw(width, height, function(canvas)
        for y = 0, height - 1, 8 do
            for x = 0, width - 1, 8 do
                canvas:fill_rect(x, y, 8, 8, (x + y) % 16 == 0 and "#ffffff" or CORAL)
            end
        end
    end)
end

local function flag_at(time, image)
    local flag = { vertices = {}, indices = {}, image = image, sampling = "bilinear" }
    for column = 0, 16 do
        local x, y = 8 * column, column * math.sin(column / 2.5 - 4 * time) * 0.8
        table.insert(flag.vertices, { position = { x, y }, uv = { column / 16, 0 } })
        table.insert(flag.vertices, { position = { x, y + 64 }, uv = { column / 16, 1 } })
    end
    for first = 1, 31, 2 do
        table.move({ first, first + 1, first + 2, first + 2, first + 1, first + 3 }, 1, 6, #flag.indices + 1, flag.indices)
    end
    return flag
end

local function add_meshes(self, drawings)
    drawings:add_mesh({
        vertices = {
            { position = { 70, 20 }, color = GOLD },
            { position = { 120, 105 }, color = CORAL },
            { position = { 20, 105 }, color = SEA },
        },
    })
    self.cloth = chequered(64, 32)
    self.flag = drawings:add_mesh(flag_at(0, self.cloth), { position = { 150, 30 } })
end

local function add_ropes(layer)
    local drawings, links = layer:drawings(), chequered(16, 16)
    local points = vec2.spline({ { 310, 30 }, { 350, 100 }, { 410, 40 }, { 470, 90 } })
    drawings:add_rope({ points = points, style = { image = links, width = 16, tiled = true, sampling = "bilinear" } })

    local comet = layer:add_sprite({ position = { 520, 60 } })
    comet:follow_path(vec2.spline({ { 520, 60 }, { 580, 25 }, { 690, 95 }, { 690, 25 }, { 580, 95 } }, true), 260, "repeat")
    local fading = { width = 14, color = SEA, end_scale = 0.2, end_opacity = 0 }
    drawings:add_rope({ trail = 1.2, style = fading }, { attached_to = comet })
end

local function add_paths(drawings)
    local heart = "M 60 210 C -20 150 30 110 60 145 C 90 110 140 150 60 210 Z m -12 -42 a 12 12 0 1 0 0 -0.1 Z"
    drawings:add_shape({ path = heart, even_odd = true, fill = CORAL, stroke = "#ffffff", stroke_width = 2 })
    drawings:add_shape({ path = "M 150 200 q 40 -110 80 -30 t 80 -30", stroke = GOLD, stroke_width = 5, dash = 14, gap = 8 })
    drawings:add_shape({ center = { 380, 170 }, radius = 34, stroke = SEA, stroke_width = 7, cap = "round", gap = 13.35 })
    for place, ends in ipairs({ { "butt", "miter" }, { "square", "bevel" }, { "round", "round" } }) do
        local corner = { path = "M 0 55 L 25 0 L 50 55", stroke = GOLD, stroke_width = 14, cap = ends[1], join = ends[2] }
        drawings:add_shape(corner, { position = { 380 + 85 * place, 145 } })
    end
end

local function add_room(self, scene)
    local floor = scene:add_layer():drawings()
    floor:add_shape({ rect = { 0, 230, 720, 170 }, fill = "#c8c0b0" })
    for place = 1, 8 do
        local x, y = 80 * place, place % 2 == 0 and 285 or 345
        local pillar = place % 3 == 0 and { center = { x, y }, radius = 13 } or { rect = { x - 11, y - 11, 22, 22 } }
        scene:add_obstacle(pillar)
        pillar.fill = "#786858"
        floor:add_shape(pillar)
    end
    local lights = scene:add_layer({ ambient_light = "#383850" }):drawings()
    lights:add_shape({ rect = { 0, 0, 720, 230 }, fill = "#ffffff" })
    self.lamp = lights:add_light({ radius = 170, color = GOLD, shadows = { depth = 8 } }, { position = { 125, 315 } })
    lights:add_light({ radius = 170, shadows = { softness = 6 } }, { position = { 360, 315 } })
    lights:add_light({ radius = 280, color = SEA, cone = 50, shadows = {} }, { position = { 715, 305 }, rotation = 178 })
end

function init(self)
    local scene = screen.scene()
    scene:set_background("#283048")
    add_room(self, scene)
    local layer = scene:add_layer()
    add_meshes(self, layer:drawings())
    add_ropes(layer)
    add_paths(layer:drawings())
    self.time = 0
end

function update(self, dt)
    self.time = self.time + dt
    self.flag:set_mesh(flag_at(self.time, self.cloth))
    if select(2, mouse.position()) > 230 then
        self.lamp:set_position(mouse.position())
    end
end
