-- A sprite batch with a plain square of that side as its picture.

return function(side, count)
    local pixels = love.image.newImageData(side, side)
    pixels:mapPixel(function() return 1, 0.5, 0.25, 1 end)
    return love.graphics.newSpriteBatch(love.graphics.newImage(pixels), count, "stream")
end
