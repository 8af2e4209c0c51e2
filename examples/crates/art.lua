-- Every picture of the game is a figure with an outline.
local art = {}

local INK = "#2b1b2e"

function art.box(width, height, color, corner_radius)
    return target.draw(width, height, function(canvas)
        local rect = { 0.5, 0.5, width - 1, height - 1 }
        canvas:draw_shape({ rect = rect, corner_radius = corner_radius or 1, fill = color, stroke = INK })
    end)
end

function art.disc(radius, color)
    return target.draw(2 * radius, 2 * radius, function(canvas)
        canvas:draw_shape({ radius = radius - 0.5, center = { radius, radius }, fill = color, stroke = INK })
        canvas:fill_rect(radius, radius - 0.5, radius - 1, 1, INK)
    end)
end

-- Gives the body a sprite in the middle of it.
function art.dress(body, image)
    local sprite = screen.scene():layer("things"):add_sprite({ image = image, anchor = { 0.5, 0.5 }, sampling = "bilinear" })
    sprite:set_body(body)
    return sprite
end

return art
