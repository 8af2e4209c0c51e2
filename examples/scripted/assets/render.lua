-- Draws the actors a second time, with a shadow and a shader.

function init(self)
    self.glow = assets.shader("glow.frag")
end

function render(self, canvas)
    local view, scene = screen.view(), screen.scene()
    local width, height = screen.size()
    local actors = target.draw(width, height, function(sheet)
        sheet:draw_view(view, { layers = { scene:layer("actors") }, background = false, drawings = false })
    end)

    canvas:draw_view(view, { drawings = false })
    canvas:draw_image(actors, { position = { 3, 2 }, tint = "#60000000" })
    canvas:group({ shader = self.glow }, function() canvas:draw_image(actors) end)
    canvas:draw_view(view, { layers = {}, background = false })
end
