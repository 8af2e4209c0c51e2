-- The pictures of this example, which it draws for itself.

local art = { BODY = "#3fa7d6" }

function art.robot()
    return target.draw(12, 14, function(canvas)
        canvas:fill_rect(2, 4, 8, 7, art.BODY)
        canvas:fill_rect(0, 6, 12, 2, art.BODY)
        canvas:fill_rect(5, 0, 2, 4, "#ffffff")
        for x = 3, 7, 4 do
            canvas:fill_rect(x, 11, 2, 3, "#e8625a")
            canvas:fill_rect(x + 0.6, 6, 1, 2, "#000000")
        end
    end)
end

-- A round stone, and its normal map.
function art.cobble()
    local colors, normals = assets.new_bitmap(16, 16, "#70685c"), assets.new_bitmap(16, 16, "#8080ff")
    for y = 0, 15 do
        for x = 0, 15 do
            local right, up = (x - 7.5) / 8, (7.5 - y) / 8
            local out = 1 - right * right - up * up
            if out > 0.1 then
                colors:set(x, y, "#c0b8a8")
                normals:set(x, y, { 128 + 127 * right // 1, 128 + 127 * up // 1, 128 + 127 * math.sqrt(out) // 1 })
            end
        end
    end
    return colors:image(), normals:image()
end

return art
