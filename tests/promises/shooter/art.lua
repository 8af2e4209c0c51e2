-- Every picture of the game, drawn once.
local art = {}

local function picture(width, height, shapes)
    return target.draw(width, height, function(canvas)
        for _, shape in ipairs(shapes) do
            canvas:draw_shape(shape)
        end
    end)
end

local function ship(flame)
    return picture(16, 22, {
        { polygon = { { 5, 15 }, { 11, 15 }, { 8, 15 + flame } }, fill = "#ffb030" },
        {
            polygon = { { 8, 0 }, { 16, 16 }, { 8, 13 }, { 0, 16 } },
            fill = { colors = { "#ffffff", "#3c8cff" }, from = { 8, 0 }, to = { 8, 16 } },
        },
    })
end

art.ship = assets.new_animation({
    { image = ship(4), duration = 0.08 },
    { image = ship(7), duration = 0.08 },
})
art.drone = picture(16, 14, {
    { polygon = { { 0, 0 }, { 8, 4 }, { 16, 0 }, { 8, 14 } }, fill = "#ff5a5a" },
    { ellipse = { 6, 5, 4, 4 }, fill = "#ffffff" },
})
art.gunship = picture(28, 20, {
    { rect = { 12, 12, 4, 8 }, fill = "#e0e0e0" },
    { rect = { 1, 1, 26, 13 }, corner_radius = 5, fill = "#8a4fd0", stroke = "#e0c0ff", stroke_width = 1 },
})
art.cell = picture(10, 10, {
    {
        ellipse = { 0, 0, 10, 10 },
        fill = { colors = { "#ffffff", "#20d070" }, center = { 5, 5 }, radius = 5 },
    },
})
art.shot = assets.new_image(2, 7, "#ffffff")

-- Three tiles of 16x16, side by side.
art.stars = target.draw(48, 16, function(canvas)
    canvas:fill_rect(3, 4, 1, 1, "#8090c0")
    canvas:fill_rect(27, 11, 1, 1, "#ffffff")
    canvas:fill_rect(39, 6, 1, 3, "#506090")
end)

return art
