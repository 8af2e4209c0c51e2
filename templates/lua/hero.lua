function init(self)
    local marker = self.object:marker()
    self.sprite = marker.layer:add_sprite({ image = assets.image("hero.png"), position = marker.position })
    self.sprite:set_collider({ size = { 12, 14 }, group = "hero" })
    self.object:set_sprite(self.sprite)
    screen.camera():follow(self.sprite)
end

function fixed_update(self)
    local x, y = input.vector("move")
    self.sprite:set_velocity(x * self.speed, y * self.speed)
end
